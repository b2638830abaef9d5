import { spawn } from "node:child_process";
import { once } from "node:events";
import { defineEndpoint, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, gate, openProxy, plainClient, times } from "./plain-amqp.js";

type Setting = { concurrency?: number; handle?: () => unknown; transport?: object; publish?: object };

async function setUp({ concurrency = 16, handle, transport, publish }: Setting = {}) {
  const [plain, proxy] = [await plainClient(), await openProxy()];
  const name = plain.endpointName("links");
  const type = numbered();
  const runs: number[] = [];
  const endpoint = defineEndpoint(name, { concurrency }).on(type, async ({ n }) => {
    runs.push(n);
    await handle?.();
  });
  const bus = await openBus({ endpoints: [endpoint], publish }, { url: proxy.url, ...transport });
  const seen = { received: 0, downs: [] as string[] };
  bus.on("received", () => seen.received++);
  bus.on("down", ({ endpoint, error }) => seen.downs.push(`${endpoint ?? "publisher"}: ${error.message}`));
  const expectDrained = async () => {
    await expect.poll(async () => (await plain.count(name)) + bus.inFlight().length, PATIENTLY).toBe(0);
    await bus.close();
    expect([await plain.count(name), await plain.count(`${name}.error`)]).toEqual([0, 0]);
  };
  return { plain, proxy, name, type, runs, bus, seen, expectDrained };
}

describeOnRabbit("a bus whose links break", () => {
  test(
    "ten cuts during 20,000 messages lose none, reject none and repeat none",
    { timeout: 120_000 },
    async () => {
      const { proxy, type, runs, bus, seen, expectDrained } = await setUp({ publish: { timeout: "100s" } });
      let confirmed = 0;
      await Promise.all(
        times(20_000, async (n) => {
          await bus.publish(type, { n });
          if (++confirmed % 1_800 === 0 && confirmed <= 18_000) proxy.cut();
        }),
      );
      await expect.poll(() => runs.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(20_000);
      await expectDrained();
      expect(seen.downs.filter((down) => down.startsWith("publisher"))).toHaveLength(10);
      expect([runs.length, new Set(runs).size]).toEqual([20_000, 20_000]);
    },
  );

  test("a cut under 50 running handlers reruns none", async () => {
    const { open, opened } = gate();
    const { proxy, type, runs, bus, seen, expectDrained } = await setUp({
      concurrency: 50,
      handle: () => opened,
    });
    await Promise.all(times(50, (n) => bus.publish(type, { n })));
    await expect.poll(() => runs.length, PATIENTLY).toBe(50);
    proxy.cut();
    await expect.poll(() => seen.received, PATIENTLY).toBe(100);
    open();
    await expectDrained();
    expect([runs.length, seen.received, seen.downs.length]).toEqual([50, 100, 2]);
  });

  test("a cut under a handler that then fails leaves one parked copy", async () => {
    const { open, opened } = gate();
    const { plain, proxy, name, type, runs, bus, seen } = await setUp({
      handle: () => opened.then(() => Promise.reject(new PermanentError("declined"))),
    });
    await bus.publish(type, { n: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1]);
    proxy.cut();
    await expect.poll(() => seen.received, PATIENTLY).toBe(2);
    open();
    await expect.poll(() => bus.inFlight(), PATIENTLY).toEqual([]);
    await bus.close();
    expect([runs, await plain.count(name), await plain.count(`${name}.error`)]).toEqual([[1], 0, 1]);
  });

  test("50 acks lost on the wire rerun none", async () => {
    const { open, opened } = gate();
    const { proxy, type, runs, bus, seen, expectDrained } = await setUp({
      concurrency: 50,
      handle: () => opened,
    });
    await Promise.all(times(50, (n) => bus.publish(type, { n })));
    await expect.poll(() => runs.length, PATIENTLY).toBe(50);
    proxy.swallow("to-broker");
    open();
    await expect.poll(() => proxy.swallowed > 0 && bus.inFlight().length === 0, PATIENTLY).toBe(true);
    proxy.restore();
    await expect.poll(() => seen.received, PATIENTLY).toBe(100);
    await expectDrained();
    expect(runs).toHaveLength(50);
  });

  test("a black hole ends every publish at its deadline with the true outcome", async () => {
    const { proxy, type, runs, bus, expectDrained } = await setUp({
      publish: { maxOutstanding: 20, maxWaitingBytes: 50_000 },
    });
    await bus.publish(type, { n: -1 });
    proxy.stall();
    const errors = await Promise.all(
      times(2_000, (n) => failureOf(bus.publish(type, { n }, { timeout: 200 }))),
    );
    expect(errors.map(({ outcome }) => outcome)).toEqual(
      times(2_000, (n) => (n < 20 ? "unknown" : "not-sent")),
    );
    expect(errors.filter(({ message }) => message.includes("no room")).length).toBeGreaterThan(1_700);
    proxy.restore();
    await bus.publish(type, { n: 20 });
    await expect.poll(() => runs.length, PATIENTLY).toBe(22);
    await expectDrained();
    expect(runs).toEqual(times(22, (n) => n - 1));
  });

  test("close returns at its deadline on a black hole, and destroys its sockets", async () => {
    const { proxy, type, bus } = await setUp();
    proxy.swallow();
    const lost = failureOf(bus.send("anywhere", type, { n: 1 }));
    await bus.close({ timeout: 100 });
    expect((await lost).outcome).toBe("unknown");
    proxy.restore();
    await expect.poll(() => proxy.connections, PATIENTLY).toBe(0);
  });

  test("missed heartbeats are noticed, and it recovers", async () => {
    const { proxy, type, runs, bus, seen } = await setUp({ transport: { heartbeat: "1s" } });
    // A broker that heard nothing either might close the connection first.
    proxy.stall("to-client");
    await expect.poll(() => seen.downs.length, PATIENTLY).toBe(2);
    expect(seen.downs).toEqual(times(2, () => expect.stringContaining("Heartbeat timeout")));
    expect(bus.health().ok).toBe(false);
    proxy.restore();
    await bus.publish(type, { n: 1 });
    await expect.poll(() => [runs, bus.health().ok, proxy.connections], PATIENTLY).toEqual([[1], true, 2]);
  });

  test("a consumer that the broker cancels is unhealthy, then receives again", async () => {
    const { plain, name, type, runs, bus, seen } = await setUp();
    await plain.channel.deleteQueue(name);
    await expect
      .poll(() => seen.downs, PATIENTLY)
      .toEqual([expect.stringContaining("cancelled the consumer")]);
    await expect.poll(() => bus.health().ok, PATIENTLY).toBe(true);
    await bus.publish(type, { n: 1 });
    await bus.send(name, type, { n: 2 }, { delay: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1, 2]);
  });

  test("URLs are tried in turn, past one that refuses and one that is silent", async () => {
    const [refusing, silent, working] = [await openProxy(), await openProxy(), await openProxy()];
    refusing.refuse();
    silent.stall();
    const url = [refusing.url, silent.url, working.url];
    const bus = await openBus({}, { url, handshakeTimeout: "1s" });
    expect(working.connections).toBe(1);
    refusing.restore();
    await working.close();
    await bus.publish(numbered(), { n: 1 });
    expect(refusing.connections).toBe(1);
  });

  test(
    "a message that crashes the process every time ends in the error queue",
    { timeout: 90_000 },
    async () => {
      const plain = await plainClient();
      const name = plain.endpointName("crash");
      const type = numbered();
      const bus = await openBus({ endpoints: [defineEndpoint(name).on(type, () => {})] });
      await bus.close();
      await plain.publish("", name, "poison");
      const script = `
      import { connect, defineEndpoint } from "@ackord/core";
      import { rabbitmq } from "@ackord/rabbitmq";
      const crash = () => process.kill(process.pid, "SIGKILL");
      const bus = await connect({
        transport: rabbitmq({ url: process.env.BROKER_URL }),
        endpoints: [defineEndpoint("${name}", { maxDeliveries: 2 }).otherwise(crash)],
        on: { parked: () => setImmediate(() => bus.close()) },
      });`;
      const flags = ["--conditions=ackord-source", "--import=tsx", "--input-type=module", "--eval", script];
      const env = { ...process.env, BROKER_URL: rabbitUrl };
      const exits = [];
      for (let start = 0; start < 3; start++) {
        const [code, signal] = await once(
          spawn(process.execPath, flags, { env, stdio: "inherit", timeout: 25_000 }),
          "exit",
        );
        exits.push(signal ?? code);
      }
      expect(exits).toEqual(["SIGKILL", "SIGKILL", 0]);
      expect((await plain.take(`${name}.error`)).content.toString()).toBe("poison");
      expect(await plain.count(name)).toBe(0);
    },
  );
});
