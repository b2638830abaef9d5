import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { gate, Job, quiet, start } from "../support/setting.ts";

async function startHanging(options) {
  const { open, opened } = gate();
  const signals = [];
  const work = defineEndpoint("work", options).on(Job, (_, ctx) => (signals.push(ctx.signal), opened));
  const started = await start({ endpoints: [work] });
  const send = (id) => started.bus.send("work", Job, { n: 1 }, { id });
  return { ...started, open, signals, send, health: () => started.bus.health() };
}

test("each is named once after ten minutes, and health fails while they hold every slot", async () => {
  const { send, advance, events, health, open, signals } = await startHanging({ concurrency: 2 });
  await send("first");
  await advance("5m");
  await send("second");
  await advance("299s");
  expect(events.critical).toEqual([]);

  await advance("1s");
  expect(events.critical).toMatchObject([
    { kind: "stuck-handler", message: expect.stringContaining("first") },
  ]);
  expect(health().ok).toBe(true);

  await advance("2h");
  expect(events.critical.map(({ message }) => /first|second/.exec(message)[0])).toEqual(["first", "second"]);
  expect(health()).toMatchObject({ ok: false, endpoints: { work: { ok: false, state: "stuck" } } });
  expect(signals.map(({ aborted }) => aborted)).toEqual([false, false]);

  open();
  await quiet();
  expect(events.handled).toHaveLength(2);
  expect(health().ok).toBe(true);
});

test("health fails once they hold the whole prefetch", async () => {
  const { send, advance, health } = await startHanging({ concurrency: 8, prefetch: 1 });
  await send("only");
  await advance("10m");
  expect(health().ok).toBe(false);
});

test("a longer timeout says that so long a run is expected", async () => {
  const { send, advance, events, health } = await startHanging({ concurrency: 1, timeout: "1h" });
  await send("long");
  await advance("59m");
  expect([events.critical, health().ok]).toEqual([[], true]);
});
