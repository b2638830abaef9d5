import { defineEndpoint, defineMessage, defineRequest, defineSaga, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

// Vitest fails the run on an unhandled rejection, which is what would end an application.
const rejects = () => Promise.reject(new Error("no key"));
const codec = {
  contentType: "text/plain",
  encode: (value) => Buffer.from(JSON.stringify(value)),
  decode: (body) => JSON.parse(body),
};
const job = (options, schema = Job.schema) => defineMessage("job", schema, options);
const handling = (type, options) => defineEndpoint("work", { retry: {}, ...options }).on(type, () => {});
const saga = ({ key = () => "a", initial = () => ({}), state = z.object({}) }) =>
  defineSaga("work", { store: memoryStore(), retry: {}, state, initial }).startedBy(Job, key, () => {});

test.each([
  ["a codec's decode", handling(job({ codec: { ...codec, decode: rejects } })), /no key/],
  [
    "a codec's decode, with order",
    handling(job({ codec: { ...codec, decode: rejects }, key: () => "a" }), {
      ordered: { afterFailure: "continue" },
    }),
    /no key/,
  ],
  ["an upcast", handling(job({ version: 2, upcast: { 1: rejects } })), /upcast.* must be synchronous/],
  ["a schema's refinement", handling(job({}, Job.schema.refine(rejects))), /no key/],
  ["a schema's transform", handling(job({}, z.object({ n: z.number().transform(rejects) }))), /no key/],
  [
    "typeOf",
    defineEndpoint("work", { typeOf: rejects }).on(defineMessage("other", z.any()), () => {}),
    /typeOf must be synchronous/,
  ],
  [
    "a format's read",
    handling(Job, { formats: [{ name: "mine", read: rejects }] }),
    /read must be synchronous/,
  ],
  ["a saga's key", saga({ key: rejects }), /key.* must be synchronous/],
  ["a saga's initial", saga({ initial: rejects }), /initial.* must be synchronous/],
  ["a saga's schema", saga({ state: z.object({}).refine(rejects) }), /no key/],
])("%s parks the message", async (_name, work, cause) => {
  const { bus, events } = await start({ transport: memory(), endpoints: [work] });
  await bus.send("work", Job, { n: 1 });
  await quiet();
  expect(events.parked.map(({ error }) => error.message)).toEqual([expect.stringMatching(cause)]);
});

test.each([
  ["a codec's encode", job({ codec: { ...codec, encode: rejects } }), {}],
  ["a type's key", job({ key: rejects }), {}],
  ["a schema's refinement", job({}, Job.schema.refine(rejects)), {}],
  ["a format's write", job({ format: { name: "mine", read() {}, write: rejects } }), {}],
  ["beforeSend", Job, { beforeSend: rejects }],
])("%s refuses the publish", async (_name, type, options) => {
  const { bus, broker } = await start(options);
  await expect(bus.publish(type, { n: 1 })).rejects.toMatchObject({ outcome: "not-sent" });
  await quiet();
  expect(broker.written).toEqual([]);
});

test("tracking.identify is reported, and the message is handled", async () => {
  const { broker, events } = await start({ endpoints: [handling(Job, { tracking: { identify: rejects } })] });
  broker.put({ type: "job", body: Buffer.from('{"n":1}') });
  await quiet();
  expect([events.trackingFailed.length, events.handled.length]).toEqual([1, 1]);
});

test("a reply's decode fails the request", async () => {
  const Ask = defineRequest("ask", z.number(), z.number(), { codec });
  const Asked = defineRequest("ask", z.number(), z.number(), { codec: { ...codec, decode: rejects } });
  const { bus } = await start({
    transport: memory(),
    endpoints: [defineEndpoint("work").answer(Ask, (n) => n)],
  });
  await expect(bus.request("work", Asked, 1)).rejects.toThrow(/no key/);
});
