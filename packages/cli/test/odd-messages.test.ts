import type { FailedMessage } from "@ackord/core";
import { expect, it } from "vitest";
import { detailListing } from "../src/failed/detail-listing.js";
import { jsonListing } from "../src/failed/json-listing.js";
import type { Listing } from "../src/failed/listing.js";
import { tableListing } from "../src/failed/table-listing.js";
import { UNSAFE } from "./unsafe-text.js";

function failed(fields: Partial<FailedMessage>): FailedMessage {
  return {
    ref: "ref",
    id: "id",
    type: undefined,
    body: Buffer.from("{}"),
    contentType: undefined,
    headers: {},
    correlationId: undefined,
    error: { name: "Error", message: "Failed", stack: undefined },
    attempts: 1,
    failedAt: undefined,
    ...fields,
  };
}

function render(listing: Listing, ...messages: FailedMessage[]) {
  return messages.map((message) => listing.add(message)).join("") + listing.end();
}

const DEEP = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;

it.for<[string, string | Buffer, string | undefined, string, unknown]>([
  ["compact JSON", '{"a":[1,"é"]}', "application/json", "json", { a: [1, "é"] }],
  ["laid-out JSON with a mark", '\ufeff{\r\n\t"a": "b  c"\r\n}\r\n', undefined, "json", { a: "b  c" }],
  ["a number that JavaScript rounds", "9007199254740993", "application/x+json", "json", 2 ** 53],
  ["JSON's null", "null", undefined, "json", null],
  ["digits sent as text", "123", "text/plain", "text", "123"],
  ["truncated JSON", '{"a":', "application/json", "text", '{"a":'],
  ["absurdly nested JSON", DEEP, "application/json", "text", DEEP],
  ["nothing", "", undefined, "text", ""],
  ["Latin-1", Buffer.from("é", "latin1"), "text/plain; charset=iso-8859-1", "text", "é"],
  ["an unknown charset", "a", "text/plain; charset=nonsense", "binary", null],
  ["bytes", Buffer.from([0xff, 0]), undefined, "binary", null],
])("--json makes %s readable, and gives its bytes back", ([, content, contentType, bodyFormat, body]) => {
  const bytes = Buffer.from(content);
  const [listed] = JSON.parse(render(jsonListing(), failed({ body: bytes, contentType })));
  expect(listed).toMatchObject({ bodyFormat, body });
  const restored =
    listed.bodyBase64 === undefined
      ? Buffer.from(bodyFormat === "json" ? JSON.stringify(listed.body) : listed.body)
      : Buffer.from(listed.bodyBase64, "base64");
  expect(restored.equals(bytes)).toBe(true);
});

it("--json holds headers that are not strings", () => {
  let deep: unknown = [];
  for (let level = 0; level < 20_000; level++) deep = [deep];
  const headers = {
    bytes: Buffer.from("a"),
    at: new Date(0),
    long: 2n ** 63n,
    table: { list: [NaN, 1] },
    deep,
  };
  expect(JSON.parse(render(jsonListing(), failed({ headers })))[0].headers).toMatchObject({
    bytes: { base64: "YQ==" },
    at: "1970-01-01T00:00:00.000Z",
    long: "9223372036854775808",
    table: { list: ["NaN", 1] },
  });
});

it.for([jsonListing, tableListing, detailListing])(
  "no field steers the terminal or forges a line: %o",
  (listing) => {
    const controls = String.fromCodePoint(...Array.from({ length: 0xa0 }, (_, code) => code));
    const text = `\u009b\u061c\u200f\u202e\u2066\u2028\nRef: forged${controls}`;
    const fields = {
      id: text,
      type: text,
      correlationId: text,
      headers: { [text]: text, table: { [text]: text } },
    };
    const error = { name: text, message: text, stack: text };
    const output = render(
      listing(),
      failed({ ...fields, error, contentType: text, body: Buffer.from(text) }),
      failed({ body: Buffer.from(JSON.stringify({ [text]: text })), failedAt: new Date(NaN) }),
    );
    expect(output).toContain("\\u202e");
    expect(output).not.toMatch(UNSAFE);
    expect(output).not.toMatch(/^Ref: forged/m);
  },
);

it("show does not round a big number", () => {
  const body = '{"b":1,"2":9007199254740993}';
  expect(render(detailListing(), failed({ body: Buffer.from(body) }))).toContain(body);
});

it("the table gives rows before it has seen them all, and loses none", () => {
  const listing = tableListing();
  const streamed = Array.from({ length: 500 }, (_, index) => listing.add(failed({ id: `m${index}` }))).join(
    "",
  );
  expect(streamed.match(/^ref +m\d+ /gm)).toHaveLength(500);
  expect(listing.end()).toBe("");
});
