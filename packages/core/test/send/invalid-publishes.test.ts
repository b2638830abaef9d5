import { defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, start, watch } from "../support/setting.ts";

const Anything = defineMessage("anything", z.unknown());
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const circular = {};
circular.self = circular;

test.each([
  ["a wrong payload", Job, { n: "1" }, {}, /n: .*number/],
  ["a NaN header", Job, { n: 1 }, { headers: { rate: NaN } }, /headers\.rate/],
  ["a bigint header", Job, { n: 1 }, { headers: { big: 1n } }, /headers\.big/],
  [
    "a huge header",
    Job,
    { n: 1 },
    { headers: { a: "a", blob: "x".repeat(70_000) } },
    /headers\.blob: too large/,
  ],
  ["a reserved header", Job, { n: 1 }, { headers: { "Ackord-Origin": "x" } }, /Ackord-Origin.*reserved/],
  ["a long id", Job, { n: 1 }, { id: "x".repeat(129) }, /id: /],
  ["a send id that UTF-8 cannot hold", Job, { n: 1 }, { sendId: "\ud800" }, /sendId: /],
  ["an unknown option", Job, { n: 1 }, { dealy: "1s" }, /dealy/],
  ["a bad delay", Job, { n: 1 }, { delay: "soon" }, /delay: must be a number of milliseconds/],
  ["a type that is only a name", "job", { n: 1 }, {}, /defineMessage/],
  ["a payload that JSON cannot hold", Anything, circular, {}, /circular/],
  ["no payload", Anything, undefined, {}, /undefined/],
  ["absurd nesting", Anything, nested(300), {}, /nested/],
])("%s is not-sent, and names the cause", async (_name, type, payload, options, cause) => {
  const { bus, broker } = await start();
  const error = await bus.publish(type, payload, { ...options, context: 7 }).catch((thrown) => thrown);
  expect(error).toMatchObject({
    outcome: "not-sent",
    retryable: false,
    context: 7,
    sendId: expect.any(String),
  });
  expect(error.message).toMatch(cause);
  expect(broker.written).toEqual([]);
});

test("brackets inside strings are not nesting", async () => {
  const { bus, broker } = await start();
  await bus.publish(Anything, { text: `\\"${"[".repeat(1_000)}`, wide: Array(1_000).fill([]) });
  expect(broker.stored).toHaveLength(1);
});

test("a bad endpoint name, or one that differs only in case, is not-sent", async () => {
  const { bus } = await start();
  await bus.send("billing", Job, { n: 1 });
  await expect(bus.send("Billing", Job, { n: 1 })).rejects.toThrow(/differ only in case/);
  await expect(bus.send("x".repeat(300), Job, { n: 1 })).rejects.toMatchObject({ outcome: "not-sent" });
});

test("a type that differs only in case from one listed in publishes is not-sent", async () => {
  const { bus } = await start({ publishes: [defineMessage("JOB", z.unknown())] });
  await expect(bus.publish(Job, { n: 1 })).rejects.toThrow(/differ only in case/);
});

test("what the transport could never take is refused even while it is down", async () => {
  const { bus, broker } = await start();
  broker.isDown = true;
  broker.cutSender();
  broker.check = () => "the body is too large";
  await expect(bus.publish(Job, { n: 1 })).rejects.toThrow(/not-sent.*too large/);
});

test("the caller's options are not changed, and later changes to them are not sent", async () => {
  const { bus, broker } = await start();
  const options = { correlationId: "c", headers: { tenant: "a" } };
  const call = bus.publish(Job, { n: 1 }, options);
  expect(options.headers).toEqual({ tenant: "a" });
  options.headers.tenant = "b";
  await call;
  expect(broker.stored[0].headers.tenant).toBe("a");
});

test("an asynchronous schema is awaited, within the deadline", async () => {
  const { bus, broker, advance } = await start();
  const check = (n) => (n === 3 ? new Promise(() => {}) : Promise.resolve(n === 1));
  const Checked = defineMessage("checked", z.number().refine(check));
  const calls = [1, 2, 3].map((n) => watch(bus.publish(Checked, n)));
  await advance("30s");
  expect(calls.map((call) => call.outcome)).toEqual(["confirmed", "not-sent", "not-sent"]);
  expect(broker.written).toHaveLength(1);
});

test.each([
  ["a Date", z.date(), new Date(0)],
  ["a Map", z.map(z.string(), z.number()), new Map([["a", 1]])],
  ["a Set", z.set(z.number()), new Set([1])],
  ["bytes", z.instanceof(Uint8Array), new Uint8Array(1)],
  ["NaN", z.nan(), NaN],
  ["a gap in a list", z.array(z.number().optional()), [1, undefined]],
  ["an object with toJSON", z.object({ a: z.number() }), { a: 1, toJSON: () => "text" }],
  ["a Date under an asynchronous schema", z.date().refine(async () => true), new Date(0)],
])(
  "%s that JSON would change into something that the schema refuses is not sent",
  async (_, field, value) => {
    const { bus, broker } = await start();
    const publishing = bus.publish(defineMessage("odd", z.object({ outer: z.object({ field }) })), {
      outer: { field: value },
    });
    await expect(publishing).rejects.toMatchObject({
      outcome: "not-sent",
      message: expect.stringMatching(/JSON.*outer\.field/),
    });
    expect(broker.written).toEqual([]);
  },
);

test("what JSON changes into something that the schema takes is sent", async () => {
  const { bus, broker } = await start();
  const Dated = defineMessage("dated", z.object({ at: z.coerce.date(), note: z.string().optional() }));
  await bus.publish(Dated, { at: new Date(0), note: undefined });
  expect(broker.stored[0].body.toString()).toBe('{"at":"1970-01-01T00:00:00.000Z"}');
});
