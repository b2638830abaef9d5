import { describe, expect, it } from "vitest";
import { bodies, receive, receiveOne, setUp } from "./harness.js";

const inAnHour = () => new Date(Date.now() + 3_600_000);

describe("a message", () => {
  it.each(["alone", "in a batch"])("sent %s keeps its properties and bytes", async (how) => {
    const { client, receiver } = await setUp();
    const message = {
      body: Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 251)),
      messageId: "id",
      correlationId: 7,
      subject: "ünï",
      contentType: "application/octet-stream",
      to: "to",
      replyTo: "back",
      replyToSessionId: "rs",
      sessionId: "key",
      partitionKey: "key",
      timeToLive: 600_000,
      applicationProperties: { s: "1", i: -3, f: 0.5, big: 2 ** 40, b: false, d: new Date(9), none: null },
    };
    await client.createSender("q").sendMessages(how === "alone" ? message : [message]);
    const { body, ...rest } = message;
    const received = await receiveOne(
      receiver("q", { skipConvertingDate: true, skipParsingBodyAsJson: true }),
    );
    expect(received).toMatchObject(rest);
    expect(body.equals(received.body)).toBe(true);
  });

  it.each([
    ["value", { a: [1, "two"] }],
    ["value", null],
    ["data", null],
    ["sequence", [[1, 2], ["x"]]],
    ["data", Buffer.from([0xff])],
  ] as const)("keeps a %s body, its footer and its annotations", async (bodyType, body) => {
    const { client, receiver } = await setUp();
    const rest = { bodyType, footer: { sum: 1 }, messageAnnotations: { "x-mine": "kept" } };
    await client.createSender("q").sendMessages({ body, ...rest });
    expect(await receiveOne(receiver())).toMatchObject({ body, _rawAmqpMessage: rest });
  });

  it("gets an id if it has none, so that a receiver with default options can settle it", async () => {
    const { client, send, peek } = await setUp();
    await send("q", "a");
    const receiver = client.createReceiver("q");
    const message = await receiveOne(receiver);
    expect(message.messageId).toMatch(/^[\da-f]{32}$/);
    await receiver.completeMessage(message);
    expect(await peek()).toEqual([]);
  });

  it("starts afresh when it is received and sent again", async () => {
    const { client, send, receiver, peek } = await setUp();
    await send("q", "a");
    const holder = receiver();
    await holder.abandonMessage(await receiveOne(holder));
    const message = await receiveOne(holder);
    await client.createSender("q").sendMessages(message);
    await holder.completeMessage(message);
    const [copy] = await peek();
    expect([copy!.sequenceNumber!.toNumber(), copy!.deliveryCount, copy!.lockedUntilUtc]).toEqual([
      2,
      0,
      undefined,
    ]);
  });
});

describe("a send is refused, and nothing is stored,", () => {
  it("above the size limit, which batches know", async () => {
    const { client, peek } = await setUp({ maxMessageSize: 2048 });
    const sender = client.createSender("q");
    expect((await sender.createMessageBatch()).maxSizeInBytes).toBe(2048);
    const large = { body: Buffer.alloc(2048) };
    const tooLarge = { code: "MessageSizeExceeded" };
    await expect(sender.sendMessages(large)).rejects.toMatchObject(tooLarge);
    await expect(sender.scheduleMessages(large, inAnHour())).rejects.toMatchObject(tooLarge);
    await sender.sendMessages({ body: "small" });
    expect(bodies(await peek())).toEqual(["small"]);
  });

  it("when one message of a batch has too much in its properties, or the batch has too many", async () => {
    const { client, peek } = await setUp({ maxMessageSize: 1024 * 1024 });
    const sender = client.createSender("q");
    const long = "x".repeat(30_000);
    const withProperties = (applicationProperties: Record<string, string>) =>
      sender.sendMessages([{ body: 1 }, { body: 2, applicationProperties }]);
    await expect(withProperties({ a: long + long })).rejects.toThrow("'a' exceeds 32768 bytes");
    await expect(withProperties({ a: long, b: long, c: long })).rejects.toThrow("65536 bytes in all");
    await expect(sender.sendMessages(Array.from({ length: 4501 }, () => ({ body: 1 })))).rejects.toThrow(
      "4500",
    );
    expect(await peek()).toEqual([]);
  });

  it("when a batch spans the partitions of an entity", async () => {
    const { admin, client, peek } = await setUp();
    await admin.createQueue("split", { enablePartitioning: true, requiresDuplicateDetection: true });
    const sender = client.createSender("split");
    const batch = ["a", "b"].map((messageId) => ({ body: messageId, messageId }));
    await expect(sender.sendMessages(batch)).rejects.toThrow(
      "distinct SessionId, PartitionKey, or MessageId",
    );
    await sender.sendMessages(batch.map((message) => ({ ...message, partitionKey: "one" })));
    expect(bodies(await peek("split"))).toEqual(["a", "b"]);
  });

  it("while the queue is full", async () => {
    const { admin, send, receiver } = await setUp();
    await admin.createQueue("small", { maxSizeInMegabytes: 1 });
    const body = Buffer.alloc(250_000);
    for (let sent = 0; sent < 4; sent++) await send("small", body);
    await expect(send("small", body)).rejects.toMatchObject({ code: "QuotaExceeded" });
    await receiveOne(receiver("small", { receiveMode: "receiveAndDelete" }));
    await send("small", body);
    expect(await admin.getQueueRuntimeProperties("small")).toMatchObject({ totalMessageCount: 4 });
  });

  it("while sending is disabled, which is apart from receiving", async () => {
    const { admin, send, receiver } = await setUp();
    const disabled = { code: "MessagingEntityDisabled" };
    const queue = await admin.getQueue("q");
    await admin.updateQueue({ ...queue, status: "ReceiveDisabled" });
    await send("q", "a");
    await expect(receiveOne(receiver())).rejects.toMatchObject(disabled);
    await admin.updateQueue({ ...queue, status: "SendDisabled" });
    await expect(send("q", "b")).rejects.toMatchObject(disabled);
    expect((await receiveOne(receiver())).body).toBe("a");
  });

  it("when the entity is missing or has been deleted", async () => {
    const { admin, client, send, receiver, peek } = await setUp();
    const notFound = { code: "MessagingEntityNotFound" };
    await expect(send("missing", 1)).rejects.toMatchObject(notFound);
    await expect(receiveOne(receiver("missing"))).rejects.toMatchObject(notFound);
    await expect(peek("missing")).rejects.toMatchObject(notFound);
    const sender = client.createSender("q");
    await sender.sendMessages({ body: 1 });
    await admin.deleteQueue("q");
    await expect(sender.sendMessages({ body: 2 })).rejects.toMatchObject(notFound);
    await admin.createQueue("q");
    await sender.sendMessages({ body: 3 });
    expect(bodies(await peek())).toEqual([3]);
  });
});

describe("duplicate detection", () => {
  it("accepts and drops a repeated id: in a batch, after completion, and when scheduled", async () => {
    const { admin, client, receiver, peek } = await setUp();
    await admin.createQueue("once", { requiresDuplicateDetection: true });
    const sender = client.createSender("once");
    await sender.sendMessages([
      { body: 1, messageId: "a" },
      { body: 2, messageId: "a" },
      { body: 3 },
      { body: 4 },
    ]);
    expect(bodies(await receive(receiver("once", { receiveMode: "receiveAndDelete" }), 3))).toEqual([
      1, 3, 4,
    ]);
    await sender.sendMessages({ body: 5, messageId: "a" });
    await sender.scheduleMessages({ body: 6, messageId: "a" }, inAnHour());
    expect(await peek("once")).toEqual([]);
  });
});
