import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Done, FULL, gate, Job, NO_QUEUE, quiet, start } from "../support/setting.ts";

const job = {
  type: "job",
  sendId: "s",
  body: Buffer.from('{"n":1}'),
  headers: { "ackord-correlation-id": "c" },
};
const numbers = (messages) =>
  messages.filter(({ type }) => type === "done").map(({ body }) => JSON.parse(body).n);

async function handling(handler, ...middleware) {
  let endpoint = defineEndpoint("work", { retry: { immediate: 1 } }).on(Job, (_job, ctx) => handler(ctx));
  for (const each of middleware) endpoint = endpoint.use(each);
  const setting = await start({ endpoints: [endpoint] });
  setting.broker.put(job);
  return setting;
}

test("sends wait for the handler, are serialized at the call, and are confirmed before the ack", async () => {
  const slow = gate();
  const { broker } = await handling(async ({ publish }) => {
    const payload = { n: 1 };
    publish(Done, payload);
    payload.n = 2;
    await slow.opened;
  });
  broker.auto = false;
  await quiet();
  expect(broker.written).toEqual([]);
  slow.open();
  await quiet();
  expect(numbers(broker.written)).toEqual([1]);
  expect(broker.written[0].headers).toEqual({ "ackord-correlation-id": "c", "ackord-causation-id": "s" });
  expect(broker.settlements).toEqual([]);
  broker.answerAll();
  await quiet();
  expect(broker.settlements).toEqual(["complete"]);
});

test("a failed attempt's sends never go", async () => {
  const { broker } = await handling((ctx) => {
    ctx.send("other", Done, { n: ctx.attempt });
    if (ctx.attempt === 1) throw new Error("no");
  });
  await quiet();
  expect(numbers(broker.written)).toEqual([2]);
});

test("an invalid send throws in the handler, and any send throws once the attempt has ended", async () => {
  let context;
  let thrown;
  const { broker } = await handling((ctx) => {
    context = ctx;
    try {
      ctx.publish(Done, { n: "1" });
    } catch (error) {
      thrown = error;
    }
  });
  await quiet();
  expect(thrown).toMatchObject({ outcome: "not-sent" });
  expect(() => context.publish(Done, { n: 1 })).toThrow(/attempt has ended/);
  expect(broker.written).toEqual([]);
});

test("a passing failure resends only the unconfirmed send, with no rerun", async () => {
  let runs = 0;
  const { broker, advance } = await handling((ctx) => {
    runs++;
    for (const n of [1, 2]) ctx.publish(Done, { n });
  });
  broker.refuse = ({ body }) => (JSON.parse(body).n === 2 && broker.written.length < 4 ? FULL : undefined);
  await advance("1s");
  expect([runs, numbers(broker.written), broker.settlements]).toEqual([1, [1, 2, 2, 2], ["complete"]]);
  expect(new Set(broker.written.map((message) => message.sendId)).size).toBe(2);
});

test.each([NO_QUEUE, FULL])(
  "a send that stays $outcome parks the message, with no rerun",
  async (failure) => {
    let runs = 0;
    const { broker, advance, events } = await handling((ctx) => (runs++, ctx.send("other", Done, { n: 1 })));
    broker.refuse = ({ route }) => (route === "send" ? failure : undefined);
    await advance("5m");
    expect([runs, broker.parked.length, broker.settlements]).toEqual([1, 1, ["complete"]]);
    expect(events.parked[0].error.outcome).toBe(failure.outcome);
  },
);

test("when its send fails and it cannot be parked either, a finished message is held, not run again", async () => {
  let runs = 0;
  const { broker, advance, events } = await handling((ctx) => (runs++, ctx.send("other", Done, { n: 1 })));
  broker.refuse = () => NO_QUEUE;
  await advance("5m");
  expect([runs, broker.settlements, events.critical.length]).toEqual([1, [], 1]);
  broker.refuse = ({ route }) => (route === "send" ? NO_QUEUE : undefined);
  await advance("10s");
  expect([runs, broker.parked.length, broker.settlements]).toEqual([1, 1, ["complete"]]);
});

test("middleware wraps each attempt, outermost first, and sends go when the outermost returns", async () => {
  const trail = [];
  const layer = (name) => async (ctx, next) => {
    trail.push(`${name}${ctx.attempt}`);
    await next();
    await quiet(3);
    trail.push(`${name} sees ${broker.written.length} written`);
  };
  const { broker } = await handling(
    (ctx) => (ctx.attempt === 1 ? Promise.reject(new Error("no")) : ctx.publish(Done, { n: 1 })),
    layer("outer"),
    layer("inner"),
  );
  await quiet();
  expect(trail).toEqual([
    "outer1",
    "inner1",
    "outer2",
    "inner2",
    "inner sees 0 written",
    "outer sees 0 written",
  ]);
  expect(broker.written).toHaveLength(1);
});

test("middleware may swallow a failure", async () => {
  const { broker, events } = await handling(
    () => Promise.reject(new Error("no")),
    (_ctx, next) => next().catch(() => {}),
  );
  await quiet();
  expect([events.retried, broker.settlements]).toEqual([[], ["complete"]]);
});

test("middleware that forgets to await next neither acks early nor hides the failure", async () => {
  const slow = gate();
  const { broker, events } = await handling(
    () => slow.opened.then(() => Promise.reject(new Error("late"))),
    (_ctx, next) => void next(),
  );
  await quiet();
  expect(broker.settlements).toEqual([]);
  slow.open();
  await quiet();
  expect(events.parked).toMatchObject([{ error: { message: "late" } }]);
});

test("a send that is still stuck after a long outage raises one critical event", async () => {
  const { broker, advance, events } = await handling((ctx) => ctx.publish(Done, { n: 1 }));
  broker.isDown = true;
  broker.cutSender();
  await advance("20m");
  Object.assign(broker, { isDown: false, auto: false });
  await advance("10m");
  expect(events.critical.map((event) => event.kind)).toEqual(["outage", "stuck-send"]);
});

test("a send that went unanswered is parked as unknown, though the broker then refuses it", async () => {
  const { broker, advance, events } = await handling((ctx) => ctx.send("other", Done, { n: 1 }));
  broker.auto = false;
  await advance("30s");
  broker.auto = true;
  broker.answer(1, NO_QUEUE);
  await quiet();
  expect(events.parked[0].error).toMatchObject({
    outcome: "unknown",
    message: expect.stringMatching(/no such queue/),
  });
});
