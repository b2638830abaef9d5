import { ConfirmationPublisher } from "@ackord/rabbitmq";
import { expect, test, vi } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { wireChannelOf, wireOf } from "../src/connection/amqplib-internals.js";
import { failureOf, PATIENTLY, plainClient, times } from "./plain-amqp.js";

describeOnRabbit("a socket that fills and drains", () => {
  test("reorders no message and no answer, whatever its size or encoder", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    await using publisher = await ConfirmationPublisher.create(plain.connection);
    const sizes = [4, 4, 20_000, 4, 3_000, 4, 4, 4, 140_000, 4, 4];
    const isRouted = (n: number) => n % 5 !== 0;
    const answers: Promise<unknown>[] = [];
    const publishNext = () => {
      const n = answers.length;
      if (n === 1_500) return;
      const body = Buffer.alloc(sizes[n % sizes.length]!);
      body.writeUInt32BE(n);
      const options = { mandatory: true, context: n, ...(n % 3 === 0 && { appId: "not plain" }) };
      const answer = publisher.publish("", isRouted(n) ? queue : "nowhere", body, options);
      answers.push(answer.catch((error) => `${error.outcome} ${error.returned?.body.readUInt32BE()}`));
    };
    // At this moment the socket has room, and earlier frames are still waiting.
    wireOf(plain.connection).stream.prependListener("drain", publishNext);
    while (answers.length < 1_500) {
      times(20, publishNext);
      await new Promise(setImmediate);
    }
    expect(await Promise.all(answers)).toEqual(times(1_500, (n) => (isRouted(n) ? n : `unroutable ${n}`)));

    const stored: number[] = [];
    await plain.channel.consume(queue, (message) => message && stored.push(message.content.readUInt32BE()), {
      noAck: true,
    });
    await expect.poll(() => stored.length, PATIENTLY).toBe(1_200);
    expect(stored).toEqual(times(1_500, (n) => n).filter(isRouted));
  });

  test("a channel that the broker closes behind a backlog does not take the connection with it", async () => {
    const plain = await plainClient();
    const [queue, exchange] = [await plain.queue(), await plain.exchange("fanout")];
    const opening = vi.spyOn(plain.connection, "createConfirmChannel");
    await using publisher = await ConfirmationPublisher.create(plain.connection);
    const { ch } = wireChannelOf(await opening.mock.results[0]!.value);
    opening.mockRestore();
    const body = Buffer.alloc(20_000);
    await publisher.publish(exchange, "", body);
    await plain.channel.deleteExchange(exchange);
    const { stream } = wireOf(plain.connection);
    const reopening = vi.spyOn(plain.connection, "createConfirmChannel");

    const doomed = [publisher.publish(exchange, "", Buffer.from("x"))];
    await new Promise((resolve) => process.nextTick(resolve));
    stream.cork();
    doomed.push(...times(50, () => publisher.publish("", queue, body)));
    const failures = await Promise.all(doomed.map(failureOf));
    await expect.poll(() => reopening.mock.calls.length, PATIENTLY).toBe(1);
    await new Promise(setImmediate);
    stream.uncork();

    expect(new Set(failures.map(({ outcome }) => outcome))).toEqual(new Set(["unknown"]));
    await publisher.publish("", queue, body);
    expect(await plain.count(queue)).toBe(1);
    expect(wireChannelOf(await plain.connection.createChannel()).ch, "the number is free again").toBe(ch);
  });
});
