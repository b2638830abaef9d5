import { connect, defineEndpoint, PermanentError } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, openProxy, plainClient, times } from "./plain-amqp.js";

describeOnRabbit("parked messages, when confirms are lost", () => {
  test("are listed once and run once, even if the replay is cut short and repeated", async () => {
    const [plain, proxy, replayProxy] = [await plainClient(), await openProxy(), await openProxy()];
    const [name, type] = [uniqueName("twins"), numbered()];
    const done = [];
    let started = 0;
    let fail;
    const failing = new Promise((_, reject) => (fail = reject));
    const endpoint = defineEndpoint(name, { concurrency: 10 }).on(type, ({ n }) =>
      ++started <= 10 ? failing : done.push(n),
    );
    const bus = await openBus({ endpoints: [endpoint] }, { url: proxy.url });
    // A link's first send to a queue waits for an answer, so each link makes that before its answers are lost.
    await bus.send(name, numbered(), { n: 0 });
    await expect.poll(() => bus.failed(name).discard({ all: true }), PATIENTLY).toBe(1);
    await expect.poll(() => bus.inFlight(), PATIENTLY).toEqual([]);
    await Promise.all(times(10, (n) => bus.send(name, type, { n })));
    await expect.poll(() => started, PATIENTLY).toBe(10);

    proxy.swallow("to-client");
    fail(new PermanentError("declined"));
    await expect.poll(() => plain.count(`${name}.error`), PATIENTLY).toBe(10);
    proxy.restore();
    await expect.poll(() => plain.count(`${name}.error`), PATIENTLY).toBe(20);
    await expect.poll(() => bus.health().ok && bus.inFlight().length === 0, PATIENTLY).toBe(true);
    expect(await bus.failed(name).list()).toHaveLength(10);

    await using operator = await connect({
      transport: publishingThrough(replayProxy.url),
      publish: { timeout: "1s" },
    });
    await operator.send(name, type, { n: 11 });
    replayProxy.swallow("to-client");
    await expect(operator.failed(name).replay()).rejects.toThrow(/Replayed 0 .* unanswered/);
    await expect.poll(() => done.length, PATIENTLY).toBeGreaterThan(1);
    await operator.close({ timeout: 0 });

    expect(await bus.failed(name).replay()).toBe(10);
    await bus.send(name, type, { n: 10 });
    await expect.poll(() => done.includes(10) && bus.inFlight().length === 0, PATIENTLY).toBe(true);
    expect(done.toSorted((a, b) => a - b)).toEqual(times(12, (n) => n));
    expect(await plain.count(`${name}.error`)).toBe(0);
  });
});

/** Reads parked messages directly, so that only the confirms are lost. */
function publishingThrough(url) {
  const [direct, proxied] = [rabbitmq({ url: rabbitUrl }), rabbitmq({ url })];
  const createDriver = (context) => {
    const [reading, publishing] = [direct.createDriver(context), proxied.createDriver(context)];
    const close = publishing.close.bind(publishing);
    return Object.assign(publishing, {
      openParked: (...args) => reading.openParked(...args),
      close: (force) => Promise.all([reading.close(force), close(force)]),
    });
  };
  return { name: direct.name, describe: (topology) => direct.describe(topology), createDriver };
}
