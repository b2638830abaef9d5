import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { defineEndpoint, defineMessage } from "@ackord/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

async function receive(message, schema = z.unknown(), codec = "json") {
  const Foreign = defineMessage("foreign", schema, { codec });
  const work = defineEndpoint("work", { maxBodyBytes: 100_000 }).on(Foreign, () => {});
  const { broker, events } = await start({ endpoints: [work] });
  broker.put({ type: "foreign", ...message, body: Buffer.from(message.body) });
  await quiet();
  return { payload: events.handled[0]?.payload, error: events.parked[0]?.error, broker };
}

const JSON_TEXT = '{"a":"é"}';
const utf16 = Buffer.from(`\ufeff${JSON_TEXT}`, "utf16le");

test.each([
  ["gzip", gzipSync(JSON_TEXT)],
  [" X-GZip ", gzipSync(JSON_TEXT)],
  ["deflate", deflateSync(JSON_TEXT)],
  ["deflate", deflateRawSync(JSON_TEXT)],
  ["br", brotliCompressSync(JSON_TEXT)],
  ["deflate, gzip", gzipSync(deflateSync(JSON_TEXT))],
  ["gzip:UTF-16", gzipSync(utf16)],
  ["UTF-16", Buffer.from(utf16).swap16()],
  ["ISO-8859-1", Buffer.from(JSON_TEXT, "latin1")],
  ...["identity", "utf8", "binary", "", "constructor", "application/json"].map((name) => [name, JSON_TEXT]),
])("the content encoding %j is read", async (contentEncoding, body) => {
  expect((await receive({ contentEncoding, body })).payload).toEqual({ a: "é" });
});

test.each([
  ["gzip", gzipSync(Buffer.alloc(50_000_000)), "BodyTooLargeError", /inflates to more than 100000/],
  ["deflate", deflateSync(`"${"a".repeat(99_999)}"`), "BodyTooLargeError", /maxBodyBytes/],
  ["br", brotliCompressSync(Buffer.alloc(200_000)), "BodyTooLargeError", /inflates/],
  ["gzip", gzipSync(JSON_TEXT).subarray(0, 15), "UndecodableBodyError", /not valid gzip/],
  ["gzip,gzip,gzip,gzip", gzipSync("1"), "UndecodableBodyError", /more than 3 times/],
  ["zstd", Buffer.from([0x28, 0xb5, 0x2f, 0xfd]), "UndecodableBodyError", /content encoding "zstd"/],
])("a bad %s body is parked as it came", async (contentEncoding, body, name, message) => {
  const { error, broker } = await receive({ contentEncoding, body });
  expect(error).toMatchObject({ name, message: expect.stringMatching(message) });
  expect(broker.parked).toMatchObject([{ body, original: { contentEncoding } }]);
});

test("a body that inflates to just the limit is read, and the bytes codec inflates nothing", async () => {
  const body = gzipSync("a".repeat(100_000));
  expect((await receive({ contentEncoding: "gzip", body }, z.string(), "text")).payload).toHaveLength(
    100_000,
  );
  expect((await receive({ contentEncoding: "gzip", body }, z.unknown(), "bytes")).payload).toEqual(body);
});

test.each([
  ["windows-1252", [0x80, 0x93, 0x94], "€“”"],
  ["cp1252", [0x80], "€"],
  ["ISO-8859-15", [0xa4], "€"],
  ["windows-1251", [0xc4, 0xe0], "Да"],
  ["Shift_JIS", [0x93, 0xfa], "日"],
  ["GBK", [0xd6, 0xd0], "中"],
])("the charset %s is read, and beats the content encoding", async (charset, body, text) => {
  const message = { contentType: `text/plain; charset=${charset}`, contentEncoding: "utf-8", body };
  expect((await receive(message, z.string(), "text")).payload).toBe(text);
});

test("every integer is decoded exactly, and strings and fractions are left alone", () => {
  const { codec } = Job;
  const check = (integer, text) => {
    const json = `{"a":[${integer}],"s":${JSON.stringify(`${text}"${integer}`)},"f":0.12345678901234567,"e":1e30}`;
    const { a, ...rest } = codec.decode(Buffer.from(json));
    expect([BigInt(a[0]), String(a[0])]).toEqual([integer, String(integer)]);
    expect(rest).toEqual({ s: `${text}"${integer}`, f: Number("0.12345678901234567"), e: 1e30 });
  };
  fc.assert(fc.property(fc.bigInt(-(2n ** 70n), 2n ** 70n), fc.string(), check), { seed: 1, numRuns: 500 });
});

test.each([
  ["9007199254740993", z.coerce.bigint(), 9007199254740993n],
  ["9007199254740993.0", z.bigint(), 9007199254740993n],
  ["1234567890123456800", z.coerce.bigint(), 1234567890123456800n],
  ["-9223372036854775808", z.coerce.string(), "-9223372036854775808"],
  ["9007199254740991", z.unknown(), 9007199254740991],
  ["100000000000000000000", z.unknown(), 1e20],
  [String(2 ** 64), z.number(), 2 ** 64],
  [String(2 ** 64), z.number().refine(async () => true), 2 ** 64],
])("the integer %s reaches its handler unchanged", async (digits, id, expected) => {
  const body = `{"id":${digits},"size":${2 ** 64},"ignored":9007199254740993}`;
  const { payload } = await receive({ body }, z.object({ id, size: z.union([z.string(), z.number()]) }));
  expect(payload).toEqual({ id: expected, size: 2 ** 64 });
});

test("an integer that its field would round is parked with the cause", async () => {
  const { error } = await receive({ body: '{"id":9007199254740993}' }, z.object({ id: z.number() }));
  expect(error.message).toMatch(/id: .*a number would round this integer/);
  expect((await receive({ body: "9".repeat(5_000) })).error.message).toMatch(/more than 1000 digits/);
});

test("typeOf is asked about a type that no handler takes, on its retry too", async () => {
  const typeOf = ({ type }) => (type === "Shop.OrderPlaced" ? Job.type : undefined);
  const work = defineEndpoint("work", { typeOf, retry: { delayed: [0] } }).on(Job, (_job, { attempt }) => {
    if (attempt === 1) throw new Error("not yet");
  });
  const { broker, events } = await start({ endpoints: [work] });
  broker.put({ type: "Shop.OrderPlaced", contentEncoding: "gzip", body: gzipSync('{"n":1}') });
  broker.put({ type: "Shop.Other" });
  await quiet();
  expect(events.handled).toMatchObject([{ type: "job", attempt: 2, payload: { n: 1 } }]);
  expect(events.parked).toMatchObject([{ type: "Shop.Other", error: { name: "UnknownTypeError" } }]);
});

const kombu = (compression, body) => ({ headers: { compression }, contentEncoding: "utf-8", body });

test.each([
  ["application/x-gzip", deflateSync(JSON_TEXT)],
  ["application/x-brotli", brotliCompressSync(JSON_TEXT)],
  ["something of the application's", JSON_TEXT],
])("a body with kombu's compression header %j is read", async (compression, body) => {
  expect((await receive(kombu(compression, body))).payload).toEqual({ a: "é" });
});

test.each([
  ["application/x-gzip", deflateSync(Buffer.alloc(200_000)), /inflates to more than 100000/],
  ["application/x-bz2", "BZh9", /compressed with bzip2/],
])(
  "a body that kombu sent as %s and that cannot be read is parked with the cause",
  async (name, body, cause) => {
    expect((await receive(kombu(name, body))).error.message).toMatch(cause);
  },
);

test("kombu's header holds for a retry, and not for a message that a handler passed it on to", async () => {
  const Next = defineMessage("next", Job.schema);
  const work = defineEndpoint("work", { retry: { delayed: [0] } })
    .on(Job, (job, ctx) => {
      if (ctx.attempt === 1) throw new Error("not yet");
      ctx.send("work", Next, job, { headers: { compression: ctx.headers.compression } });
    })
    .on(Next, () => {});
  const { broker, events } = await start({ endpoints: [work] });
  broker.put({ type: "job", ...kombu("application/x-gzip", deflateSync('{"n":1}')) });
  await quiet();
  expect(events.handled.map(({ type, payload }) => [type, payload.n].join(" ")).sort()).toEqual([
    "job 1",
    "next 1",
  ]);
});

test.each([
  ['text/plain; note="; charset=koi8-r"; CHARSET="windows-1252"', [0x80]],
  ["no content type; charset=koi8-r", "€"],
])("the content type %j is parsed, not searched", async (contentType, body) => {
  expect((await receive({ contentType, body }, z.string(), "text")).payload).toBe("€");
});
