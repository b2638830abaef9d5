import { gzipSync } from "node:zlib";
import { asCloudEvent, cloudEvents, defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { CloudEvent, HTTP } from "cloudevents";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Done, start } from "../../support/setting.ts";
import { Order, receive } from "./receive.ts";

const TYPE = "urn:shop:order/placed ✓";
const formats = [cloudEvents({ types: { [TYPE]: Order } })];
const STRUCTURED = "application/cloudevents+json";
const event = (changes = {}) =>
  new CloudEvent({ id: "1", source: "/shop", type: TYPE, data: { n: 1 }, tenant: "acme", ...changes });

/** The package has no AMQP binding. That differs from its HTTP binding only in the prefix. */
function binary(cloudEvent, prefix = "cloudEvents_") {
  const { headers, body } = HTTP.binary(cloudEvent);
  const { "content-type": contentType, ...rest } = headers;
  const renamed = Object.entries(rest).map(([name, value]) => [name.replace(/^ce-/, prefix), value]);
  return { body, contentType, headers: Object.fromEntries(renamed) };
}

function structured(cloudEvent) {
  const { headers, body } = HTTP.structured(cloudEvent);
  return { body, contentType: headers["content-type"] };
}

const envelope = (changes) => ({ contentType: STRUCTURED, body: { ...event().toJSON(), ...changes } });

describe.each([
  ["structured", structured],
  ["structured, with no content type", (each) => ({ body: structured(each).body })],
  [
    "structured and compressed",
    (each) => ({
      contentType: STRUCTURED.toUpperCase(),
      contentEncoding: "gzip",
      body: gzipSync(structured(each).body),
    }),
  ],
  ["binary", binary],
  ["binary, with a colon", (each) => binary(each, "cloudEvents:")],
  ["binary, from a bridge", (each) => binary(each, "ce-")],
])("%s", (_, encode) => {
  test("gives the data, the id, and attributes as headers", async () => {
    const { seen } = await receive(formats, encode(event({ subject: "o-1", correlationid: "c" })));
    const headers = { tenant: "acme", cloudEvents_source: "/shop", cloudEvents_subject: "o-1" };
    expect(seen).toMatchObject([{ payload: { n: 1 }, id: "1", type: "order", correlationId: "c", headers }]);
  });

  test("source with id is the identity", async () => {
    const pairs = [
      ["/a", "b c"],
      ["/a", "b c"],
      ["/a%20b", "c"],
      ["/b", "b c"],
      ["/a", "x".repeat(999)],
    ];
    const { seen, events } = await receive(
      formats,
      pairs.map(([source, id]) => encode(event({ source, id }))),
    );
    expect(new Set(seen.map((ctx) => ctx.idempotencyKey)).size).toBe(4);
    expect([seen.length, events.suppressed.length]).toEqual([4, 1]);
  });

  test("each retry gets fresh data and the same key, and the parked copy is as it came", async () => {
    const message = encode(event());
    const handler = (payload) => {
      payload.n++;
      throw new Error("no");
    };
    const { seen, broker } = await receive(formats, message, {
      handler,
      retry: { immediate: 1, delayed: [1] },
    });
    expect(seen.map(({ payload, idempotencyKey }) => [payload.n, idempotencyKey])).toEqual(
      Array(3).fill([1, "work:order:/shop 1"]),
    );
    const [{ body, contentType, headers, type }] = broker.parked;
    expect([body, contentType, type]).toEqual([Buffer.from(message.body), message.contentType, undefined]);
    expect(Object.keys(headers).filter((name) => !name.startsWith("ackord-"))).toEqual(
      Object.keys(message.headers ?? {}),
    );
  });

  test("an event may have no data", async () => {
    const { seen } = await receive(formats, encode(event({ data: undefined })));
    expect(seen).toMatchObject([{ payload: undefined }]);
  });

  test("an extension is propagated", async () => {
    const handler = (_, ctx) => ctx.publish(Done, { n: 1 });
    const { broker } = await receive(formats, encode(event()), { handler });
    expect(broker.stored).toMatchObject([{ headers: { tenant: "acme" } }]);
  });
});

test("one event in two modes is one message", async () => {
  expect((await receive(formats, [binary(event()), structured(event())])).seen).toHaveLength(1);
});

test.each([
  ["bytes", { data: Uint8Array.of(0, 255), datacontenttype: "image/png" }, Uint8Array.of(0, 255)],
  ["json", { data: undefined, data_base64: btoa('{"n":2}') }, { n: 2 }],
  ["text", { data: "<é/>", datacontenttype: "text/xml" }, "<é/>"],
  ["json", { data: "123" }, "123"],
])("the %s codec reads %j", async (codec, changes, payload) => {
  const type = defineMessage("order", z.unknown(), { codec });
  expect((await receive(formats, structured(event(changes)), { type })).seen).toMatchObject([{ payload }]);
});

test("a large integer stays exact", async () => {
  const body = structured(event()).body.replace('"n":1', '"n":9007199254740993');
  const { seen } = await receive(formats, { contentType: STRUCTURED, body });
  expect(seen[0].payload).toEqual({ n: 9007199254740993n });
});

test.each([
  [envelope({ id: undefined }), "UndecodableBodyError", /CloudEvents.*has no id/],
  [envelope({ source: {} }), "UndecodableBodyError", /has no source/],
  [envelope({ specversion: "0.3" }), "UndecodableBodyError", /specversion/],
  [envelope({ data_base64: "*" }), "UndecodableBodyError", /not base64/],
  [envelope({ type: "constructor" }), "UnknownTypeError", /"constructor"/],
  [{ contentType: STRUCTURED, body: "{" }, "UndecodableBodyError", /CloudEvents.*JSON/],
  [{ contentType: "application/cloudevents-batch+json", body: [] }, "UndecodableBodyError", /batch/],
  [{ headers: { "cloudEvents:specversion": "1.0" } }, "UndecodableBodyError", /has no id/],
  [{ contentEncoding: "gzip", body: gzipSync(Buffer.alloc(9_999)) }, "BodyTooLargeError", /inflates/],
  [{ body: "neither" }, "UnknownTypeError", /no type/],
])("a bad event is parked with the reason (%#)", async (message, name, reason) => {
  const { error, broker } = await receive(formats, message, { maxBodyBytes: 1_000 });
  expect(error).toMatchObject({ name, message: expect.stringMatching(reason) });
  expect(broker.parked).toHaveLength(1);
});

test("a plain message is not taken for an event because of its payload or inherited headers", async () => {
  const { headers } = binary(event({ type: "other" }));
  const plain = (sendId) => ({ type: "order", sendId, headers, body: sendId });
  const { seen } = await receive(formats, [
    { type: "order", body: event().toJSON() },
    plain("1"),
    plain("2"),
  ]);
  expect(seen.map(({ payload }) => payload)).toEqual([
    event().cloneWith({ time: seen[0].payload.time }).toJSON(),
    1,
    2,
  ]);
});

describe.each(["binary", "structured"])("publishing in %s mode", (mode) => {
  const format = asCloudEvent({ source: "/shop", type: TYPE, mode });

  test.each([
    ["json", { n: 1 }],
    ["text", "é"],
    ["bytes", Buffer.of(0, 255)],
  ])("a %s type is a valid event, which Ackord reads too", async (codec, payload) => {
    const type = defineMessage("order", z.unknown(), { codec, format });
    const { bus, broker, clock } = await start();
    const given = { tenant: "acme", cloudEvents_subject: "o-1", "not-an-extension": "x", id: "mine" };
    const { sendId } = await bus.publish(type, payload, { headers: given });
    const [{ body, contentType, headers }] = broker.stored;
    const http = Object.entries(headers).map(([name, value]) => [name.replace("cloudEvents:", "ce-"), value]);
    const read = HTTP.toEvent({
      headers: { ...Object.fromEntries(http), "content-type": contentType },
      body: mode === "binary" && codec === "bytes" ? body : body.toString(),
    });
    const time = new Date(clock.now()).toISOString();
    expect(read).toMatchObject({
      id: sendId,
      source: "/shop",
      type: TYPE,
      subject: "o-1",
      tenant: "acme",
      time,
    });
    expect(new CloudEvent(read).validate()).toBe(true);
    expect(codec === "bytes" ? Buffer.from(Uint8Array.from(read.data)) : read.data).toEqual(payload);

    await using t = await createTestBus({ endpoints: [defineEndpoint("work").on(type, () => {})] });
    await t.bus.publish(type, payload);
    await t.idle();
    expect([t.published(type), t.handled(type)]).toEqual([[payload], [payload]]);
  });

  test("giving a type a format changes no idempotency key, and plain messages still pass", async () => {
    const type = defineMessage("order", z.unknown(), { format });
    const { bus, seen } = await receive([], [], { type });
    const handled = new Promise((resolve) => bus.on("handled", () => seen.length === 2 && resolve()));
    await bus.send("work", type, 1, { sendId: "a" });
    await bus.send("work", Order, 2, { sendId: "b" });
    await handled;
    expect(seen).toMatchObject([
      { payload: 1, idempotencyKey: "work:order:a" },
      { payload: 2, idempotencyKey: "work:order:b" },
    ]);
  });
});

test("bad options are refused by name", () => {
  expect(() => asCloudEvent({ source: "my shop" })).toThrow(/source: must be a URI/);
  expect(() => cloudEvents({ types: { a: "order" } })).toThrow(/types.a: must come from defineMessage/);
  expect(() => defineEndpoint("work", { formats: [cloudEvents] })).toThrow(/formats\[0\]/);
  expect(() => defineMessage("a", z.null(), { format: cloudEvents() })).toThrow(/format: .*write/);
});

test.each([undefined, "cloudEvents_"] as const)(
  "with the prefix %s, every attribute has one prefix",
  async (prefix) => {
    const type = defineMessage("order", z.unknown(), { format: asCloudEvent({ source: "/shop", prefix }) });
    const { bus, broker } = await start();
    await bus.publish(type, {}, { headers: { cloudEvents_subject: "o-1" } });
    const written = Object.keys(broker.stored[0].headers).filter((name) => name.startsWith("cloudEvents"));
    const attributes = ["time", "subject", "specversion", "id", "source", "type"];
    expect(written).toEqual(attributes.map((name) => (prefix ?? "cloudEvents:") + name));
  },
);
