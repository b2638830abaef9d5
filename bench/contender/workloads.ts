import { getHeapStatistics } from "node:v8";
import type { Client, Closable, Publisher } from "./client.js";
import { Meter } from "./meter.js";
import { type Order, orders } from "./order.js";
import type { Measurement, Target, Task, Workload } from "./protocol.js";

type Of<Kind extends Workload["kind"]> = Extract<Workload, { kind: Kind }>;

const SOAK_WINDOW = 100;
/** A soak sends this many, and lets the endpoint catch up, so that the queue stays short. */
const SOAK_STEP = 10_000;

export async function perform(client: Client, task: Task): Promise<Measurement> {
  const { target, workload } = task;
  if (workload.kind === "consume") return consume(client, target, workload);
  const publisher = await (workload.kind === "request"
    ? client.requester!(target)
    : client.publisher!(target));
  const measurement = await (workload.kind === "soak"
    ? soak(client, publisher, target, workload)
    : publish(publisher, workload));
  await publisher.close();
  return measurement;
}

async function publish(
  publisher: Publisher,
  workload: Of<"publish" | "request" | "burst">,
): Promise<Measurement> {
  const order = orders(workload.size);
  const meter = new Meter();
  const [callers, duration] =
    workload.kind === "burst" ? [workload.count, 0] : [workload.window, workload.duration];
  const end = performance.now() + duration;
  let sent = 0;
  const call = async (): Promise<void> => {
    let now = performance.now();
    do {
      const called = now;
      await publisher.publish(order(sent++));
      now = performance.now();
      meter.latency(now - called);
    } while (now < end);
  };
  await Promise.all(Array.from({ length: callers }, call));
  return meter.read(sent);
}

/** Timed from the first message, so that connecting is left out. It ends only when every message has come. */
async function consume(
  client: Client,
  target: Target,
  { window, count }: Of<"consume">,
): Promise<Measurement> {
  const seen = new Uint8Array(count);
  let left = count;
  let meter: Meter | undefined;
  let consumer: Promise<Closable> | undefined;
  const measurement = await new Promise<Measurement>((resolve, reject) => {
    const handle = ({ index }: Order): void => {
      meter ??= new Meter();
      if (seen[index]!++ > 0) reject(new Error("a message came twice"));
      if (--left === 0) resolve(meter.read(count));
    };
    consumer = client.consumer!(target, window, handle);
    consumer.catch(reject);
  });
  await (await consumer)?.close();
  return measurement;
}

async function soak(
  client: Client,
  publisher: Publisher,
  target: Target,
  { size, count }: Of<"soak">,
): Promise<Measurement> {
  const order = orders(size);
  let sent = 0;
  let handled = 0;
  let goal = 0;
  let caughtUp = (): void => {};
  const consumer = await client.consumer!(target, SOAK_WINDOW, () => {
    if (++handled === goal) caughtUp();
  });
  const call = async (): Promise<void> => {
    while (sent < goal) await publisher.publish(order(sent++));
  };
  const heapAt = async (total: number): Promise<number> => {
    while (goal < total) {
      goal += SOAK_STEP;
      const done = new Promise<void>((resolve) => (caughtUp = resolve));
      await Promise.all([done, ...Array.from({ length: SOAK_WINDOW }, call)]);
    }
    globalThis.gc!();
    return getHeapStatistics().used_heap_size;
  };
  const meter = new Meter();
  const heap = [await heapAt(count / 10), await heapAt(count)] as const;
  const measurement = { ...meter.read(handled), heap };
  await consumer.close();
  return measurement;
}
