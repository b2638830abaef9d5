import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

test.each([
  ["truncated JSON", "job", '{"n":', "UndecodableBodyError"],
  ["an empty body", "job", "", "UndecodableBodyError"],
  ["bytes that are not UTF-8", "job", Buffer.from([0x22, 0xff, 0x22]), "UndecodableBodyError"],
  ["absurd nesting", "job", "[".repeat(400_000) + "]".repeat(400_000), "UndecodableBodyError"],
  ["an oversized body", "job", " ".repeat(1_000_001), "BodyTooLargeError"],
  ["a wrong payload", "job", '{"n":"1"}', "SchemaViolationError"],
  ["an unknown type", "other", "{}", "UnknownTypeError"],
  ["no type", undefined, "{}", "UnknownTypeError"],
])(
  "%s is parked at once, bytes intact, and middleware cannot swallow that",
  async (_name, type, text, errorName) => {
    const work = defineEndpoint("work", { maxBodyBytes: 1_000_000 })
      .on(Job, () => {})
      .use((_ctx, next) => next().catch(() => {}));
    const { broker, events } = await start({ endpoints: [work] });
    const body = Buffer.from(text);
    broker.put({ type, body });
    await quiet();
    expect(events.parked).toMatchObject([{ attempts: 1, error: { name: errorName } }]);
    expect(broker.parked.map((copy) => copy.body.equals(body))).toEqual([true]);
  },
);

test.each([
  ["json", '\ufeff{"a":"é"}\r\n', "utf8", "application/json; charset=UTF-8", { a: "é" }],
  ["json", '{"a":"é"}', "utf16le", 'application/json;charset="utf-16le"', { a: "é" }],
  ["text", "é", "latin1", "text/plain; charset=iso-8859-1", "é"],
  ["text", "123", "utf8", undefined, "123"],
  ["bytes", "123", "utf8", "application/json", Buffer.from("123")],
])("the %s codec reads %j as %s", async (codec, text, encoding, contentType, payload) => {
  const Foreign = defineMessage("foreign", z.unknown(), { codec });
  const { broker, events } = await start({ endpoints: [defineEndpoint("work").on(Foreign, () => {})] });
  broker.put({ type: "foreign", body: Buffer.from(text, encoding), contentType });
  await quiet();
  expect(events.handled.map((event) => event.payload)).toEqual([payload]);
});

test("typeOf sees the producer's routing key again on a retry, and a typed message keeps its type", async () => {
  const seen = [];
  const work = defineEndpoint("work", { retry: { delayed: [0] }, typeOf: (message) => message.routingKey })
    .on(
      Job,
      (_job, ctx) => (
        seen.push([ctx.type, ctx.idempotencyKey]),
        ctx.attempt === 1 && Promise.reject(new Error("no"))
      ),
    )
    .otherwise((message) => seen.push([message.type]));
  const { broker } = await start({ endpoints: [work] });
  broker.put({ routingKey: "job", body: Buffer.from('{"n":1}') });
  await quiet();
  broker.put({ routingKey: "job", type: "other" });
  await quiet();
  expect(seen).toEqual([["job", seen[0][1]], ["job", seen[0][1]], ["other"]]);
});

test("a typeOf that throws parks the message", async () => {
  const work = defineEndpoint("work", { typeOf: (message) => message.headers.kind.trim() }).otherwise(
    () => {},
  );
  const { broker, events } = await start({ endpoints: [work] });
  broker.put({});
  await quiet();
  expect(events.parked[0].error.message).toContain("typeOf failed");
});

test("a raw handler cannot change what is parked", async () => {
  const work = defineEndpoint("work", { retry: {} }).otherwise((message) => {
    message.body.fill(0);
    message.headers.count = 0;
    throw new Error("no");
  });
  const { broker } = await start({ endpoints: [work] });
  broker.put({ body: Buffer.from("abc"), headers: { count: 3 } });
  await quiet();
  expect(broker.parked).toMatchObject([{ body: Buffer.from("abc"), headers: { count: 3 } }]);
});
