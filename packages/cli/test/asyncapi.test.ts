import { readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";
import { expect, test } from "vitest";
import { ackord, fixture, scratchFile } from "./run-ackord.js";

async function parsed(...args) {
  const { code, stdout, stderr } = await ackord(["asyncapi", ...args]);
  expect(code).toBe(0);
  const { document, diagnostics } = await new Parser().parse(stdout);
  expect(diagnostics.filter(({ severity }) => severity <= 1)).toEqual([]);
  return { document, stderr };
}

test("AsyncAPI's parser reads the endpoints, and the schemas of what goes on the wire", async () => {
  const { document, stderr } = await parsed(
    fixture("documented.mjs"),
    "--title",
    "Shop",
    "--api-version",
    "2",
  );
  const message = (name) => document.components().messages().get(name).json();
  const operations = document
    .operations()
    .all()
    .map((each) => {
      const names = each
        .messages()
        .all()
        .map((one) => one.name());
      return `${each.action()} ${each.channels().all()[0].address()}: ${names.join(", ")}`;
    });

  expect([document.info().title(), document.info().version(), stderr]).toEqual(["Shop", "2", ""]);
  expect(operations).toEqual(
    expect.arrayContaining([
      "receive billing: orders.placed, parts.listed",
      "receive archive: orders.placed, constructor",
      "receive orders.placed: orders.placed",
      "send charged: charged",
    ]),
  );
  const money = { properties: { cents: { type: "integer" } } };
  const named = { allOf: [money] };
  expect(message("orders.placed")).toMatchObject({
    "x-version": 2,
    payload: {
      properties: { id: { type: "string", description: "The number" }, pair: { items: [money, {}] } },
    },
  });
  const [reply] = document.operations().get("answer_billing_quote").reply().messages().all();
  expect(reply.payload().json().properties).toMatchObject({ response: named });
  expect(message("parts.listed").payload.properties.parts.items.properties.price).toMatchObject(money);
  expect(message("charged").payload.properties).toMatchObject({
    type: { const: "urn:charged" },
    id: { type: "string" },
    data: named,
  });
  expect(message("refunded")).toMatchObject({
    payload: named,
    headers: { properties: { "cloudEvents:source": { const: "/shop" } } },
  });
});

test("a schema with no JSON Schema is named, and the document is still valid", async () => {
  const { document, stderr } = await parsed(fixture("application.mjs"));
  expect(stderr).toContain('"cli-app.placed" is not described: its test schema does not implement');
  expect(document.operations().get("receive_cli-app-audit").action()).toBe("receive");
});

test("two types with one name and different schemas are refused", async () => {
  const module = `export * from ${JSON.stringify(fixture("documented.mjs"))};
    import { Charged, endpoints } from ${JSON.stringify(fixture("documented.mjs"))};
    export const Twin = { ...Charged, type: endpoints[0].messages[0].type };`;
  const { code, stdout, stderr } = await ackord(["asyncapi", scratchFile(module, "mjs")]);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr).toContain('two message types named "orders.placed"');
});

test("--check passes an unchanged module against the document that 0.2 wrote for it", async () => {
  const args = ["asyncapi", fixture("documented.mjs"), "--check", fixture("documented-by-0.2.json")];
  expect(await ackord(args)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^warning: type refunded: Its envelope no longer has cloudEvents_.*\n$/),
  });
});

test("--check names a renamed field, in a document as PowerShell saves it", async () => {
  const old = readFileSync(fixture("documented-by-0.2.json"), "utf8").replaceAll('"pair"', '"couple"');
  const file = scratchFile(Buffer.from(`\ufeff${old}`, "utf16le"));
  const { code, stdout } = await ackord(["asyncapi", fixture("documented.mjs"), "--check", file, "--json"]);
  expect([code, JSON.parse(stdout)]).toMatchObject([
    5,
    { ok: false, breaking: [{ name: "orders.placed", change: "renamed", path: "couple" }] },
  ]);
});

test("--check refuses a file that is no such document", async () => {
  const { code, stderr } = await ackord([
    "asyncapi",
    fixture("documented.mjs"),
    "--check",
    scratchFile("{}"),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('which "ackord asyncapi" must have written')]);
});

test("--check takes a default that is computed each time for no change", async () => {
  const args = ["asyncapi", fixture("computed-defaults.mjs")];
  const old = scratchFile((await ackord(args)).stdout);
  expect(await ackord([...args, "--check", old])).toMatchObject({ code: 0, stdout: "" });
});
