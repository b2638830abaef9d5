import { PublishError } from "@ackord/core";
import { ConfirmationPublisher, type ConfirmationPublisherOptions } from "@ackord/rabbitmq";
import { expect, onTestFinished, test } from "vitest";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../../../tools/rabbitmq/test-broker.js";
import { failureOf, openConnection, plainClient, times } from "./plain-amqp.js";

const body = Buffer.from("hello");

async function setUp(options?: ConfirmationPublisherOptions, url = rabbitUrl) {
  const plain = await plainClient();
  const connection = await openConnection(url);
  const publisher = await ConfirmationPublisher.create(connection, options);
  onTestFinished(() => publisher.close());
  return { plain, connection, publisher, queue: await plain.queue() };
}

describeOnRabbit("ConfirmationPublisher", () => {
  test("resolves with the context, and marks only mandatory messages", async () => {
    const { plain, publisher, queue } = await setUp();
    const context = { order: 7 };
    const options = Object.freeze({
      mandatory: true,
      context,
      messageId: "m",
      headers: Object.freeze({ a: 1 }),
    });
    expect(await publisher.publish("", queue, body, options)).toBe(context);
    await publisher.publish("", queue, body, { persistent: false });
    const [first, second] = [await plain.take(queue), await plain.take(queue)];
    expect(first.properties).toMatchObject({ messageId: "m", deliveryMode: 2 });
    expect(first.properties.headers).toEqual({ a: 1, "x-seq-no": 1 });
    expect([second.properties.headers, second.properties.deliveryMode]).toEqual([{}, 1]);
  });

  test("thousands that share a message id, every seventh unroutable, each get their own answer", async () => {
    const { plain, publisher, queue } = await setUp();
    const answers = await Promise.all(
      times(5_000, (n) =>
        publisher
          .publish("", n % 7 === 0 ? "nowhere" : queue, Buffer.from(`${n}`), {
            mandatory: true,
            messageId: "same",
            context: n,
          })
          .catch(
            (error) => `${error.outcome} ${error.context} ${error.returned.body} ${error.sequenceNumber}`,
          ),
      ),
    );
    expect(answers).toEqual(times(5_000, (n) => (n % 7 === 0 ? `unroutable ${n} ${n} ${n + 1}` : n)));
    expect(await plain.count(queue)).toBe(5_000 - 715);
  });

  test("a return is described, whatever x-seq-no the caller passed", async () => {
    const { publisher } = await setUp();
    const options = { mandatory: true, type: "t", headers: { "x-seq-no": 99 } };
    const error = await failureOf(publisher.publish("amq.direct", "nowhere", body, options));
    expect(error).toBeInstanceOf(PublishError);
    expect(error.returned).toMatchObject({
      replyCode: 312,
      replyText: "NO_ROUTE",
      exchange: "amq.direct",
      routingKey: "nowhere",
      properties: { type: "t" },
      body,
    });
  });

  test("confirms and nacks that come out of order reach their own publishes", async () => {
    const { plain, publisher, queue } = await setUp();
    const slow = await plain.queue({ arguments: { "x-queue-type": "quorum" } });
    const full = await plain.queue({ maxLength: 0, overflow: "reject-publish" });
    const targets = [slow, full, "nowhere", queue];
    const order: number[] = [];
    const answers = await Promise.all(
      times(400, (n) =>
        publisher
          .publish("", targets[n % 4]!, body, { context: n })
          .catch((error) => `${error.outcome} ${error.context}`)
          .finally(() => order.push(n)),
      ),
    );
    expect(answers).toEqual(times(400, (n) => (n % 4 === 1 ? `rejected ${n}` : n)));
    expect(order).not.toEqual(times(400, (n) => n));
  });

  test("one publish to a missing exchange among 100 fails alone, and works once it exists", async () => {
    const { plain, publisher, queue } = await setUp();
    const missing = uniqueName("missing");
    const results = await Promise.allSettled(
      times(100, (n) => publisher.publish(n === 10 ? missing : "", queue, body)),
    );
    expect(results.filter(({ status }) => status === "rejected")).toHaveLength(1);
    expect(results[10]).toMatchObject({
      reason: { outcome: "unroutable", message: expect.stringContaining(missing) },
    });
    expect(await plain.count(queue)).toBe(99);
    await plain.channel.assertExchange(missing, "fanout");
    await publisher.publish(missing, "", body);
    await plain.channel.deleteExchange(missing);
  });

  test("an exchange deleted after its check costs the channel, which reopens", async () => {
    const { plain, publisher, queue } = await setUp();
    const exchange = await plain.exchange("fanout");
    await publisher.publish(exchange, "", body);
    await plain.channel.deleteExchange(exchange);
    expect(await failureOf(publisher.publish(exchange, "", body))).toMatchObject({ outcome: "unroutable" });
    await publisher.publish("", queue, body);
    expect(await plain.count(queue)).toBe(1);
  });

  test("each bad message is not-sent, names its field, and hurts no neighbour", async () => {
    const { plain, publisher, queue } = await setUp({ maxMessageSize: 1_000 });
    const cycle: Record<string, unknown> = {};
    cycle["self"] = cycle;
    const withOptions = (options: object) => publisher.publish("", queue, body, options);
    const cases: [string, () => Promise<unknown>][] = [
      ['"ratio" holds NaN', () => withOptions({ headers: { ratio: NaN } })],
      ['"deep" holds Infinity', () => withOptions({ headers: { deep: { list: [Infinity] } } })],
      ['"typed"', () => withOptions({ headers: { typed: { "!": "float", value: 1e300 } } })],
      ['"count" holds a bigint', () => withOptions({ headers: { count: 1n } })],
      ['"at" holds a Date', () => withOptions({ headers: { at: new Date() } })],
      ['"big"', () => withOptions({ headers: { big: "x".repeat(70_000) } })],
      ['"cycle"', () => withOptions({ headers: { cycle } })],
      ['"CC"', () => withOptions({ headers: { CC: "other" } })],
      ["Unknown type", () => withOptions({ headers: { odd: { "!": "nonsense", value: 1 } } })],
      ["headers", () => withOptions({ headers: new Map([["a", "b"]]) })],
      ["expiration", () => withOptions({ expiration: 1.5 })],
      ["expiration", () => withOptions({ expiration: "-1" })],
      ["priority", () => withOptions({ priority: 256 })],
      ["messageId", () => withOptions({ messageId: 7 })],
      ["replyTo", () => withOptions({ replyTo: "amq.rabbitmq.reply-to" })],
      ["user_id", () => withOptions({ userId: "somebody-else" })],
      ["timeout", () => withOptions({ timeout: "soon" })],
      ['"manditory"', () => withOptions({ manditory: true })],
      ["aborted", () => withOptions({ signal: AbortSignal.abort() })],
      ["routingKey has 300 bytes", () => publisher.publish("", "k".repeat(300), body)],
      ["maxMessageSize", () => publisher.publish("", queue, Buffer.alloc(1_001))],
      ["Buffer", () => publisher.publish("", queue, "text" as never)],
    ];
    await Promise.all(
      cases.map(async ([cause, publish]) => {
        const [, error] = await Promise.all([withOptions({ mandatory: true }), failureOf(publish())]);
        expect(error).toMatchObject({ outcome: "not-sent", message: expect.stringContaining(cause) });
      }),
    );
    await withOptions({ userId: decodeURIComponent(new URL(rabbitUrl).username) || "guest" });
    expect(await plain.count(queue)).toBe(cases.length + 1);
  });

  test("headers beyond a lowered frame size do not cost the connection", async () => {
    const url = new URL(rabbitUrl);
    url.searchParams.set("frameMax", "8192");
    const { publisher, queue } = await setUp({}, url.href);
    const error = await failureOf(
      publisher.publish("", queue, body, { headers: { big: "x".repeat(9_000) } }),
    );
    expect(error).toMatchObject({ outcome: "not-sent", message: expect.stringContaining('"big"') });
    await publisher.publish("", queue, Buffer.alloc(20_000), { headers: { big: "x".repeat(5_000) } });
  });

  test("keeps to its window and its order, and options that the caller reuses stay as they were", async () => {
    const { plain, publisher, queue } = await setUp({ maxOutstanding: 5 });
    const options = { messageId: "", headers: {} as Record<string, number> };
    for (let n = 0; n < 40; n++) {
      options.messageId = `${n}`;
      options.headers = Object.assign(options.headers, { [`h${n}`]: n, [`h${n - 1}`]: undefined });
      void publisher.publish("", queue, body, options);
    }
    expect(publisher.outstanding).toBe(5);
    await publisher.flush();
    expect(publisher.outstanding).toBe(0);
    for (let n = 0; n < 40; n++) {
      const { properties } = await plain.take(queue);
      expect([properties.messageId, properties.headers]).toEqual([`${n}`, { [`h${n}`]: n }]);
    }
  });

  test("close flushes, refuses more, and leaves the connection open", async () => {
    const { connection, publisher, queue } = await setUp({ maxOutstanding: 10 });
    const published = Promise.all(times(100, () => publisher.publish("", queue, body)));
    await publisher[Symbol.asyncDispose]();
    await published;
    expect(await failureOf(publisher.publish("", queue, body))).toMatchObject({ outcome: "not-sent" });
    expect((await (await connection.createChannel()).checkQueue(queue)).messageCount).toBe(100);
  });

  test("many publishers share a connection and its listeners", async () => {
    const { connection, queue } = await setUp();
    const listeners = () =>
      (connection.connection as unknown as NodeJS.EventEmitter).listenerCount("blocked");
    const before = listeners();
    const publishers = await Promise.all(times(20, () => ConfirmationPublisher.create(connection)));
    await Promise.all(publishers.map((publisher) => publisher.publish("", queue, body)));
    expect(listeners()).toBe(before);
    await Promise.all(publishers.map((publisher) => publisher.close()));
  });

  test("a bad option or connection is named", async () => {
    const connection = await openConnection();
    await expect(ConfirmationPublisher.create(connection, { maxOutstanding: 0 })).rejects.toThrow(
      "maxOutstanding",
    );
    await expect(ConfirmationPublisher.create(connection, { window: 1 } as never)).rejects.toThrow("window");
    await expect(ConfirmationPublisher.create(undefined as never)).rejects.toThrow("amqplib connection");
  });
});
