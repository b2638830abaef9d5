import { gzipSync } from "node:zlib";
import { applyTopology, connect, defineEndpoint, PermanentError } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, openProxy, plainClient, times } from "./plain-amqp.js";

describeOnRabbit("parked messages, when confirms are lost", () => {
  test("are listed once and run once, even if the replay is cut short and repeated", async () => {
    const [plain, proxy, replayProxy] = [await plainClient(), await openProxy(), await openProxy()];
    const [name, type] = [plain.endpointName("twins"), numbered()];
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

describeOnRabbit("a compressed message", () => {
  test("is read on every attempt, and parked and replayed as it came", async () => {
    const plain = await plainClient();
    const [name, type, body] = [plain.endpointName("gzip"), numbered(), gzipSync('{"n":7}')];
    const runs = [];
    const endpoint = defineEndpoint(name, { retry: { delayed: [1] } }).on(type, ({ n }) => {
      if (runs.push(n) < 3) throw new Error("not yet");
    });
    const failed = (await openBus({ endpoints: [endpoint] })).failed(name);
    await plain.publish("", name, body, { type: type.type, contentEncoding: "gzip" });
    await expect.poll(() => failed.list(), PATIENTLY).toMatchObject([{ body, contentEncoding: "gzip" }]);
    await failed.replay();
    await expect.poll(() => runs, PATIENTLY).toEqual([7, 7, 7]);
  });
});

describeOnRabbit("a replay that close() ends", () => {
  test("reports as many as went", async () => {
    const plain = await plainClient();
    const [name, type] = [plain.endpointName("closing"), numbered()];
    await applyTopology({ transport: rabbitmq({ url: rabbitUrl }), endpoints: [defineEndpoint(name)] });
    await Promise.all(
      times(1_000, (n) => plain.publish("", `${name}.error`, String(n), { type: type.type })),
    );
    const bus = await openBus();
    let copies = 0;
    bus.on("published", () => ++copies === 100 && void bus.close());

    const error = await bus
      .failed(name)
      .replay()
      .catch((thrown) => thrown);

    const count = Number(/^Replayed (\d+) /.exec(error.message)[1]);
    await expect.poll(() => plain.count(`${name}.error`), PATIENTLY).toBe(1_000 - count);
    expect([await plain.count(name), count < 1_000]).toEqual([count, true]);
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
