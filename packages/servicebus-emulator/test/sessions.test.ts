import type { ServiceBusEmulatorOptions } from "@ackord/servicebus-emulator";
import type { ServiceBusClient } from "@azure/service-bus";
import { describe, expect, it, vi } from "vitest";
import { bodies, connect, freezeClock, peekAll, receive, receiveOne, setUp } from "./harness.js";

const MANUAL = { maxAutoLockRenewalDurationInMs: 0 };
const LOST = { code: "SessionLockLost" };
const TAKEN = { code: "SessionCannotBeLocked" };

/** A body such as "a1" goes to the session "a". */
async function setUpSessions(options: ServiceBusEmulatorOptions = {}) {
  const scene = await setUp({ queues: [{ name: "q", requiresSession: true }, "plain"], ...options });
  const accept = (id?: string, client: ServiceBusClient = scene.client) =>
    id === undefined ? client.acceptNextSession("q", MANUAL) : client.acceptSession("q", id, MANUAL);
  const sendTo = (path: string, ...texts: string[]) =>
    scene.client.createSender(path).sendMessages(texts.map((body) => ({ body, sessionId: body[0] })));
  const deadLetters = (path = "q") => peekAll(scene.receiver(path, { subQueueType: "deadLetter" }));
  return { ...scene, accept, sendTo, deadLetters, send: (...texts: string[]) => sendTo("q", ...texts) };
}

describe("accepting a session", () => {
  it("gives one receiver its present and future messages, in order, until it closes", async () => {
    const { send, accept } = await setUpSessions();
    await send("a1", "b1", "a2");
    const a = await accept("a");
    await expect(accept("a")).rejects.toMatchObject(TAKEN);
    await send("b2", "a3");
    const messages = await receive(a, 3);
    expect(bodies(messages)).toEqual(["a1", "a2", "a3"]);
    await a.completeMessage(messages[0]!);
    await a.close();
    expect(await receive(await accept("a"), 2)).toMatchObject([
      { body: "a2", deliveryCount: 0 },
      { body: "a3", deliveryCount: 0 },
    ]);
  });

  it("takes the free sessions in turn, and waits for one when there is none", async () => {
    const { send, accept } = await setUpSessions();
    await send("a1", "b1");
    await (await accept()).close();
    const [b, a] = [await accept(), await accept()];
    expect([b.sessionId, a.sessionId]).toEqual(["b", "a"]);
    const waiting = accept();
    await send("a2", "c1");
    expect((await receiveOne(await waiting)).body).toBe("c1");
    const next = accept();
    await a.close();
    expect((await next).sessionId).toBe("a");
  });

  it("ends with a timeout when no session comes free, and with an error when the queue goes", async () => {
    const { emulator, accept, admin, send } = await setUpSessions();
    await send("a1");
    const held = await accept();
    await expect(accept(undefined, connect(emulator.connectionString, 1000))).rejects.toMatchObject({
      code: "ServiceTimeout",
    });
    await held.close();
    expect((await accept()).sessionId).toBe("a");
    await Promise.all([expect(accept()).rejects.toThrow(/was deleted|not be found/), admin.deleteQueue("q")]);
  });

  it("takes the empty id, and receives and deletes", async () => {
    const { client, peek } = await setUpSessions();
    await client.createSender("q").sendMessages({ body: 1, sessionId: "" });
    const receiver = await client.acceptNextSession("q", { receiveMode: "receiveAndDelete" });
    expect(await receiveOne(receiver)).toMatchObject({ sessionId: "" });
    expect(await peek()).toEqual([]);
  });

  it("refuses the wrong kind of receiver, a message with no id, and a change of kind", async () => {
    const { client, receiver, admin, peek } = await setUpSessions();
    await expect(receiveOne(receiver())).rejects.toThrow("non-sessionful message receiver");
    await expect(client.acceptNextSession("plain")).rejects.toThrow("does not require sessions");
    await expect(client.acceptSession("plain", "a")).rejects.toMatchObject(TAKEN);
    const batch = [{ body: 1, sessionId: "a" }, { body: 2 }];
    await expect(client.createSender("q").sendMessages(batch)).rejects.toThrow("SessionId was not set");
    expect(await peek()).toEqual([]);
    const changed = { ...(await admin.getQueue("plain")), requiresSession: true };
    await expect(admin.updateQueue(changed)).rejects.toThrow("RequiresSession cannot be changed");
  });
});

describe("a session's lock", () => {
  it("covers its messages while it is renewed, and tells a subscriber when it runs out", async () => {
    const clock = freezeClock();
    const queues = [{ name: "q", requiresSession: true, lockDuration: 200 }];
    const { send, accept } = await setUpSessions({ queues });
    await send("a1", "a2");
    const a = await accept("a");
    expect(+a.sessionLockedUntilUtc - Date.now()).toBeCloseTo(200, -1);
    const [first] = await receive(a, 2);
    clock.advance(150);
    expect(+(await a.renewSessionLock())).toBe(Date.now() + 200);
    clock.advance(150);
    await a.completeMessage(first!);

    const lost = new Promise((resolve) =>
      a.subscribe({ processMessage: async () => {}, processError: async ({ error }) => resolve(error) }),
    );
    await a.getSessionState();
    clock.advance(150);
    expect(await lost).toMatchObject(LOST);
    expect(await receiveOne(await accept())).toMatchObject({ body: "a2", deliveryCount: 1 });
  });

  it("serves an abandoned message next, and goes on once that is dead-lettered", async () => {
    const queues = [{ name: "q", requiresSession: true, maxDeliveryCount: 2 }];
    const { send, accept, receiver } = await setUpSessions({ queues });
    await send("a1", "a2");
    const a = await accept();
    for (const deliveryCount of [0, 1]) {
      const message = await receiveOne(a);
      expect(message).toMatchObject({ body: "a1", deliveryCount });
      await a.abandonMessage(message);
    }
    expect((await receiveOne(a)).body).toBe("a2");
    const deadLetters = receiver("q", { subQueueType: "deadLetter" });
    const dead = await receiveOne(deadLetters);
    expect(dead).toMatchObject({ sessionId: "a", deadLetterReason: "MaxDeliveryCountExceeded" });
    await deadLetters.completeMessage(dead);
  });

  it.each([
    ["expireLocks", {}, 1],
    ["detachLinks", {}, 0],
    ["dropConnections", {}, 0],
    ["dropConnections", { raisesDeliveryCount: true }, 1],
  ] as const)("ends at %s with %j", async (fault, linkLoss, deliveryCount) => {
    const { emulator, send, accept, faults } = await setUpSessions({ linkLoss, profile: "premium" });
    await send("a1");
    const a = await accept();
    const message = await receiveOne(a);
    faults[fault]("q");
    const again = await accept("a", connect(emulator.connectionString));
    expect(await receiveOne(again)).toMatchObject({ body: "a1", deliveryCount });
    await expect(a.completeMessage(message)).rejects.toMatchObject(LOST);
  });

  it("can outlive a lost connection, but never a close", async () => {
    const { emulator, accept, faults } = await setUpSessions({ linkLoss: { freesLocks: false } });
    await (await accept("a")).close();
    await accept("a");
    faults.dropConnections();
    const other = connect(emulator.connectionString);
    await expect(accept("a", other)).rejects.toMatchObject(TAKEN);
    faults.expireLocks();
    await accept("a", other);
  });

  it("holds through a throttled renewal", async () => {
    const { accept, faults } = await setUpSessions();
    const a = await accept("a");
    faults.throttleNextRenewals();
    await expect(a.renewSessionLock()).rejects.toMatchObject({ code: "ServiceBusy" });
    await a.renewSessionLock();
  });
});

describe("within a session", () => {
  it("state outlives the messages, and counts against the limits", async () => {
    const { accept, admin } = await setUpSessions();
    const a = await accept("a");
    expect(await a.getSessionState()).toBeNull();
    await a.setSessionState({ step: 2 });
    await expect(a.setSessionState(Buffer.alloc(262_145))).rejects.toMatchObject({
      code: "MessageSizeExceeded",
    });
    await a.close();
    expect(await (await accept("b")).getSessionState()).toBeNull();
    expect(await (await accept("a")).getSessionState()).toEqual({ step: 2 });
    expect((await admin.getQueueRuntimeProperties("q")).sizeInBytes).toBe('a{"step":2}'.length);
  });

  it("peeking, deferring and scheduling see that session alone", async () => {
    const { client, send, accept, peek, receiver } = await setUpSessions();
    await send("a1", "b1");
    await client
      .createSender("q")
      .scheduleMessages({ body: "a3", sessionId: "a" }, new Date(Date.now() + 3_600_000));
    const [a, b] = [await accept("a"), await accept("b")];
    expect(bodies(await peekAll(a))).toEqual(["a1", "a3"]);
    expect(bodies(await peek())).toEqual(["a1", "b1", "a3"]);

    const message = await receiveOne(a);
    const number = message.sequenceNumber!;
    await a.deferMessage(message);
    await expect(b.receiveDeferredMessages(number)).rejects.toMatchObject({ code: "MessageNotFound" });
    await expect(receiver().receiveDeferredMessages(number)).rejects.toThrow("non-sessionful");
    await a.receiveDeferredMessages(number);
    await a.close();
    const again = await accept("a");
    await again.completeMessage((await again.receiveDeferredMessages(number))[0]!);
    await client
      .createSender("q")
      .scheduleMessages({ body: "a2", sessionId: "a" }, new Date(Date.now() + 100));
    expect((await receiveOne(again)).body).toBe("a2");
    expect(bodies(await peekAll(again))).toEqual(expect.not.arrayContaining(["a1"]));
  });

  it("is listed while it has a message or a state, through any number of pages", async () => {
    const { client, accept } = await setUpSessions();
    const ids = Array.from({ length: 250 }, (_, index) => `s${index}`);
    await client.createSender("q").sendMessages(ids.map((sessionId) => ({ body: 1, sessionId })));
    await accept("empty");
    await (await accept("stateful")).setSessionState(1);
    const list = async (sessionStateUpdatedAfter?: Date) => {
      const listed = [];
      for await (const id of client.listMessageSessions("q", { sessionStateUpdatedAfter })) listed.push(id);
      return listed;
    };
    expect(await list()).toEqual([...ids, "stateful"]);
    expect(await list(new Date(0))).toEqual(["stateful"]);
    expect(await list(new Date(Date.now() + 60_000))).toEqual([]);
  });

  it("one message that expires takes the waiting ones with it, once the session has a listener", async () => {
    const { admin, client, deadLetters, peek } = await setUpSessions({ queues: [] });
    await admin.createQueue("q", { requiresSession: true, deadLetteringOnMessageExpiration: true });
    await client.createSender("q").sendMessages([
      { body: "a1", sessionId: "a" },
      { body: "b1", sessionId: "b" },
      { body: "a2", sessionId: "a", timeToLive: 50 },
    ]);
    await admin.createQueue("timer", { deadLetteringOnMessageExpiration: true });
    await client.createSender("timer").sendMessages({ body: "later", timeToLive: 60 });
    await vi.waitFor(async () => expect(await deadLetters("timer")).toHaveLength(1), 10_000);
    expect(bodies(await peek())).toEqual(["a1", "b1", "a2"]);

    await client.acceptSession("q", "a");

    await vi.waitFor(async () => expect(bodies(await deadLetters())).toEqual(["a1", "a2"]), 10_000);
    expect(bodies(await peek())).toEqual(["b1"]);
  });
});

it("a topic feeds sessions directly and by forwarding, and dead-letters what has no id", async () => {
  const topics = [{ name: "t", subscriptions: [{ name: "direct", requiresSession: true }] }];
  const { admin, client, sendTo, accept, deadLetters } = await setUpSessions({ topics });
  await admin.createSubscription("t", "forwards", { forwardTo: "q" });
  await client.createSender("t").sendMessages({ body: "no id" });
  await sendTo("t", "a1", "a2");
  expect(bodies(await receive(await client.acceptNextSession("t", "direct"), 2))).toEqual(["a1", "a2"]);
  expect(bodies(await receive(await accept(), 2))).toEqual(["a1", "a2"]);
  for (const name of ["direct", "forwards"]) {
    expect(await deadLetters(`t/Subscriptions/${name}`)).toMatchObject([
      { body: "no id", deadLetterReason: "Session id is null." },
    ]);
  }
});

it.each([
  ["q", false],
  ["q", true],
  ["t/Subscriptions/s", false],
  ["t/Subscriptions/s", true],
])("a message in a session of %s, partitioned: %s, can be settled in every way", async (path, split) => {
  const { client, sendTo, receiver } = await setUpSessions({
    profile: "standard",
    queues: [{ name: "q", requiresSession: true, enablePartitioning: split }],
    topics: [{ name: "t", enablePartitioning: split, subscriptions: [{ name: "s", requiresSession: true }] }],
  });
  const target = path[0]!;
  const sender = client.createSender(target);
  const later = new Date(Date.now() + 3_600_000);
  await sender.cancelScheduledMessages(await sender.scheduleMessages({ body: 0, sessionId: "a" }, later));
  await sendTo(target, "a1");
  const session = await client.acceptNextSession(path);
  await session.abandonMessage(await receiveOne(session), { abandoned: 1 });
  const message = await receiveOne(session);
  await session.deferMessage(message, { deferred: 1 });
  const deferred = async () => (await session.receiveDeferredMessages(message.sequenceNumber!))[0]!;
  await session.abandonMessage(await deferred(), { abandoned: 2 });
  await session.deferMessage(await deferred());
  expect(await peekAll(session)).toMatchObject([{ state: "deferred", deliveryCount: 4 }]);
  await session.deadLetterMessage(await deferred(), {
    deadLetterReason: "r",
    deadLetterErrorDescription: "d",
  });
  expect(await peekAll(session)).toEqual([]);

  const deadLetters = receiver(path, { subQueueType: "deadLetter" });
  const dead = await receiveOne(deadLetters);
  expect(dead).toMatchObject({ deadLetterReason: "r", applicationProperties: { abandoned: 2, deferred: 1 } });
  await deadLetters.deferMessage(dead);
  await deadLetters.completeMessage((await deadLetters.receiveDeferredMessages(dead.sequenceNumber!))[0]!);
  expect(await peekAll(deadLetters)).toEqual([]);
});
