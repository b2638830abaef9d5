import { connect, defineEndpoint, memory, TransportError } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { ScriptedBroker } from "../support/scripted-broker.ts";
import { Job, quiet, start, watch } from "../support/setting.ts";

const endpoints = [defineEndpoint("work").on(Job, () => {})];

test("connect waits for a broker that is down, up to connectTimeout", async () => {
  const clock = new VirtualClock();
  const transport = Object.assign(new ScriptedBroker(), { isDown: true });
  const [hasty, patient] = ["10s", "1m"].map((connectTimeout) =>
    watch(connect({ transport, endpoints, clock, connectTimeout })),
  );
  await clock.advance("11s");
  await quiet();
  expect(hasty.error.message).toMatch(/Timed out.*connection refused/);

  transport.isDown = false;
  await clock.advance("6s");
  await quiet();
  expect(patient.value.health().ok).toBe(true);
  await patient.value.close();
});

test("connect fails at once on a permanent error", async () => {
  const transport = new ScriptedBroker();
  transport.openSender = () => Promise.reject(new TransportError("bad credentials", { permanent: true }));
  await expect(connect({ transport, clock: new VirtualClock() })).rejects.toThrow("bad credentials");
});

test('with "existing", a missing queue is named', async () => {
  await expect(connect({ transport: memory(), endpoints, topology: "existing" })).rejects.toThrow(
    /"work" does not exist/,
  );
});

test("repeated receive failures back off, report why and since when, raise one alarm, and recover", async () => {
  const { bus, broker, clock, advance, events } = await start({ endpoints, criticalAfter: "2m" });
  await advance("1m");
  const since = new Date(clock.now());
  broker.isDown = true;
  broker.cutReceivers();
  await advance("119s");
  expect(bus.health()).toMatchObject({
    ok: false,
    endpoints: { work: { ok: false, state: "down", reason: "connection refused", since } },
  });
  expect(broker.receiverOpens).toBeLessThan(60);
  expect(events.critical).toEqual([]);
  await advance("5m");
  expect(events.critical).toMatchObject([{ kind: "outage", endpoint: "work" }]);

  broker.isDown = false;
  await bus.send("work", Job, { n: 1 });
  await advance("5s");
  expect([bus.health().ok, events.handled.length]).toEqual([true, 1]);
});

test("a link that opens and dies at once is backed off too, and raises the alarm", async () => {
  const { bus, broker, advance, events } = await start({ endpoints, criticalAfter: "1m" });
  const kill = () => {
    for (const link of broker.receivers) link.listener.lost(new Error("died"));
  };
  bus.on("up", kill);
  kill();
  await advance("70s");
  expect(broker.receiverOpens).toBeLessThan(40);
  expect(events.critical).toHaveLength(1);
});

test("an open that never answers is given up, and tried again", async () => {
  const { bus, broker, advance } = await start();
  broker.openSender = () => {
    delete broker.openSender;
    return new Promise(() => {});
  };
  broker.cutSender();
  await advance("31s");
  expect(bus.health().ok).toBe(true);
});

test("a permanent loss just after the first open either fails connect or is recovered from", async () => {
  for (let ticks = 0; ticks < 12; ticks++) {
    const transport = new ScriptedBroker();
    const openSender = transport.openSender.bind(transport);
    const loseSoon = async (listener) => {
      for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
      listener.lost(new TransportError("refused", { permanent: true }));
    };
    transport.openSender = (listener) => {
      transport.openSender = openSender;
      void loseSoon(listener);
      return openSender(listener);
    };
    const setting = await start({ transport }).catch((error) => {
      expect(error.message).toBe("refused");
    });
    await setting?.advance("10s");
    expect(setting?.bus.health().ok ?? true, `after ${ticks} ticks`).toBe(true);
  }
});
