import { describe, expect, it } from "vitest";
import { bodies, receive, receiveOne, setUp } from "./harness.js";

const HOUR = 3_600_000;

describe("a scheduled message", () => {
  it("comes no earlier than its time, under a new number", async () => {
    const { client, receiver } = await setUp();
    const sender = client.createSender("q");
    await sender.scheduleMessages({ body: "warm-up" }, new Date(Date.now() + HOUR));
    const time = new Date(Date.now() + 1000);
    const [number] = await sender.scheduleMessages({ body: "a" }, time);
    const message = await receiveOne(receiver());
    expect(Date.now()).toBeGreaterThanOrEqual(+time);
    expect(message).toMatchObject({ body: "a", state: "scheduled", scheduledEnqueueTimeUtc: time });
    expect(message.sequenceNumber!.toNumber()).toBe(number!.toNumber() + 1);
  });

  it("keeps its own time inside a batch, on a topic too", async () => {
    const { client, receiver, peek } = await setUp({ topics: [{ name: "t", subscriptions: ["s"] }] });
    await client.createSender("t").sendMessages([
      { body: "next year", scheduledEnqueueTimeUtc: new Date(Date.now() + 365 * 24 * HOUR) },
      { body: "soon", scheduledEnqueueTimeUtc: new Date(Date.now() + 200) },
      { body: "overdue", scheduledEnqueueTimeUtc: new Date(0) },
    ]);
    const received = await receive(receiver("t/Subscriptions/s"), 2);
    expect(new Set(bodies(received))).toEqual(new Set(["overdue", "soon"]));
    expect(await peek("t")).toMatchObject([{ body: "next year", state: "scheduled" }]);
  });

  it("can be cancelled once", async () => {
    const { client, peek } = await setUp();
    const sender = client.createSender("q");
    const [first] = await sender.scheduleMessages([{ body: 1 }, { body: 2 }], new Date(Date.now() + HOUR));
    await sender.cancelScheduledMessages(first!);
    expect(bodies(await peek())).toEqual([2]);
    await expect(sender.cancelScheduledMessages(first!)).rejects.toMatchObject({ code: "MessageNotFound" });
  });
});

describe("time to live", () => {
  it("drops a message, or dead-letters it for good, at the shorter of the two limits", async () => {
    const { admin, client, peek } = await setUp();
    await admin.createQueue("kept", {
      defaultMessageTimeToLive: "PT1S",
      deadLetteringOnMessageExpiration: true,
    });
    await client.createSender("q").sendMessages([{ body: "brief", timeToLive: 50 }, { body: "lasting" }]);
    await client.createSender("kept").sendMessages({ body: "capped", timeToLive: HOUR });
    await expect
      .poll(() => peek("kept/$DeadLetterQueue"), { timeout: 10_000 })
      .toMatchObject([{ body: "capped", deadLetterReason: "TTLExpiredException" }]);
    expect(bodies(await peek())).toEqual(["lasting"]);
    expect(await peek("q/$DeadLetterQueue")).toEqual([]);
  });

  it("spares a locked message until it returns, and a deferred one until it is asked for", async () => {
    const { client, receiver, peek } = await setUp();
    const holder = receiver();
    const receiving = receive(holder, 3);
    await client.createSender("q").sendMessages([1, 2, 3].map((body) => ({ body, timeToLive: 1500 })));
    const [completed, abandoned, deferred] = await receiving;
    await holder.deferMessage(deferred!);
    await expect.poll(() => Date.now(), { timeout: 10_000 }).toBeGreaterThan(+deferred!.expiresAtUtc!);
    await holder.completeMessage(completed!);
    await holder.abandonMessage(abandoned!);
    expect(bodies(await peek())).toEqual([3]);
    await expect(holder.receiveDeferredMessages(deferred!.sequenceNumber!)).rejects.toMatchObject({
      code: "MessageNotFound",
    });
    expect(await peek()).toEqual([]);
  });
});

describe("a skewed clock", () => {
  it.each([
    ["1h", HOUR],
    ["-1h", -HOUR],
  ])("of %s shifts every timestamp, and leaves locks and tokens working", async (clockSkew, skew) => {
    const before = Date.now() + skew;
    const { admin, send, receiver } = await setUp({ clockSkew });
    await send("q", "a");
    const holder = receiver();
    const message = await receiveOne(holder);
    const times = [
      +message.enqueuedTimeUtc!,
      +message.lockedUntilUtc! - 60_000,
      +(await holder.renewMessageLock(message)) - 60_000,
      +(await admin.getQueueRuntimeProperties("q")).createdAt,
    ];
    expect(Math.min(...times)).toBeGreaterThanOrEqual(before);
    expect(Math.max(...times)).toBeLessThanOrEqual(Date.now() + skew);
    await holder.completeMessage(message);
  });
});
