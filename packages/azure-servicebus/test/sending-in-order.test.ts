import { startBridge } from "@ackord/bridge";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import type { Bus } from "@ackord/core";
import fc from "fast-check";
import { setImmediate } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { emulatedNamespace, range } from "./namespace.js";
import type { Namespace } from "./namespace.js";

const Entry = defineMessage("entry", z.object({ key: z.string(), n: z.number(), pad: z.string() }), {
  key: ({ key }) => key,
});
const AUDIT = { topic: "ackord.entry", subscription: "audit" };

/** By key, the numbers in the order in which they were first stored. */
async function stored(namespace: Namespace, source: Parameters<Namespace["peek"]>[0]) {
  const byKey: Record<string, Set<number>> = {};
  for (const { sessionId, body } of await namespace.peek(source)) {
    (byKey[sessionId!] ??= new Set()).add(JSON.parse(body).n);
  }
  return Object.values(byKey).map((numbers) => [...numbers]);
}

const sendAll = (bus: Bus, keys: number, each: number, pad = "") =>
  Promise.all(
    range(each).flatMap((n) => range(keys).map((key) => bus.send("q", Entry, { key: `${key}`, n, pad }))),
  );

describe("calls with one key are stored in their order", () => {
  it("though they fill many batches, of which the first are throttled", async () => {
    await using namespace = await emulatedNamespace({ queues: ["q"] });
    const bus = await namespace.bus();
    namespace.faults.throttleNextSends(3);

    await sendAll(bus, 3, 100, "x".repeat(10_000));

    expect(await stored(namespace, "q")).toEqual(Array(3).fill(range(100)));
  });

  it("and share a write, so that one key does not cost a round trip for each", async () => {
    await using namespace = await emulatedNamespace({ queues: ["q"] });
    const bus = await namespace.bus();
    await bus.send("q", Entry, { key: "first", n: 0, pad: "" });
    namespace.faults.swallowNextSendAnswer();

    void sendAll(bus, 1, 20).catch(() => {});

    await namespace.holds("q", 21);
    await bus.close({ timeout: 0 });
  });

  it("on a partitioned queue, which refuses a batch of several keys", async () => {
    await using namespace = await emulatedNamespace({
      queues: [{ name: "q", enablePartitioning: true, requiresSession: true }],
    });

    await sendAll(await namespace.bus(), 4, 30);

    expect(await stored(namespace, "q")).toEqual(Array(4).fill(range(30)));
  });

  it("through any mix of sizes, mandatory checks and faults", async () => {
    const step = fc.record({
      key: fc.constantFrom("a", "b"),
      size: fc.constantFrom(0, 0, 0, 100_000),
      mandatory: fc.boolean(),
      next: fc.constantFrom(
        ...Array(8).fill("go"),
        "wait",
        "wait",
        "wait",
        "throttle",
        "detach",
        "check fails",
      ),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), async (steps) => {
      await using namespace = await emulatedNamespace({
        topics: [{ name: AUDIT.topic, subscriptions: ["audit"] }],
      });
      const { faults } = namespace;
      const bus = await namespace.bus();
      await bus.publish(Entry, { key: "a", n: -1, pad: "" });
      const calls = [];
      for (const [n, { key, size, mandatory, next }] of steps.entries()) {
        calls.push(bus.publish(Entry, { key, n, pad: "x".repeat(size) }, { mandatory }));
        if (next !== "go") await setImmediate();
        if (next === "throttle") faults.throttleNextSends();
        if (next === "detach") faults.detachLinks(AUDIT.topic);
        if (next === "check fails" && n < 10) faults.throttleNextAdminRequests();
      }
      await Promise.all(calls);

      const numbers = await stored(namespace, AUDIT);
      expect(numbers.flat()).toHaveLength(steps.length + 1);
      for (const ofKey of numbers) expect(ofKey).toEqual(ofKey.toSorted((a, b) => a - b));
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });
});

describe("a bridge's messages with no key", () => {
  const Keyless = defineMessage("entry", Entry.schema);

  async function bridgeTo({ connectionString }: Namespace, ordered: boolean) {
    const [from, moved] = [memory(), [defineEndpoint("q", { ordered }).on(Entry, () => {})]];
    const bridge = await startBridge({
      from,
      to: azureServiceBus({ connectionString }),
      moved,
      logger: false,
    });
    const bus = await connect({ transport: from, logger: false });
    return {
      send: (n: number) => bus.send("q", Keyless, { key: "a", n, pad: "" }),
      forwarded: (count: number) => vi.waitUntil(() => bridge.health().routes.q?.forwarded === count, 20_000),
      [Symbol.asyncDispose]: () => Promise.all([bus.close(), bridge.close({ timeout: 0 })]),
    };
  }

  it("do not wait for each other's answers on a queue without sessions", async () => {
    await using namespace = await emulatedNamespace();
    await using bridge = await bridgeTo(namespace, false);
    await bridge.send(0);
    await bridge.forwarded(1);
    namespace.faults.swallowNextSendAnswer();
    await bridge.send(1);
    await namespace.holds("q", 2);

    await bridge.send(2);

    await bridge.forwarded(2);
    expect(await namespace.peek("q")).toHaveLength(3);
  });

  it("keep their order on a queue with sessions, though each is refused once", async () => {
    await using namespace = await emulatedNamespace();
    await using bridge = await bridgeTo(namespace, true);
    await bridge.send(0);
    await bridge.forwarded(1);
    namespace.faults.throttleNextSends(3);

    await Promise.all(range(29).map((n) => bridge.send(n + 1)));

    await bridge.forwarded(30);
    expect(await stored(namespace, "q")).toEqual([range(30)]);
  });
});
