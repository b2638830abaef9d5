import { defineEndpoint, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient, times } from "./plain-amqp.js";

const outcomeOf = (published: Promise<unknown>) =>
  published.then(
    () => "confirmed",
    (error) => error.outcome,
  );

describeOnRabbit("a bus whose message the broker refuses", () => {
  test("thousands that share an id, every seventh unroutable, each get their own answer", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    const [bus, type] = [await openBus(), numbered()];
    const answers = await Promise.all(
      times(3_000, (n) =>
        bus.send(n % 7 === 0 ? "nobody" : queue, type, { n }, { id: "same", context: n }).then(
          ({ context }) => context,
          (error) => `${error.outcome} ${error.context}`,
        ),
      ),
    );
    expect(answers).toEqual(times(3_000, (n) => (n % 7 === 0 ? `unroutable ${n}` : n)));
  });

  test("one publish to a missing exchange among 100 fails alone", async () => {
    const [good, bad] = [numbered(), numbered()];
    const bus = await openBus({}, { types: { [bad.type]: { exchange: "no-such-exchange" } } });
    const outcomes = await Promise.all(
      times(100, (n) => outcomeOf(bus.publish(n === 10 ? bad : good, { n }))),
    );
    expect(outcomes).toEqual(times(100, (n) => (n === 10 ? "unroutable" : "confirmed")));
    expect((await failureOf(bus.publish(bad, { n: 0 }))).message).toContain(
      '"no-such-exchange" does not exist',
    );
  });

  test("neighbours of a message that closes the channel are resent and confirmed", async () => {
    const plain = await plainClient();
    const [queue, exchange] = [await plain.queue(), await plain.exchange("fanout")];
    const [good, bad] = [numbered(), numbered()];
    const bus = await openBus({}, { types: { [bad.type]: { exchange } } });
    await bus.publish(bad, { n: 0 });
    await plain.channel.deleteExchange(exchange);
    const outcomes = await Promise.all(
      times(100, (n) => outcomeOf(n === 10 ? bus.publish(bad, { n }) : bus.send(queue, good, { n }))),
    );
    expect(outcomes.toSpliced(10, 1)).toEqual(times(99, () => "confirmed"));
    expect(outcomes[10]).not.toBe("confirmed");
    expect(await plain.count(queue)).toBeGreaterThanOrEqual(99);
  });

  test("a full queue rejects, a mandatory publish needs a subscriber, and CC is not-sent", async () => {
    const plain = await plainClient();
    const full = await plain.queue({ maxLength: 0, overflow: "reject-publish" });
    const [bus, type] = [await openBus(), numbered()];
    expect(await failureOf(bus.send(full, type, { n: 1 }))).toMatchObject({
      outcome: "rejected",
      retryable: true,
    });
    expect(await outcomeOf(bus.publish(type, { n: 1 }, { mandatory: true }))).toBe("unroutable");
    expect(await outcomeOf(bus.publish(type, { n: 1 }, { headers: { CC: full } }))).toBe("not-sent");
  });

  test("a deleted error queue is created again for the next parked message", async () => {
    const plain = await plainClient();
    const [name, type] = [plain.endpointName("parks"), numbered()];
    const bus = await openBus({
      endpoints: [defineEndpoint(name).on(type, () => Promise.reject(new PermanentError("no")))],
    });
    let parked = 0;
    bus.on("parked", () => parked++);
    for (const n of [1, 2]) {
      await plain.channel.deleteQueue(`${name}.error`);
      await bus.publish(type, { n });
      await expect.poll(() => parked, PATIENTLY).toBe(n);
    }
    expect(await plain.count(`${name}.error`)).toBe(1);
  });
});
