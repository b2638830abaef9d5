import { describe, expect, it } from "vitest";
import { freezeClock, receiveOne, setUp } from "./harness.js";

const IDLE = { autoDeleteOnIdle: "PT0.1S" };

async function setUpIdling() {
  const clock = freezeClock();
  const scene = await setUp({ limits: { shortestAutoDelete: 1 } });
  /** Moves the clock on, and waits for a deletion that proves that the emulator has noticed. */
  const pass = async (milliseconds: number) => {
    await scene.admin.createQueue("witness", { autoDeleteOnIdle: `PT${milliseconds / 1000}S` });
    clock.advance(milliseconds);
    // `vi.waitFor` would move the clock too.
    while (await scene.admin.queueExists("witness"));
  };
  return { ...scene, pass, exists: (name: string) => scene.admin.queueExists(name) };
}

describe("autoDeleteOnIdle", () => {
  it("deletes a queue with its messages, once nobody has sent, peeked or updated for that long", async () => {
    const { admin, send, peek, pass, exists } = await setUpIdling();
    const queue = await admin.createQueue("n", IDLE);
    for (const use of [() => send("n", 1), () => peek("n"), () => admin.updateQueue(queue)]) {
      await pass(60);
      await use();
    }
    await pass(60);
    expect(await exists("n")).toBe(true);
    await pass(60);
    expect(await exists("n")).toBe(false);
    await expect(send("n", 2)).rejects.toMatchObject({ code: "MessagingEntityNotFound" });
  });

  it("spares one that forwards, has a scheduled message, or has a receiver waiting", async () => {
    const { admin, client, send, receiver, pass, exists } = await setUpIdling();
    await admin.createQueue("forwards", { ...IDLE, forwardTo: "q" });
    await admin.createQueue("sessions", { ...IDLE, requiresSession: true });
    for (const name of ["scheduled", "watched"]) await admin.createQueue(name, IDLE);
    await client.createSender("scheduled").scheduleMessages({ body: 1 }, new Date(Date.now() + 60_000));
    const session = await client.acceptSession("sessions", "a");
    const watcher = receiver("watched");
    await send("watched", 1);
    await new Promise((resolve) =>
      watcher.subscribe(
        { processMessage: async () => resolve(undefined), processError: async () => {} },
        { maxConcurrentCalls: 2 },
      ),
    );
    const existing = () => Promise.all(["forwards", "scheduled", "sessions", "watched"].map(exists));
    await pass(500);
    expect(await existing()).toEqual([true, true, true, true]);
    await Promise.all([session.close(), watcher.close()]);
    await pass(100);
    expect(await existing()).toEqual([true, true, false, false]);
  });

  it("deletes a subscription that is only sent to, and keeps a topic whose subscription is read", async () => {
    const { admin, send, receiver, pass } = await setUpIdling();
    await admin.createTopic("t", IDLE);
    await admin.createSubscription("t", "unread", IDLE);
    await admin.createSubscription("t", "read");
    await pass(60);
    await send("t", 1);
    await pass(60);
    expect(await admin.subscriptionExists("t", "unread")).toBe(false);
    await receiveOne(receiver("t/Subscriptions/read"));
    await pass(60);
    expect(await admin.topicExists("t")).toBe(true);
    await pass(60);
    expect(await admin.topicExists("t")).toBe(false);
  });

  it("never deletes the namesake of an entity that was deleted or refused", async () => {
    const { admin, pass, exists } = await setUpIdling();
    await admin.createQueue("n", IDLE);
    await admin.deleteQueue("n");
    await admin.createQueue("n");
    await expect(admin.createQueue("n", IDLE)).rejects.toMatchObject({ statusCode: 409 });
    await pass(500);
    expect(await exists("n")).toBe(true);
  });
});
