import { defineEndpoint, PermanentError } from "@ackord/core";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { systemClock } from "@ackord/core/adapter";
import type { ParkedMessage } from "@ackord/core/adapter";
import { describe, expect, it } from "vitest";
import { anyNamespace, emulatedNamespace, eventually, range } from "./namespace.js";
import type { Namespace } from "./namespace.js";

const numbered = (count: number) => range(count).map((n) => ({ body: n, messageId: `m${n}` }));
const NEVER = new AbortController().signal;

/** For what a caller of `bus.failed` cannot time: a fault between two steps of a pass. */
function driverOn({ connectionString }: Namespace) {
  const driver = azureServiceBus({ connectionString }).createDriver({
    clock: systemClock,
    topology: "existing",
  });
  return Object.assign(driver, { [Symbol.asyncDispose]: () => driver.close(AbortSignal.abort()) });
}

describe("passes over an error queue", () => {
  it("pick a few out of thousands, and leave the rest free and uncounted", async () => {
    await using namespace = await emulatedNamespace({
      queues: ["billing", "billing.error"],
      linkLoss: { freesLocks: false },
    });
    await namespace.send("billing.error", numbered(5000));
    const failed = (await namespace.bus({ topology: "existing" })).failed("billing");

    expect(await failed.replay({ ids: ["m3", "m2600", "m4999"] })).toBe(3);

    expect((await namespace.peek("billing")).map(({ body }) => Number(body))).toEqual([3, 2600, 4999]);
    const left = await namespace.peek("billing.error");
    expect(left.filter(({ deliveryCount }) => !deliveryCount)).toHaveLength(4997);
    expect(await failed.discard({ all: true })).toBe(4997);
    expect(await namespace.peek("billing.error")).toEqual([]);
  });

  it("hold more messages than one link may leave unsettled", async () => {
    await using namespace = await emulatedNamespace({
      queues: ["billing", "billing.error"],
      limits: { unsettledPerLink: 1500 },
    });
    await namespace.send("billing.error", numbered(2000));
    const failed = (await namespace.bus({ topology: "existing" })).failed("billing");

    expect(await failed.discard({ ids: ["m1999"] })).toBe(1);
  });

  it.for(["browse", "remove"] as const)(
    "%s few large messages at a time, after many small ones",
    async (purpose) => {
      await using namespace = await emulatedNamespace({
        queues: ["billing", "billing.error"],
        maxMessageSize: 9_000_000,
      });
      await namespace.send("billing.error", numbered(340));
      const sender = namespace.client.createSender("billing.error");
      for (const _ of range(8)) await sender.sendMessages({ body: Buffer.alloc(8_000_000) });
      await using driver = driverOn(namespace);
      const reader = await driver.openParked("billing", purpose, NEVER, () => true);

      const batches: number[][] = [];
      for (let batch; (batch = await reader.next()).length > 0;) {
        batches.push(batch.map(({ message }) => message.body.length));
      }
      await reader.close();

      expect(batches.flat()).toHaveLength(348);
      expect(Math.max(...batches.map((sizes) => sizes.reduce((a, b) => a + b)))).toBeLessThan(41_000_000);
    },
  );

  it("dead-letter nothing in a queue that allows two deliveries, and keep refs stable", async () => {
    await using namespace = await anyNamespace();
    const name = await namespace.queue("billing");
    await namespace.admin.createQueue(`${name}.error`, { maxDeliveryCount: 2 });
    await namespace.send(`${name}.error`, numbered(8));
    const failed = (await namespace.bus({ topology: "existing" })).failed(name);
    const refs = (await failed.list()).map(({ ref }) => ref);

    for (const ref of refs.slice(2).reverse()) expect(await failed.discard({ refs: [ref] })).toBe(1);

    expect((await failed.list()).map(({ ref }) => ref)).toEqual(refs.slice(0, 2));
    expect(await namespace.peek(`${name}.error`, "deadLetter")).toEqual([]);
  });

  it("stop at a limit, and leave the rest of the batch free", async () => {
    await using namespace = await emulatedNamespace({
      queues: ["billing.error"],
      linkLoss: { freesLocks: false },
    });
    await namespace.send("billing.error", numbered(600));
    const failed = (await namespace.bus()).failed("billing");

    expect(await failed.discard({ all: true, limit: 5 })).toBe(5);
    expect(await failed.discard({ all: true })).toBe(595);
  });

  it("end, though replayed messages are parked again", async () => {
    await using namespace = await anyNamespace();
    const name = namespace.name("billing");
    const billing = defineEndpoint(name).otherwise(() => Promise.reject(new PermanentError("no")));
    const bus = await namespace.bus({ endpoints: [billing] });
    await namespace.send(`${name}.error`, numbered(600));

    expect(await bus.failed(name).replay()).toBe(600);

    await namespace.holds(name, 0);
    await namespace.holds(`${name}.error`, 600);
  });

  it("leave out of a browse what is parked after it began", async () => {
    await using namespace = await emulatedNamespace({ queues: ["billing.error"] });
    await namespace.send("billing.error", numbered(300));
    const ids = [];

    for await (const { id } of (await namespace.bus()).failed("billing").browse()) {
      if (ids.push(id) === 1) await namespace.sendNumbers("billing.error", 10);
    }

    expect(ids).toEqual(numbered(300).map(({ messageId }) => messageId));
  });

  it("name an error queue that is missing", async () => {
    await using namespace = await emulatedNamespace();

    await expect((await namespace.bus()).failed("billing").list()).rejects.toThrow(
      'the queue "billing.error" does not exist',
    );
  });
});

describe.concurrent("trouble during a pass", () => {
  it("locks run out: each message comes once, and a late removal still happens", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing.error"] });
    await namespace.send("billing.error", numbered(600));
    await using driver = driverOn(namespace);
    const reader = await driver.openParked("billing", "remove", NEVER, () => true);
    const seen: number[] = [];

    for (let batch: readonly ParkedMessage[]; (batch = await reader.next()).length > 0;) {
      if (seen.length === 0 || seen.length + batch.length === 600) namespace.faults.expireLocks();
      seen.push(...batch.map(({ message }) => Number(message.body)));
      await Promise.all(
        batch.map(async (parked) => Number(parked.message.body) % 2 === 0 && parked.remove()),
      );
    }
    await reader.close();

    expect(seen.toSorted((a, b) => a - b)).toEqual(range(600));
    const left = await namespace.peek("billing.error");
    expect(left.map(({ body }) => Number(body))).toEqual(range(600).filter((n) => n % 2 === 1));
  });

  it("the process is killed again and again: every message can still be replayed", async ({ expect }) => {
    await using namespace = await emulatedNamespace({
      queues: ["billing", { name: "billing.error", maxDeliveryCount: 2 }],
      linkLoss: { freesLocks: false },
    });
    await namespace.send("billing.error", numbered(5));
    const failed = (await namespace.bus()).failed("billing");
    const refs = (await failed.list()).map(({ ref }) => ref);

    for (const _ of range(3)) {
      {
        await using driver = driverOn(namespace);
        const reader = await driver.openParked("billing", "remove", NEVER, () => true);
        for (let taken = 0; taken < 5;) taken += (await reader.next()).length;
      }
      namespace.faults.expireLocks();
    }

    expect((await failed.list()).map(({ ref }) => ref)).toEqual(refs);
    expect(await failed.replay()).toBe(5);
  });

  it("another reader holds a lock: the pass says so, and does not report a short count", async ({
    expect,
  }) => {
    await using namespace = await emulatedNamespace({ queues: ["billing.error"] });
    await namespace.send("billing.error", numbered(3));
    await namespace.receiver("billing.error").receiveMessages(1);
    const failed = (await namespace.bus({}, { operationTimeout: "2s" })).failed("billing");

    await expect(failed.discard({ all: true })).rejects.toThrow("Cannot reach 1 of the parked messages");
    expect(await failed.list()).toMatchObject([{ id: "m0" }]);
  });
});

describe("the broker's dead letters", () => {
  it("are read from an existing queue and subscription, and replayed to the queue", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("billing");
    await namespace.admin.createQueue(`${queue}.error`);
    const source = await namespace.subscription("sales", "billing");
    for (const [target, from] of [
      [queue, queue],
      [source.topic, source],
    ] as const) {
      await namespace.send(target, [{ body: 1, messageId: target }]);
      const receiver = namespace.receiver(from);
      const [message] = await receiver.receiveMessages(1);
      await receiver.deadLetterMessage(message!, {
        deadLetterReason: "Old",
        deadLetterErrorDescription: "why",
      });
    }
    const bus = await namespace.bus({}, { endpoints: { [queue]: { subscriptions: [source] } } });

    const error = { name: "Old", message: "why" };
    expect(await bus.failed(queue).list()).toMatchObject([
      { id: queue, error },
      { id: source.topic, error },
    ]);
    expect(await bus.failed(queue).replay()).toBe(2);

    expect((await namespace.peek(queue)).map(({ deadLetterReason }) => deadLetterReason)).toEqual([
      undefined,
      undefined,
    ]);
    expect(await namespace.peek(source)).toEqual([]);
    expect(await bus.failed(queue).list()).toEqual([]);
  });

  it("are forwarded to the error queue from a queue that Ackord created", async () => {
    await using namespace = await emulatedNamespace();
    const bus = await namespace.bus({ endpoints: [defineEndpoint("billing").otherwise(() => {})] });
    await bus.close();
    await namespace.sendNumbers("billing", 1);
    const receiver = namespace.receiver("billing");
    const [message] = await receiver.receiveMessages(1);
    await receiver.deadLetterMessage(message!, {
      deadLetterReason: "Gave up",
      deadLetterErrorDescription: "why",
    });

    const failed = (await namespace.bus()).failed("billing");
    await eventually(async () => expect(await failed.list()).toMatchObject([{ error: { name: "Gave up" } }]));
  });
});
