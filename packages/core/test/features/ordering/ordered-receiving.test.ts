import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { change, Deposited, nameOf, publishAll, Withdrawn } from "../../support/accounts.ts";
import { ScriptedBroker } from "../../support/scripted-broker.ts";
import { gate, Job, quiet, start } from "../../support/setting.ts";

/** An ordered endpoint whose keys move on from a parked message, and that notes each attempt as "a1", or "a1#2" after the first. */
function balances(handler = (_change, _ctx): unknown => undefined, options = {}) {
  const runs = [];
  const endpoint = defineEndpoint("balances", { ordered: { afterFailure: "continue" }, ...options }).on(
    Deposited,
    (payload, ctx) => {
      runs.push(nameOf(payload) + (ctx.attempt > 1 ? `#${ctx.attempt}` : ""));
      return handler(payload, ctx);
    },
  );
  return { runs, endpoints: [endpoint] };
}

const failing =
  (name, attempts = Infinity) =>
  (payload, ctx) => {
    if (nameOf(payload) === name && ctx.attempt <= attempts) throw new Error("not yet");
  };

async function testBus(options) {
  const t = await createTestBus({ on: { critical: () => {} }, ...options });
  onTestFinished(() => t.close());
  return t;
}

test("a delayed retry holds its key alone, takes no slot, and sends no copy", async () => {
  const { runs, endpoints } = balances(failing("a1", 2), {
    concurrency: 1,
    retry: { delayed: ["10s", "1m"] },
  });
  const transport = memory();
  const { bus, advance, events } = await start({ transport, endpoints });
  await publishAll(bus, "a1 a2 b1 b2");
  await advance("9s");
  expect(runs).toEqual(["a1", "b1", "b2"]);
  expect(bus.inFlight().map(({ stage }) => stage)).toEqual(["backing-off", "waiting-for-key"]);
  expect(bus.health().endpoints.balances.running).toBe(0);
  expect(transport.stats().delayed).toBe(0);

  await advance("61s");
  expect(runs).toEqual(["a1", "b1", "b2", "a1#2", "a1#3", "a2"]);
  expect(events.retried.map(({ delay }) => delay)).toEqual([10_000, 60_000]);
});

test("a slow tracking store lets nothing overtake", async () => {
  const slow = gate();
  let asked = 0;
  const get = async () => {
    if (asked++ === 0) await slow.opened;
    return undefined;
  };
  const store = { get, set: async () => {} };
  const { runs, endpoints } = balances(undefined, { tracking: { store } });
  const { bus } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2 b1");
  await quiet();
  expect(runs).toEqual(["b1"]);
  slow.open();
  await quiet();
  expect(runs).toEqual(["b1", "a1", "a2"]);
});

test.each(["rabbitmq", "azure-servicebus"])(
  "like %s, a retry keeps its place, count and time through lost leases",
  async (like) => {
    const { runs, endpoints } = balances(failing("a1"), {
      maxDeliveries: 2,
      retry: { delayed: ["2h", "2h"] },
    });
    const t = await testBus({ endpoints, like });
    await publishAll(t.bus, "a1 a2");
    for (let hours = 0; hours < 3; hours++) {
      await t.clock.advance("1h");
      await t.faults.expireLocks();
    }
    expect(runs).toEqual(["a1", "a1#2"]);

    await t.clock.advance("1h");
    expect(runs).toEqual(["a1", "a1#2", "a1#3", "a2"]);
    expect(await t.bus.failed("balances").list()).toMatchObject([
      { attempts: 3, error: { message: "not yet" } },
    ]);
  },
);

test("once a lease is lost, nothing more starts on it, and the redelivery waits for the handler", async () => {
  const running = gate();
  let leaseLost;
  const { runs, endpoints } = balances((payload, ctx) => {
    leaseLost ??= ctx.leaseLost;
    return payload.n === 1 && running.opened;
  });
  const t = await testBus({ endpoints });
  await publishAll(t.bus, "a1 a2");
  await quiet();
  await t.faults.disconnect();
  expect(leaseLost.aborted).toBe(true);
  expect(runs).toEqual(["a1"]);
  running.open();
  await t.idle();
  expect(runs).toEqual(["a1", "a2"]);
});

test("a pause ends the wait of a retry at once, and forty of them park nothing", async () => {
  const { runs, endpoints } = balances(failing("a1", 1), { retry: { delayed: ["1h"] } });
  const { bus, advance, events } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2 a3");
  for (let round = 0; round < 40; round++) {
    await quiet(10);
    bus.endpoint("balances").pause();
    await quiet(10);
    expect(bus.inFlight()).toEqual([]);
    bus.endpoint("balances").resume();
  }
  await advance("1h");
  expect(runs).toEqual(["a1", "a1#2", "a2", "a3"]);
  expect(events.parked).toEqual([]);
});

test("a message that keeps crashing its process is parked, and those behind it are not", async () => {
  const { runs, endpoints } = balances((payload) => payload.n === 1 && t.faults.restart(), {
    maxDeliveries: 3,
  });
  const t = await testBus({ endpoints });
  await publishAll(t.bus, "a1 a2 a3");
  await t.idle();
  expect(runs).toEqual(["a1", "a1", "a1", "a1", "a2", "a3"]);
  expect(await t.bus.failed("balances").list()).toMatchObject([
    { error: { name: "TooManyDeliveriesError" } },
  ]);
});

test("a failing onError parks the message, since giving it back would let its key overtake it", async () => {
  const onError = () => Promise.reject(new Error("policy bug"));
  const { runs, endpoints } = balances(failing("a1"), { onError });
  const { bus, events } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2");
  await quiet();
  expect(runs).toEqual(["a1", "a2"]);
  expect(events.parked).toHaveLength(1);
});

test("health names the key that fills the prefetch", async () => {
  const { runs, endpoints } = balances(failing("a1", 1), { prefetch: 4, retry: { delayed: ["1m"] } });
  const { bus, advance } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2 a3");
  await quiet();
  expect(bus.health().endpoints.balances).not.toHaveProperty("stuckKey");
  await publishAll(bus, "a4 b1");
  await quiet();
  expect(bus.health().endpoints.balances.stuckKey).toBe("a");

  await advance("1m");
  expect(runs).toContain("b1");
  expect(bus.health().endpoints.balances).not.toHaveProperty("stuckKey");
});

test("changing the concurrency gives nothing back", async () => {
  const running = gate();
  const { runs, endpoints } = balances(() => running.opened, { concurrency: 1 });
  const { bus, events } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2 b1 c1");
  await quiet();
  bus.endpoint("balances").setConcurrency(5);
  await quiet();
  expect(runs).toEqual(["a1", "b1", "c1"]);
  expect(events.released).toEqual([]);
  running.open();
});

test("a message from a publisher that knows no key is ordered by the key in its payload", async () => {
  const keys = [];
  const { runs, endpoints } = balances((payload, ctx) => (keys.push(ctx.key), failing("a1")(payload, ctx)), {
    retry: { delayed: ["1m"] },
  });
  const { bus } = await start({ transport: memory(), endpoints });
  await publishAll(bus, "a1 a2 b1", defineMessage("deposited", change));
  await quiet();
  expect(runs).toEqual(["a1", "b1"]);
  expect(keys).toEqual(["a", "b"]);
});

test("a newer version waits in place, and spends no attempt", async () => {
  const Newer = defineMessage("deposited", change, { key: (m) => m.account, topic: "accounts", version: 2 });
  const { runs, endpoints } = balances(undefined, { retry: { delayed: ["1m"] } });
  const { bus, advance, events } = await start({ transport: memory(), endpoints });
  await Promise.all([publishAll(bus, "a1", Newer), publishAll(bus, "a2")]);
  await advance("59s");
  expect(runs).toEqual([]);
  await advance("1s");
  expect(runs).toEqual(["a2"]);
  expect(events.parked).toMatchObject([{ error: { name: "UnknownVersionError" } }]);
});

test("connect refuses a type with no key, and a driver that cannot keep order", async () => {
  const keyless = defineEndpoint("balances", { ordered: true }).on(Job, () => {});
  await expect(connect({ transport: memory(), endpoints: [keyless] })).rejects.toThrow('"job" has no key');
  await expect(connect({ transport: new ScriptedBroker(), endpoints: balances().endpoints })).rejects.toThrow(
    'the transport "scripted" lacks the feature "ordering"',
  );
});

test("connect warns when the types of an ordered endpoint have different topics", async () => {
  const Closed = defineMessage("closed", change, { key: (m) => m.account });
  const [endpoint] = balances().endpoints;
  const same = await start({ transport: memory(), endpoints: [endpoint.on(Withdrawn, () => {})] });
  const mixed = await start({ transport: memory(), endpoints: [endpoint.on(Closed, () => {})] });
  expect(same.events.critical).toEqual([]);
  expect(mixed.events.critical).toMatchObject([
    { kind: "mixed-topics", message: expect.stringContaining("accounts, closed") },
  ]);
});
