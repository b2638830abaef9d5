import { setImmediate } from "node:timers/promises";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineEndpoint, defineMessage } from "@ackord/core";
import type { PublishError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { startFaultProxy } from "@ackord/testkit";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { anyNamespace, emulatedNamespace, eventually, gate, range } from "./namespace.js";

const Counted = defineMessage("counted", z.number());
const Blob = defineMessage("blob", z.instanceof(Uint8Array), { codec: "bytes" });

const outcomeOf = (sending: Promise<unknown>) =>
  sending.then(
    () => "confirmed",
    (error: PublishError) => error.outcome,
  );
const numbersIn = (messages: { body: unknown }[]) =>
  messages.map(({ body }) => Number(body)).sort((a, b) => a - b);

describe("concurrent sends", () => {
  it.each([
    [60, 60],
    [100, 50],
  ])("travel in batches: of %i, %i share the first", async (count, shared) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const bus = await namespace.bus({}, { operationTimeout: "1m" });
    await bus.send("orders", Counted, 0);
    namespace.faults.swallowNextSendAnswer();

    const outcomes = await Promise.all(
      range(count).map((n) => outcomeOf(bus.send("orders", Counted, n, { timeout: "1s" }))),
    );

    expect(outcomes).toEqual(range(count).map((n) => (n < shared ? "unknown" : "confirmed")));
  });

  it("are split to fit, and an oversized one fails alone", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    const bus = await namespace.bus();
    const sizes = [100_000, 100_000, 100_000, 300_000, 10, 261_500, 10, 0];

    const outcomes = await Promise.all(
      sizes.map((size) => outcomeOf(bus.send(queue, Blob, Buffer.alloc(size)))),
    );

    expect(outcomes).toEqual(sizes.map((size) => (size === 300_000 ? "not-sent" : "confirmed")));
    const stored = (await namespace.peek(queue)).map(({ body }) => body.length);
    expect(stored.sort((a, b) => a - b)).toEqual([0, 10, 10, 100_000, 100_000, 100_000, 261_500]);
  });

  it("respect the entity's own limit when maxMessageSize overstates it", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"], maxMessageSize: 10_000 });
    const bus = await namespace.bus();

    const sends = [10, 20_000, 10].map((size) => bus.send("orders", Blob, Buffer.alloc(size)));

    expect(await Promise.all(sends.map(outcomeOf))).toEqual(["confirmed", "not-sent", "confirmed"]);
    await expect(sends[1]).rejects.toThrow('the queue "orders" allows 10000');
    await expect(sends[1]).rejects.toMatchObject({ tooLarge: true });
  });

  it("carry a Premium-sized message once maxMessageSize allows it", async () => {
    const maxMessageSize = 4 * 1024 * 1024;
    await using namespace = await emulatedNamespace({ maxMessageSize });
    const sizes: number[] = [];
    const endpoints = [defineEndpoint("files").on(Blob, (bytes) => void sizes.push(bytes.length))];
    const bus = await namespace.bus({ endpoints }, { maxMessageSize });

    await bus.publish(Blob, Buffer.alloc(3_000_000));

    await eventually(() => expect(sizes).toEqual([3_000_000]));
  });

  it("stay under the limit on a batch's count", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const bus = await namespace.bus({ publish: { maxOutstanding: Infinity } });

    await Promise.all(range(6000).map((n) => bus.send("orders", Counted, n)));

    expect((await namespace.admin.getQueueRuntimeProperties("orders")).activeMessageCount).toBe(6000);
  });

  it("go singly to a partitioned queue with duplicate detection", async () => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders", {
      enablePartitioning: true,
      requiresDuplicateDetection: true,
    });
    const bus = await namespace.bus();

    const sends = [];
    for (const n of range(100)) {
      sends.push(bus.send(queue, Counted, n));
      if (n % 3 === 0) await setImmediate();
    }
    await Promise.all(sends);

    expect(numbersIn(await namespace.peek(queue))).toEqual(range(100));
  });

  it("are not failed by a neighbour whose queue is missing", async () => {
    await using namespace = await anyNamespace();
    const [queue, missing] = [await namespace.queue("orders"), namespace.name("nowhere")];
    const bus = await namespace.bus();

    const sends = range(20).map((n) => bus.send(n === 7 ? missing : queue, Counted, n));

    expect(await Promise.all(sends.map(outcomeOf))).toEqual(
      range(20).map((n) => (n === 7 ? "unroutable" : "confirmed")),
    );
    await expect(sends[7]).rejects.toThrow(`the queue "${missing}" does not exist`);
    await expect(bus.send(missing, Counted, 1, { delay: "1h" })).rejects.toMatchObject({
      outcome: "unroutable",
    });
  });

  it("do not share a neighbour's delay", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    const bus = await namespace.bus();
    const sentAt = Date.now();

    await Promise.all(range(4).map((n) => bus.send(queue, Counted, n, n % 2 === 0 ? { delay: "1h" } : {})));

    const stored = await namespace.peek(queue);
    expect(numbersIn(stored.filter(({ state }) => state === "active"))).toEqual([1, 3]);
    const scheduled = stored.filter(({ state }) => state === "scheduled");
    expect(scheduled.map((message) => Number(message.scheduledEnqueueTimeUtc) > sentAt + 3_600_000)).toEqual([
      true,
      true,
    ]);
  });

  it("reach more destinations than there are cached links", async () => {
    const queues = range(300).map((n) => `queue-${n}`);
    await using namespace = await emulatedNamespace({ queues });
    const bus = await namespace.bus();

    for (const queue of [...queues, "queue-0"]) await bus.send(queue, Counted, 1);

    expect(await namespace.peek("queue-0")).toHaveLength(2);
    expect(await namespace.peek("queue-299")).toHaveLength(1);
  });
});

describe("a message past the limits", () => {
  const transport = azureServiceBus({
    connectionString: "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=a;SharedAccessKey=b",
  });
  const driver = transport.createDriver({ clock: systemClock, topology: "existing" });
  const message = { route: "park", destination: "orders", id: "1", sendId: "1", body: Buffer.alloc(0) };

  it.for([
    [{ headers: { note: "x".repeat(33_000) } }, 'the header "note" is too large'],
    [{ headers: Object.fromEntries(range(3).map((n) => [n, "é".repeat(12_000)])) }, "headers are too large"],
    [{ headers: { DeadLetterReason: "mine" } }, 'the header "DeadLetterReason" is reserved'],
    [{ body: Buffer.alloc(262_000) }, "maxMessageSize is 262144"],
  ] as const)("is refused before any I/O, by its field: %#", ([fields, reason]) => {
    expect(driver.check({ ...message, ...fields } as never)).toContain(reason);
  });
});

describe.concurrent("a broker in trouble", () => {
  it("throttles, and the send passes later or is rejected at its deadline", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const bus = await namespace.bus();
    namespace.faults.throttleNextSends(2);
    await Promise.all(range(10).map((n) => bus.send("orders", Counted, n)));

    namespace.faults.throttleNextSends(1000);
    await expect(bus.send("orders", Counted, 99, { timeout: "2s" })).rejects.toMatchObject({
      outcome: "rejected",
      retryable: true,
    });
    expect(numbersIn(await namespace.peek("orders"))).toEqual(range(10));
  });

  it("swallows an answer, and the resend has the same id", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const bus = await namespace.bus({}, { operationTimeout: "2s" });
    namespace.faults.swallowNextSendAnswer();

    const { sendId } = await bus.send("orders", Counted, 1);

    expect((await namespace.peek("orders")).map(({ messageId }) => messageId)).toEqual([sendId, sendId]);
  });

  it.for(["link", "connection"])(
    "drops the %s under a send, which is resent without a timeout",
    async (what, { expect }) => {
      await using namespace = await emulatedNamespace();
      const queue = await namespace.queue("orders", { requiresDuplicateDetection: true });
      const bus = await namespace.bus({}, { operationTimeout: "5m" });
      namespace.faults.swallowNextSendAnswer();
      const sending = bus.send(queue, Counted, 1);
      await namespace.holds(queue, 1);

      if (what === "link") namespace.faults.detachLinks(queue);
      else namespace.faults.dropConnections();

      await sending;
      expect((await namespace.admin.getQueueRuntimeProperties(queue)).activeMessageCount).toBe(1);
    },
  );

  it("is down: health says so, a send is not-sent, and both recover", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const down = gate();
    const bus = await namespace.bus({ on: { down: down.open } });

    namespace.faults.refuseConnections();
    await down.opened;
    expect(bus.health()).toMatchObject({ ok: false, publisher: { ok: false } });
    expect(await outcomeOf(bus.send("orders", Counted, 1, { timeout: 200 }))).toBe("not-sent");

    namespace.faults.acceptConnections();
    await bus.send("orders", Counted, 2);
    expect(bus.health().ok).toBe(true);
    expect(numbersIn(await namespace.peek("orders"))).toEqual([2]);
  });

  it("goes silent: a written send is unknown, and close keeps its deadline", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const { port } = namespace.emulator;
    const proxy = await startFaultProxy({ host: "127.0.0.1", port });
    const connectionString = namespace.connectionString.replace(`:${port}`, `:${proxy.port}`);
    const bus = await namespace.bus({}, { connectionString, operationTimeout: "5m" });
    await bus.send("orders", Counted, 1);

    proxy.swallow();
    expect(await outcomeOf(bus.send("orders", Counted, 2, { timeout: "1s" }))).toBe("unknown");
    await bus.close({ timeout: 100 });

    expect(bus.health().state).toBe("closed");
    await proxy.close();
  });

  it("has disabled a queue, or lost one that was in use", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const disabled = await namespace.queue("disabled", { status: "SendDisabled" });
    const bus = await namespace.bus();
    await bus.send("orders", Counted, 1);
    await namespace.admin.deleteQueue("orders");

    await expect(bus.send(disabled, Counted, 1)).rejects.toMatchObject({
      outcome: "rejected",
      retryable: true,
    });
    expect(await outcomeOf(bus.send("orders", Counted, 2))).toBe("unroutable");
  });
});

describe.concurrent("duplicate detection", () => {
  it("drops neither of two delayed retries, nor sends that share an id", async ({ expect }) => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("billing", { requiresDuplicateDetection: true });
    const attempts: string[] = [];
    const billing = defineEndpoint(queue, { retry: { immediate: 0, delayed: [50, 50] } }).otherwise(
      (raw, { attempt }) => {
        attempts.push(`${String(raw.body)}:${attempt}`);
        if (attempt < 3) throw new Error("not yet");
      },
    );
    const bus = await namespace.bus({ endpoints: [billing] });

    await Promise.all(range(2).map((n) => bus.send(queue, Counted, n, { id: "same" })));

    await eventually(() => expect(attempts.toSorted()).toEqual(["0:1", "0:2", "0:3", "1:1", "1:2", "1:3"]));
    await namespace.holds(queue, 0);
  });
});
