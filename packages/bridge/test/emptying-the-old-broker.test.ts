import { bridgeStatus, moveDelayed } from "@ackord/bridge";
import { applyTopology, defineEndpoint, inspectOutbox, memoryStore, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { altered, Booked, bridgeOf, brokers, busOn, eventually, intercepted, parkedOn } from "./rig.js";

const booking = { account: "a", step: 1 };

test("status names all that is left, and is safe only once that has gone", async () => {
  const { from, to } = brokers();
  const store = memoryStore();
  const billing = defineEndpoint("billing", { transactional: store }).on(Booked, () => {
    throw new PermanentError("no such card");
  });
  const options = { from, to, moved: [billing] };
  const old = await busOn(from, { endpoints: [billing], outbox: store });
  await old.send("billing", Booked, booking);
  const [parked] = await eventually(async () => {
    const all = await parkedOn(from, "billing");
    expect(all).toHaveLength(1);
    return all;
  });
  await old.transaction((_, outbox) =>
    outbox.send("billing", Booked, booking, { delay: "30d", timer: "renewal" }),
  );
  expect((await bridgeStatus(options)).reasons).toEqual(
    expect.arrayContaining([
      '"billing" is still consumed there',
      "A bus with the store is still connected to it",
    ]),
  );
  await old.drain();
  await old.send("billing", Booked, booking);
  await old.publish(Booked, booking, { delay: "300d" });
  await old.close();

  expect(await bridgeStatus(options)).toMatchObject({
    safeToSwitchOff: false,
    endpoints: [{ endpoint: "billing", waiting: 1, delayed: 1, parked: 1, consumers: 0 }],
    store: { outboxRows: 0, timers: 1, hasRelay: false },
  });
  await bridgeOf(options);
  expect(await moveDelayed({ ...options, publishes: true })).toEqual({
    moved: 1,
    publishesLeft: 0,
    refused: 0,
  });
  await inspectOutbox(store).adopt(to);
  await eventually(async () => expect((await bridgeStatus(options)).reasons).toEqual([]));
  expect(await parkedOn(to, "billing")).toEqual([parked]);
  expect(to.stats().delayed).toBe(1);
});

test("a delayed publish stays if a staying endpoint handles it too", async () => {
  const { from, to } = brokers();
  const [billing, shipping] = ["billing", "shipping"].map((name) =>
    defineEndpoint(name).on(Booked, () => {}),
  );
  const options = { from, to, moved: [billing], staying: [shipping] };
  await bridgeOf(options);
  const old = await busOn(from);
  await old.publish(Booked, booking, { delay: "1h" });
  for (const name of ["billing", "shipping"]) await old.send(name, Booked, booking, { delay: "1h" });

  expect((await moveDelayed({ ...options, publishes: true })).moved).toBe(1);
  expect([from.stats().delayed, to.stats().delayed]).toEqual([2, 1]);
  expect((await bridgeStatus(options)).reasons).toContain('"shipping" has not moved');
});

test.for([
  ["from", {}, { moved: 0, publishesLeft: 1 }],
  ["to", { publishes: true }, { moved: 1, publishesLeft: 0 }],
] as const)(
  "a delayed publish reaches a subscriber that is not listed, on %s",
  async ([home, more, report]) => {
    const both = brokers();
    const seen: string[] = [];
    const [billing, audit] = ["billing", "audit"].map((name) =>
      defineEndpoint(name).on(Booked, () => void seen.push(name)),
    );
    const options = { ...both, moved: [billing] };
    await bridgeOf(options);
    await busOn(both.to, { endpoints: [billing] });
    await busOn(both[home], { endpoints: [audit] });
    await (await busOn(both.from)).publish(Booked, booking, { delay: 500 });

    expect(await moveDelayed({ ...options, ...more })).toMatchObject(report);
    await eventually(() => expect(seen.toSorted()).toEqual(["audit", "billing"]));
  },
);

test("status counts the delayed messages of an endpoint that is not listed", async () => {
  const { from } = brokers();
  const [billing, audit] = [defineEndpoint("billing"), defineEndpoint("audit").on(Booked, () => {})];
  await applyTopology({ transport: from, endpoints: [billing, audit] });
  const old = await busOn(from);
  await old.send("audit", Booked, booking, { delay: "1h" });
  await old.publish(Booked, booking, { delay: "1h" });

  expect((await bridgeStatus({ from, moved: [billing] })).reasons).toEqual([
    "1 delayed in queues or topics that endpoints share",
    '"audit" is not listed, and has messages or consumers',
  ]);
});

test("on a broker that does not count unsettled messages, the bridges are asked what they hold", async () => {
  const { from: broker, to } = brokers();
  const from = altered(broker, ({ features }) => {
    features.backlog.count = async () => ({ endpoints: [{ delayed: 0, held: undefined }], shared: 0 });
  });
  const options = { from, to: intercepted(to, () => {}), moved: [defineEndpoint("billing")] };
  const bridges = await Promise.all([bridgeOf(options), bridgeOf(options)]);
  const old = await busOn(from);
  await Promise.all([1, 2, 3].map(() => old.send("billing", Booked, booking)));

  expect(await bridgeStatus(options)).toMatchObject({
    safeToSwitchOff: false,
    endpoints: [{ waiting: 3, consumers: 0 }],
  });
  await Promise.all(bridges.map((bridge) => bridge.close({ timeout: 0 })));
});
