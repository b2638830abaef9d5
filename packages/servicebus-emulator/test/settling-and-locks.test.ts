import { describe, expect, it } from "vitest";
import { bodies, peekAll, receive, receiveOne, sequenceNumber, setUp } from "./harness.js";

const LOCK_LOST = { code: "MessageLockLost" };

describe.each(["its link", "the management node"])("settling a message through %s", (route) => {
  async function locked() {
    const kit = await setUp({ linkLoss: { freesLocks: false } });
    await kit.send("q", "a");
    const receiver = kit.receiver();
    const message = await receiveOne(receiver);
    if (route !== "its link") {
      kit.faults.detachLinks("q");
      await expect.poll(() => message.delivery.link.is_open()).toBe(false);
    }
    return { ...kit, holder: receiver, message };
  }

  it("completes", async () => {
    const { holder, message, peek } = await locked();
    expect(message.deliveryCount).toBe(0);
    await holder.completeMessage(message);
    expect(await peek()).toEqual([]);
  });

  it("abandons, raising the count and setting properties", async () => {
    const { holder, message, receiver } = await locked();
    await holder.abandonMessage(message, { attempt: 1 });
    const again = await receiveOne(receiver());
    expect(again).toMatchObject({ deliveryCount: 1, applicationProperties: { attempt: 1 } });
    expect(again.sequenceNumber).toEqual(message.sequenceNumber);
    expect(again.lockToken).not.toBe(message.lockToken);
  });

  it("defers", async () => {
    const { holder, message, peek } = await locked();
    await holder.deferMessage(message, { why: "early" });
    expect(await peek()).toMatchObject([
      { state: "deferred", deliveryCount: 1, applicationProperties: { why: "early" } },
    ]);
  });

  it("dead-letters with a reason", async () => {
    const { holder, message, peek } = await locked();
    const reason = { deadLetterReason: "bad", deadLetterErrorDescription: "very" };
    await holder.deadLetterMessage(message, { ...reason, extra: true });
    expect(await peek()).toEqual([]);
    expect(await peek("q/$DeadLetterQueue")).toMatchObject([
      {
        ...reason,
        body: "a",
        sequenceNumber: message.sequenceNumber,
        applicationProperties: { extra: true },
      },
    ]);
  });

  it("fails once the lock is lost", async () => {
    const { holder, message, faults, peek } = await locked();
    faults.expireLocks();
    await expect(holder.renewMessageLock(message)).rejects.toMatchObject(LOCK_LOST);
    await expect(holder.completeMessage(message)).rejects.toMatchObject(LOCK_LOST);
    expect(await peek()).toMatchObject([{ deliveryCount: 1 }]);
  });
});

describe("locks", () => {
  it("expire by themselves, and not early", async () => {
    const { send, receiver } = await setUp({ queues: [{ name: "q", lockDuration: "300ms" }] });
    await send("q", "a");
    const holder = receiver();
    const first = await receiveOne(holder);
    const second = await receiveOne(receiver());
    expect(Date.now()).toBeGreaterThanOrEqual(+first.lockedUntilUtc!);
    expect(second.deliveryCount).toBe(1);
    await expect(holder.completeMessage(first)).rejects.toMatchObject(LOCK_LOST);
  });

  it("outlast their first term when renewed", async () => {
    const { send, receiver, peek } = await setUp({ queues: [{ name: "q", lockDuration: "1.5s" }] });
    await send("q", "a");
    const holder = receiver();
    const message = await receiveOne(holder);
    const firstTerm = +message.lockedUntilUtc!;
    await expect
      .poll(async () => +(await holder.renewMessageLock(message)), { timeout: 10_000 })
      .toBeGreaterThan(firstTerm + 1600);
    await holder.completeMessage(message);
    expect(await peek()).toEqual([]);
  });

  it("cover only as many messages as there is credit for", async () => {
    const { send, receiver } = await setUp();
    await send("q", 1, 2, 3, 4);
    expect(bodies(await receive(receiver(), 2))).toEqual([1, 2]);
    expect(bodies(await receive(receiver(), 2))).toEqual([3, 4]);
  });

  it("are not given to credit that was drained", async () => {
    const { send, receiver } = await setUp();
    expect(await receiver().receiveMessages(5, { maxWaitTimeInMs: 50 })).toEqual([]);
    await send("q", 1);
    expect(await receiveOne(receiver())).toMatchObject({ body: 1, deliveryCount: 0 });
  });

  it("get an answer each when a lost one and a held one are settled together", async () => {
    const { send, receiver, faults } = await setUp();
    await send("q", "a");
    const holder = receiver();
    const stale = await receiveOne(holder);
    faults.expireLocks();
    const fresh = await receiveOne(holder);
    const results = await Promise.allSettled([holder.completeMessage(stale), holder.completeMessage(fresh)]);
    expect(results).toMatchObject([{ reason: LOCK_LOST }, { status: "fulfilled" }]);
  });

  it("return their messages to the places they had", async () => {
    const { send, receiver } = await setUp();
    await send("q", 1, 2, 3, 4);
    const holder = receiver();
    const [one, , three] = await receive(holder, 3);
    await holder.abandonMessage(three!);
    await holder.abandonMessage(one!);
    expect(bodies(await receive(holder, 3))).toEqual([1, 3, 4]);
  });

  it("are lost when the entity is edited", async () => {
    const { send, receiver, admin } = await setUp();
    await send("q", "a");
    const holder = receiver();
    const message = await receiveOne(holder);
    await admin.updateQueue({ ...(await admin.getQueue("q")), maxDeliveryCount: 5 });
    await expect(holder.completeMessage(message)).rejects.toMatchObject(LOCK_LOST);
  });

  it("are not taken by receive-and-delete", async () => {
    const { send, receiver, peek } = await setUp();
    await send("q", 1, 2, 3);
    expect(bodies(await receive(receiver("q", { receiveMode: "receiveAndDelete" }), 2))).toEqual([1, 2]);
    expect(bodies(await peek())).toEqual([3]);
  });
});

describe("the dead-letter queue", () => {
  it("takes a message after its last delivery, whether abandoned or expired", async () => {
    const { send, receiver, faults, peek } = await setUp({ queues: [{ name: "q", maxDeliveryCount: 2 }] });
    await send("q", "a");
    const holder = receiver();
    await holder.abandonMessage(await receiveOne(holder));
    await receiveOne(holder);
    faults.expireLocks();
    expect(await peek()).toEqual([]);
    expect(await peek("q/$DeadLetterQueue")).toMatchObject([
      { deadLetterReason: "MaxDeliveryCountExceeded", deliveryCount: 2 },
    ]);
  });

  it("counts no deliveries, and accepts neither sends nor dead-lettering", async () => {
    const { send, receiver } = await setUp({ queues: [{ name: "q", maxDeliveryCount: 1 }] });
    await send("q", "a");
    const holder = receiver();
    await holder.abandonMessage(await receiveOne(holder));
    const dead = receiver("q", { subQueueType: "deadLetter" });
    await dead.abandonMessage(await receiveOne(dead));
    const again = await receiveOne(dead);
    expect(again.deliveryCount).toBe(1);
    await expect(dead.deadLetterMessage(again)).rejects.toThrow("cannot be dead-lettered");
    await expect(send("q/$DeadLetterQueue", "b")).rejects.toThrow("only to a queue or a topic");
    expect(bodies(await peekAll(dead))).toEqual(["a"]);
  });

  it("is peeked in sequence order, whatever order it was filled in", async () => {
    const { send, receiver } = await setUp();
    await send("q", 1, 2, 3);
    const holder = receiver();
    for (const message of (await receive(holder, 3)).reverse()) await holder.deadLetterMessage(message);
    const dead = receiver("q", { subQueueType: "deadLetter" });
    const page = await dead.peekMessages(5, { fromSequenceNumber: sequenceNumber(2) });
    expect(bodies(page)).toEqual([2, 3]);
    expect(page[0]!.applicationProperties).toBeUndefined();
  });
});

describe("a deferred message", () => {
  it("comes only by its number, to one receiver at a time, and stays deferred when abandoned", async () => {
    const { send, receiver, peek } = await setUp();
    await send("q", "deferred", "next");
    const holder = receiver();
    const first = await receiveOne(holder);
    await holder.deferMessage(first);
    const next = await receiveOne(holder);
    expect(next.body).toBe("next");
    await holder.completeMessage(next);

    const [taken] = await holder.receiveDeferredMessages(first.sequenceNumber!);
    await expect(holder.receiveDeferredMessages(first.sequenceNumber!)).rejects.toMatchObject({
      code: "MessageNotFound",
    });
    await holder.renewMessageLock(taken!);
    await holder.abandonMessage(taken!);
    expect(await peek()).toMatchObject([{ state: "deferred", deliveryCount: 2 }]);

    const deleter = receiver("q", { receiveMode: "receiveAndDelete" });
    expect(bodies(await deleter.receiveDeferredMessages(first.sequenceNumber!))).toEqual(["deferred"]);
    expect(await peek()).toEqual([]);
  });
});
