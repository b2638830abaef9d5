import { setImmediate as turn } from "node:timers/promises";
import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

test("runs timers in order at their own time, and none early, cancelled or infinite", async () => {
  const clock = new VirtualClock(new Date(1_000));
  const fired: string[] = [];
  const note = (name: string) => () => fired.push(`${name}@${clock.monotonic()}`);
  clock.setTimer(30, note("late"));
  clock.setTimer(10, note("first"));
  clock.setTimer(10, note("second"));
  clock.setTimer(5, note("cancelled")).cancel();
  clock.setTimer(Infinity, note("never"));
  await clock.advance(29);
  expect(fired).toEqual(["first@10", "second@10"]);
  await clock.advance("1y");
  expect(fired).toEqual(["first@10", "second@10", "late@30"]);
  expect(clock.now()).toBe(1_000 + clock.monotonic());
});

test("runs a timer that is set many turns after another fired", async () => {
  const clock = new VirtualClock();
  const woke = clock.sleep("1s").then(async () => {
    for (let i = 0; i < 50; i++) await turn();
    await clock.sleep("1s");
    return clock.monotonic();
  });
  await clock.advance("1m");
  expect(await woke).toBe(2_000);
});

test("overlapping calls add up", async () => {
  const clock = new VirtualClock();
  await Promise.all([clock.advance("1s"), clock.advance("2s")]);
  expect(clock.monotonic()).toBe(3_000);
});

test("a sleep rejects with its signal's reason", async () => {
  const clock = new VirtualClock();
  const abort = new AbortController();
  const sleep = clock.sleep("1s", abort.signal);
  abort.abort(new Error("stop"));
  await expect(sleep).rejects.toThrow("stop");
  await expect(clock.sleep("1s", abort.signal)).rejects.toThrow("stop");
});

test("names a bad duration, and timers that never let time pass", async () => {
  const clock = new VirtualClock();
  await expect(clock.advance("soon")).rejects.toThrow("Invalid duration");
  await expect(clock.advance(-1)).rejects.toThrow("must not be negative");
  const again = () => void clock.setTimer(0, again);
  again();
  await expect(clock.advance(1)).rejects.toThrow("no delay");
});

test("drives the retries of an ordinary bus", async () => {
  const clock = new VirtualClock();
  const Ping = defineMessage("ping", z.number());
  const attempts: number[] = [];
  const endpoint = defineEndpoint("failing").on(Ping, () => {
    attempts.push(clock.monotonic());
    throw new Error("no");
  });
  await using bus = await connect({ transport: memory(), endpoints: [endpoint], clock });
  await bus.publish(Ping, 1);
  await clock.advance("1h");
  expect(attempts).toEqual([0, 0, 0, 10_000, 70_000, 670_000]);
});
