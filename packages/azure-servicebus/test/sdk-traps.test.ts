import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { anyNamespace, emulatedNamespace, eventually, gate, range } from "./namespace.js";

describe("different settlements in one tick", () => {
  it("make the plain SDK complete a message that was abandoned", async () => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 2);
    const receiver = namespace.receiver(queue);
    const [first, second] = await receiver.receiveMessages(2);

    await Promise.all([receiver.completeMessage(first!), receiver.abandonMessage(second!)]);

    expect(await namespace.peek(queue)).toEqual([]);
  });

  it("lose none of 1,000 messages whose handlers finish together", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 1000);
    const together = gate();
    const handled: number[] = [];
    let started = 0;
    await namespace.pump(queue, {
      concurrency: 1000,
      async onMessage({ body }, { attempt }) {
        if (++started === 1000) together.open();
        await together.opened;
        if (body % 10 >= 8 || (body % 10 < 6 && body % 2 === 1 && attempt === 1))
          throw new Error(`no ${body}`);
        handled.push(body);
      },
      onError: (_, { body }) => (body % 10 >= 8 ? "dead-letter" : "retry"),
    });

    await namespace.holds(queue, 0);
    expect(handled.toSorted((a, b) => a - b)).toEqual(range(1000).filter((body) => body % 10 < 8));
    const deadLetters = await namespace.holds(queue, 200, "deadLetter");
    for (const { body, deadLetterErrorDescription } of deadLetters) {
      expect(deadLetterErrorDescription).toBe(`no ${body}`);
    }
  });
});

describe("one message that stays unsettled", () => {
  it("stalls the plain SDK 2,047 messages later", async () => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 2100);
    const slow = gate();
    let others = 0;
    namespace.client.createReceiver(queue, { maxAutoLockRenewalDurationInMs: 0 }).subscribe(
      {
        async processMessage({ body }) {
          if (body === 0) await slow.opened;
          else others++;
        },
        processError: async () => {},
      },
      { maxConcurrentCalls: 50 },
    );

    await eventually(() => expect(others).toBe(2047));
    await namespace.holds(queue, 53);
    expect(others).toBe(2047);
    slow.open();
    await namespace.holds(queue, 0);
  });

  it("does not stall 3,000 messages behind it, nor exceed the prefetch", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 3001);
    const slow = gate();
    const count = { received: 0, done: 0, mostHeld: 0 };
    await namespace.pump(queue, {
      concurrency: 50,
      on: { received: () => (count.mostHeld = Math.max(count.mostHeld, ++count.received - count.done)) },
      async onMessage({ body }) {
        if (body === 0) await slow.opened;
        count.done++;
      },
    });

    await eventually(() => expect(count.done).toBe(3000));
    slow.open();
    await namespace.holds(queue, 0);
    expect(count).toMatchObject({ received: 3001, done: 3001 });
    expect(count.mostHeld).toBeLessThanOrEqual(50);
  });
});

describe.concurrent("distinct messages that share an id", () => {
  const twins = ["quick", "slow"].map((body) => ({ body, messageId: "same" }));

  it("make the plain SDK stop renewing one when the other is settled", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders", { lockDuration: "PT2S" });
    await namespace.send(queue, twins);
    const receiver = namespace.client.createReceiver(queue);
    const [quick, slow] = await receiver.receiveMessages(2);

    await receiver.completeMessage(quick!);
    await sleep(3_000);

    await expect(receiver.completeMessage(slow!)).rejects.toMatchObject({ code: "MessageLockLost" });
  });

  it("each keep their own lock", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const queue = await namespace.queue("orders", { lockDuration: "PT2S" });
    await namespace.send(queue, twins);
    let deliveries = 0;
    await namespace.pump(queue, {
      concurrency: 2,
      on: { received: () => deliveries++ },
      onMessage: ({ body }) => body === "slow" && sleep(3_000),
    });

    await namespace.holds(queue, 0);
    expect(deliveries).toBe(2);
  });

  it("all run, each with a key of its own", async ({ expect }) => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    const keys: string[] = [];
    await namespace.pump(queue, {
      concurrency: 4,
      onMessage: (_, context) => keys.push(context.idempotencyKey),
    });
    await namespace.send(
      queue,
      range(20).map(() => ({ body: "same", messageId: "same" })),
    );

    await namespace.holds(queue, 0);
    expect(keys).toHaveLength(20);
    expect(new Set(keys).size).toBe(20);
  });
});
