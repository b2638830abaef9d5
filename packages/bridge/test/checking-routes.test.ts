import { bridgeStatus, startBridge } from "@ackord/bridge";
import { applyTopology, defineEndpoint, memoryStore, type Transport, TransportError } from "@ackord/core";
import { type ReceiverListener, systemClock } from "@ackord/core/adapter";
import { describe, expect, test } from "vitest";
import { altered, Booked, bridgeOf, brokers, busOn, eventually, queueOf } from "./rig.js";

const billing = defineEndpoint("billing").on(Booked, () => {});

test("a plan that cannot work is refused", async () => {
  const { from, to } = brokers();
  await expect(startBridge({ from, to })).rejects.toThrow(/needs endpoints/);
  await expect(startBridge({ from, to, moved: [billing], staying: [billing] })).rejects.toThrow(
    /both moved and staying/,
  );
  await expect(
    startBridge({ from, to, moved: [billing], staying: [defineEndpoint("Billing")] }),
  ).rejects.toThrow(/only in case/);
  await expect(startBridge({ from, to: from, moved: [billing] })).rejects.toThrow(/the same broker/);
});

test("nothing is forwarded if one route cannot open", async () => {
  const { from, to } = brokers();
  const shipping = defineEndpoint("shipping");
  await applyTopology({ transport: from, endpoints: [billing, shipping] });
  await applyTopology({ transport: to, endpoints: [billing] });
  await (await busOn(from)).send("billing", Booked, { account: "a", step: 1 });

  await expect(startBridge({ from, to, moved: [billing, shipping], topology: "existing" })).rejects.toThrow(
    /new broker.*"shipping" does not exist/,
  );
  expect([queueOf(from, "billing").ready, queueOf(to, "billing").ready]).toEqual([1, 0]);
});

test("a consumer on the wrong broker is noticed and stops an ordered route, and another bridge is not one", async () => {
  const { from, to } = brokers();
  const ledger = defineEndpoint("ledger", { ordered: true }).on(Booked, () => {});
  const kinds = [];
  const stray = await busOn(from, { endpoints: [ledger] });
  const options = { from, to, moved: [ledger], on: { critical: ({ kind }) => void kinds.push(kind) } };
  const bridges = await Promise.all([bridgeOf(options), bridgeOf(options)]);

  expect(bridges[0].health()).toMatchObject({ ok: false, routes: { ledger: { strayConsumers: 1 } } });
  expect(kinds).toEqual(["both-brokers", "both-brokers"]);
  await eventually(() => expect(queueOf(from, "ledger").consumers).toBe(1));
  await stray.close();
  await eventually(() => expect(bridges.map((bridge) => bridge.health().ok)).toEqual([true, true]));
  await (await busOn(from)).publish(Booked, { account: "a", step: 1 });
  await eventually(() => expect(queueOf(to, "ledger").ready).toBe(1));
});

test("bridges that disagree slow a message down, say so, and do not lose it", async () => {
  const { from, to } = brokers();
  const forth = await bridgeOf({ from, to, moved: [billing] });
  const back = await bridgeOf({ from, to, staying: [billing] });
  await (await busOn(from)).send("billing", Booked, { account: "a", step: 1 });

  await eventually(() => expect(forth.health().routes.billing.reason).toMatch(/back and forth/));
  await Promise.all([forth.close(), back.close()]);
  expect(queueOf(from, "billing").ready + queueOf(to, "billing").ready).toBe(1);
});

test("a transactional endpoint's foreign messages with no identity are reported once", async () => {
  const { from, to } = brokers();
  const transactional = memoryStore();
  const moved = [
    defineEndpoint("nameless", { transactional }),
    defineEndpoint("named", { transactional, tracking: { identify: ({ id }) => id } }),
    defineEndpoint("plain"),
  ];
  const foreign = altered(from, (driver) => {
    const open = driver.openReceiver.bind(driver);
    driver.openReceiver = (endpoint, flow, listener, ...rest) => {
      const deliver = (delivery) =>
        listener.deliver({
          message: { ...delivery.message, sendId: undefined },
          settle: (settlement) => delivery.settle(settlement),
        });
      return open(endpoint, flow, { ...listener, deliver }, ...rest);
    };
  });
  const events = [];
  const on = { critical: ({ kind, endpoint }) => void events.push([kind, endpoint]) };
  await bridgeOf({ from: foreign, to, moved, on });
  const bus = await busOn(from);

  for (const { name } of [...moved, ...moved]) await bus.send(name, Booked, { account: "a", step: 1 });

  await eventually(() => expect(moved.map(({ name }) => queueOf(to, name).ready)).toEqual([2, 2, 2]));
  expect(events).toEqual([["no-identity", "nameless"]]);
});

/** The same broker, whose receivers can be cut off as in an outage. */
function cuttable(transport: Transport) {
  const listeners = new Set<ReceiverListener>();
  const line = {
    isCut: false,
    cut() {
      line.isCut = true;
      for (const listener of listeners) listener.lost(new TransportError("cut off"));
      listeners.clear();
    },
    transport: altered(transport, (driver) => {
      const open = driver.openReceiver.bind(driver);
      driver.openReceiver = async (endpoint, flow, listener, ...rest) => {
        if (line.isCut) throw new TransportError("cut off");
        listeners.add(listener);
        return open(endpoint, flow, listener, ...rest);
      };
    }),
  };
  return line;
}

describe("bridges that disagree on an ordered endpoint", () => {
  const ledger = defineEndpoint("ledger", { ordered: true }).on(Booked, () => {});

  async function bridgeOver({ from, to }, where: "moved" | "staying") {
    const lines = [cuttable(from), cuttable(to)];
    const time = { skipped: 0, looks: 0 };
    const clock = { ...systemClock, monotonic: () => systemClock.monotonic() + time.skipped };
    const counted = altered(lines[0].transport, ({ features: { counts } }) => {
      const of = counts.of.bind(counts);
      counts.of = (queue, signal) => (
        (time.looks += Number(queue.startsWith("ackord.bridge-"))),
        of(queue, signal)
      );
    });
    const bridge = await bridgeOf({ from: counted, to: lines[1].transport, [where]: [ledger], clock });
    return {
      bridge,
      time,
      route: () => bridge.health().routes.ledger,
      cut: () => lines.forEach((line) => line.cut()),
      mend: () => lines.forEach((line) => (line.isCut = false)),
      async looksTwice() {
        const wanted = time.looks + 2;
        await eventually(() => expect(time.looks).toBeGreaterThanOrEqual(wanted));
      },
    };
  }

  test("go on waiting when one is back from an outage before the other", async () => {
    const both = brokers();
    const outdated = await bridgeOver(both, "staying");
    await (await busOn(both.from)).send("ledger", Booked, { account: "a", step: 1 });
    const current = await bridgeOver(both, "moved");

    for (const each of [outdated, current]) each.cut();
    current.mend();
    await current.looksTwice();

    expect(current.route()).toMatchObject({ ok: false, opposed: true, forwarded: 0 });
    current.time.skipped = 40_000;
    await eventually(() => expect(current.route()).toMatchObject({ ok: true, forwarded: 1 }));
  });

  test("send nothing back when one returns to find that the other has started", async () => {
    const both = brokers();
    const outdated = await bridgeOver(both, "staying");
    await (await busOn(both.from)).send("ledger", Booked, { account: "a", step: 1 });
    outdated.cut();
    await eventually(() => expect(queueOf(both.to, "ackord.bridge-from.ledger").consumers).toBe(0));
    const current = await bridgeOver(both, "moved");
    await eventually(() => expect(current.route().forwarded).toBe(1));

    outdated.mend();
    await outdated.looksTwice();

    expect(outdated.route()).toMatchObject({ ok: false, opposed: true, forwarded: 0 });
    expect(queueOf(both.to, "ledger").ready).toBe(1);
  });
});

test("a bridge creates what a later one needs that may create nothing", async () => {
  const { from, to } = brokers();
  const ledger = defineEndpoint("ledger", { ordered: true }).on(Booked, () => {});
  await (await bridgeOf({ from, to, staying: [ledger] })).close();

  const bridge = await bridgeOf({ from, to, moved: [ledger], topology: "existing" });

  expect(bridge.health().routes.ledger.opposed).toBe(false);
  expect((await bridgeStatus({ from, moved: [ledger] })).reasons).toEqual([]);
});
