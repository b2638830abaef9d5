import { once } from "node:events";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusClient } from "@azure/service-bus";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { bodies, connect, freezeClock, peekAll, receive, receiveOne, setUp } from "./harness.js";
import { connectRhea } from "./rhea-client.js";

const BUSY = { code: "ServiceBusy" };
const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

describe("a profile", () => {
  it("keeps a closed receiver's locks, to be renewed and settled through the management link", async () => {
    const { send, receiver, peek } = await setUp({ profile: "premium" });
    await send("q", "held", "next");
    const first = receiver();
    const held = await receiveOne(first);
    await first.close();
    const second = receiver("q", { receiveMode: "receiveAndDelete" });
    expect((await receiveOne(second)).body).toBe("next");
    await receiver().renewMessageLock(held);
    await receiver().completeMessage(held);
    expect(await peek()).toEqual([]);
  });

  it.each([
    ["standard", { maxMessageSizeInKilobytes: 1024 }, "only on the Premium tier"],
    ["standard", { maxSizeInMegabytes: 10_240 }, "one of 1024, 2048"],
    [undefined, { maxMessageSizeInKilobytes: 1023 }, "must be between 1024 and 102400"],
    ["premium", { maxMessageSizeInKilobytes: 1023 }, "must be between 1024 and 102400"],
    ["premium", { maxMessageSizeInKilobytes: 102_401 }, "must be between 1024 and 102400"],
    ["premium", { enablePartitioning: true }, "does not support partitioning"],
    ["microsoft-emulator", { maxDeliveryCount: 11 }, "from 1 to 10."],
    ["microsoft-emulator", { defaultMessageTimeToLive: "PT2H" }, "at most 60 minutes"],
  ] as const)("%s refuses %j, and takes back what it describes", async (profile, options, problem) => {
    const { admin } = await setUp({ profile });
    await expect(admin.createQueue("n", options)).rejects.toThrow(problem);
    await admin.updateQueue(await admin.getQueue("q"));
  });

  it("premium takes messages of 1 MiB, and says what it is", async () => {
    const { send, admin } = await setUp({ profile: "premium" });
    await send("q", Buffer.alloc(1_000_000));
    expect(await admin.getNamespaceProperties()).toMatchObject({
      messagingSku: "Premium",
      messagingUnits: 1,
    });
  });

  it("microsoft-emulator has an admin port, 50 entities and 10 connections", async () => {
    const queues = numbers(50).map((index) => `q${index}`);
    const { emulator, admin } = await setUp({ profile: "microsoft-emulator", queues });
    await expect(admin.createTopic("t")).rejects.toThrow("the limit is 50");
    await expect(admin.createQueue("q0")).rejects.toMatchObject({ statusCode: 409 });
    await expect(fetch(`http://127.0.0.1:${emulator.port}/q0`)).rejects.toThrow("fetch failed");

    const send = (client: ServiceBusClient) => client.createSender("q0").sendMessages({ body: 1 });
    const clients = numbers(10).map(() => connect(emulator.connectionString));
    await Promise.all(clients.map(send));
    await expect(send(connect(emulator.connectionString))).rejects.toThrow("ConnectionsQuotaExceeded");
    await clients[0]!.close();
    await send(connect(emulator.connectionString));
    expect(emulator.stats).toMatchObject({ connections: 10, peakConnections: 10, totalConnections: 11 });
  });

  it("frees the first port if the admin port is taken", async () => {
    await using other = await startServiceBusEmulator();
    const first = await startServiceBusEmulator();
    const { port } = first;
    await first.close();
    await expect(startServiceBusEmulator({ port, adminPort: other.port })).rejects.toThrow("EADDRINUSE");
    await using again = await startServiceBusEmulator({ port });
    expect(again.adminPort).toBe(port);
  });
});

describe("throttling", () => {
  it("refuses everything once a second's credits are spent, and holds deliveries until the next", async () => {
    const clock = freezeClock();
    const { send, receiver, admin, emulator } = await setUp({ profile: "standard" });
    await send("q", ...numbers(1000));
    await Promise.all([
      expect(send("q", "refused")).rejects.toMatchObject(BUSY),
      expect(admin.getQueue("q")).rejects.toMatchObject({ statusCode: 503 }),
    ]);
    const from = receiver();
    expect(await from.receiveMessages(1, { maxWaitTimeInMs: 100 })).toEqual([]);
    const receiving = receiveOne(from);
    clock.advance(1000);
    expect((await receiving).body).toBe(0);
    expect(await admin.getQueueRuntimeProperties("q")).toMatchObject({ activeMessageCount: 1000 });
    expect(emulator.stats).toMatchObject({ throttled: 2, adminRequests: { GET: 2, PUT: 0, DELETE: 0 } });
  });

  it("strikes receives, renewals and settlements on demand, and costs no lock", async () => {
    const { send, receiver, faults, peek } = await setUp();
    await send("q", 1);
    const from = receiver();
    faults.throttleNextReceives(2);
    await expect(peek()).rejects.toMatchObject(BUSY);
    await expect(receiveOne(from)).rejects.toMatchObject(BUSY);
    const message = await receiveOne(from);
    expect(message.deliveryCount).toBe(0);
    faults.throttleNextRenewals();
    await expect(from.renewMessageLock(message)).rejects.toMatchObject(BUSY);
    faults.throttleNextSettlements();
    await expect(from.completeMessage(message)).rejects.toMatchObject(BUSY);
    expect(await peek()).toHaveLength(1);
    await receiver().renewMessageLock({ ...message, delivery: {} } as typeof message);
  });
});

describe("limits", () => {
  it("close a connection that has no link but $cbs, and detach an idle sender", async () => {
    const clock = freezeClock();
    const { emulator } = await setUp({ limits: { idleConnection: 20, idleLink: 50 } });
    const { connection } = await connectRhea(emulator.port);
    clock.advance(50);
    const [{ sender }] = await once(connection, "sender_close");
    expect(sender.error.description).toContain("IdleTimerExpired");
    clock.advance(100);
    await once(connection, "connection_close");
    expect(connection.error).toMatchObject({ condition: "amqp:connection:forced" });
  });

  it("detach a receiver with too many unsettled deliveries", async () => {
    const { send, receiver } = await setUp({ limits: { unsettledPerLink: 3 } });
    await send("q", 1, 2, 3, 4);
    const from = receiver();
    await receive(from, 3);
    await expect(receiveOne(from)).rejects.toThrow("limit of 3 unsettled deliveries");
  });

  it("count the receivers of all a topic's subscriptions", async () => {
    const topics = [{ name: "t", subscriptions: ["a", "b"] }];
    const { send, receiver } = await setUp({ topics, limits: { receiversPerEntity: 1 } });
    await send("t", 1);
    const first = receiver("t/Subscriptions/a");
    await receiveOne(first);
    await expect(receiveOne(receiver("t/Subscriptions/b"))).rejects.toMatchObject(BUSY);
    await first.close();
    await receiveOne(receiver("t/Subscriptions/b"));
  });

  it("refuse admin headers over 16 KiB", async () => {
    const { emulator } = await setUp();
    const token = `Bearer ${"x".repeat(10_000)}`;
    const get = (headers: Record<string, string>) =>
      fetch(`http://127.0.0.1:${emulator.port}/q`, { headers });
    expect((await get({ authorization: token })).status).toBe(200);
    expect((await get({ authorization: token, ServiceBusSupplementaryAuthorization: token })).status).toBe(
      400,
    );
  });
});

describe("a partitioned entity", () => {
  it.each([undefined, "standard"] as const)(
    "has sixteen times its size, under the profile %s",
    async (profile) => {
      const { admin } = await setUp({ profile });
      const queue = await admin.createQueue("n", { enablePartitioning: true });
      expect(queue.maxSizeInMegabytes).toBe(16_384);
      expect((await admin.updateQueue(queue)).maxSizeInMegabytes).toBe(16_384);
      expect((await admin.updateQueue({ ...queue, maxSizeInMegabytes: 2048 })).maxSizeInMegabytes).toBe(
        32_768,
      );
      expect((await admin.createTopic("t", { enablePartitioning: true })).maxSizeInMegabytes).toBe(16_384);
    },
  );

  it("peeks one partition at a time, so that a cursor misses messages, and delivers them all", async () => {
    const { send, receiver } = await setUp({
      profile: "standard",
      queues: [{ name: "q", enablePartitioning: true }],
    });
    await send("q", ...numbers(40));
    expect((await peekAll(receiver())).length).toBeLessThan(40);
    const messages = await receive(receiver(), 40);
    expect(bodies(messages)).toEqual(numbers(40));
    expect(new Set(messages.map((each) => each.sequenceNumber!.shiftRight(48).toNumber())).size).toBe(16);
  });

  it("holds sends while it fails over, and stores even those whose sender gave up", async () => {
    const { emulator, faults, send, peek, admin } = await setUp();
    const hasty = connect(emulator.connectionString, 1000).createSender("q");
    await hasty.sendMessages({ body: "before" });
    faults.failOver("q");
    const patient = send("q", "patient");
    await expect(hasty.sendMessages({ body: "hasty" })).rejects.toMatchObject({ code: "ServiceTimeout" });
    expect(await admin.getQueueRuntimeProperties("q")).toMatchObject({ activeMessageCount: 1 });
    faults.failOver("q", 0);
    await patient;
    expect(new Set(bodies(await peek()))).toEqual(new Set(["before", "hasty", "patient"]));
  });
});

describe("a client", () => {
  it("gets first-acquirer back as it was sent, and can peek without the body", async () => {
    const { client, receiver } = await setUp();
    const sent = [true, false, undefined];
    await client
      .createSender("q")
      .sendMessages(
        sent.map((firstAcquirer) => ({ body: "text", bodyType: "data", header: { firstAcquirer } })),
      );
    const options = { omitMessageBody: true, fromSequenceNumber: undefined };
    expect(bodies(await receiver().peekMessages(1, options))).toEqual([undefined]);
    const messages = await receive(receiver(), 3);
    expect(messages.map((each) => each._rawAmqpMessage.header!.firstAcquirer)).toEqual(sent);
    expect(messages[0]!.body).toBe("text");
  });

  it("is told the address of a missing entity, and can tell that from a lost link", async () => {
    const { emulator, client, send, faults } = await setUp();
    await expect(send("missing", 1)).rejects.toThrow(
      `'sb://${client.fullyQualifiedNamespace}/missing' could not`,
    );
    expect(emulator.stats.notFound).toBe(1);
    const sender = client.createSender("q");
    faults.loseNextLinks();
    await expect(sender.sendMessages({ body: 1 })).rejects.toMatchObject({
      code: "ServiceCommunicationProblem",
    });
    await sender.sendMessages({ body: 1 });
    faults.loseNextLinks();
    await expect(sender.sendMessages({ body: 2 })).rejects.toMatchObject({
      code: "ServiceCommunicationProblem",
    });
  });

  it("reaches one entity with a signature for it", async () => {
    const { emulator } = await setUp({ queues: ["q", "q2"] });
    const client = connect(emulator.signatureFor("q"));
    await client.createSender("q").sendMessages({ body: 1 });
    expect(await peekAll(client.createReceiver("q"))).toHaveLength(1);
    await expect(client.createSender("q2").sendMessages({ body: 1 })).rejects.toThrow("InvalidAudience");
  });

  it("speaks AMQP over WebSockets", async () => {
    const { emulator } = await setUp();
    class WithoutTls extends WebSocket {
      constructor(_url: string, protocols: string[]) {
        super(emulator.webSocketUrl, protocols);
      }
    }
    const client = new ServiceBusClient(emulator.connectionString, {
      webSocketOptions: { webSocket: WithoutTls },
    });
    onTestFinished(() => client.close());
    const body = Buffer.alloc(200_000, 0xff);
    await client.createSender("q").sendMessages({ body });
    expect(body.equals((await receiveOne(client.createReceiver("q"))).body)).toBe(true);
    await client.close();
    await vi.waitFor(() => expect(emulator.stats).toMatchObject({ connections: 0, totalConnections: 1 }));
  });
});
