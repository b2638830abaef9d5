import { setTimeout as sleep } from "node:timers/promises";
import { microseconds } from "../contender/order.js";
import { median } from "../report/figures.js";
import { order } from "../store/rig.js";
import type { JobQueue } from "./contenders.js";

/** A round ends after this many milliseconds, so that a slow contender does not make the run long. */
const ROUND = 1_000;
const IN_FLIGHT = 100;

export async function fill(queue: JobQueue, count: number): Promise<void> {
  for (let first = 0; first < count; first += 1_000)
    await queue.sendMany(Array.from({ length: 1_000 }, (_, index) => order(first + index)));
}

/** Messages a second. */
export async function singleSends(queue: JobQueue): Promise<number> {
  let sent = 0;
  const began = performance.now();
  const call = async (): Promise<void> => {
    while (performance.now() - began < ROUND) await queue.send(order(sent++));
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, call));
  return (sent * 1000) / (performance.now() - began);
}

/** Messages a second, from the first until `count` are handled or the round is over. */
export async function timeDrain(
  count: number,
  start: (handled: () => void) => Promise<() => Promise<unknown>>,
  round: number = ROUND,
): Promise<number> {
  let seen = 0;
  let began = 0;
  let finish: (rate: number) => void = () => {};
  const rate = new Promise<number>((resolve) => (finish = resolve));
  const stop = await start(() => {
    const now = performance.now();
    if (++seen === 1) began = now;
    else if (seen === count || now - began > round) finish(((seen - 1) * 1000) / (now - began));
  });
  await rate.finally(stop);
  return rate;
}

/** The median milliseconds from a send to its handler, on another connection. */
export async function idleLatency(queue: JobQueue): Promise<number> {
  let arrived: (latency: number) => void = () => {};
  const stop = await queue.work(({ sentAt }) => arrived((microseconds() - sentAt) / 1000), false);
  const latencies: number[] = [];
  for (let index = 0; index < 61; index++) {
    // At random, so that sends meet every part of a polling interval.
    await sleep(20 + Math.random() * 220);
    const arrival = new Promise<number>((resolve) => (arrived = resolve));
    await queue.send({ ...order(index), sentAt: microseconds() });
    latencies.push(await arrival);
  }
  await stop();
  return median(latencies);
}
