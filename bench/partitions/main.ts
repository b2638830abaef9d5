/** Measures partitions on a RabbitMQ that it starts, and prints the table that bench/README.md has. */

import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism, cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { orders } from "../contender/order.js";
import { median, rounded, times } from "../report/figures.js";
import { table } from "../report/tables.js";
import { Placed, type Setting } from "./setting.js";

const PARTITIONS = 12;
const ROUNDS = 3;
const CALLERS = 1_000;
/** How long the processes get to share out the partitions. */
const SPREADING = 4_000;

const WAITING = { wait: 20, concurrency: 20, messages: 9_000 };
const EMPTY = { wait: 0, concurrency: 100, messages: 10_000 };

await using node = await startRabbitNode();
const bus = await connect({ transport: rabbitmq({ url: node.url }) });
const order = orders(256);
let endpoints = 0;

/** Gives the messages a second of each round, from the first send until the last handler has finished. */
async function measure(load: typeof WAITING, processes: number, partitions?: number): Promise<number[]> {
  const setting: Setting = { ...load, url: node.url, endpoint: `orders-${++endpoints}`, partitions };
  const children = Array.from({ length: processes }, () =>
    fork(new URL("consumer.ts", import.meta.url), [JSON.stringify(setting)]),
  );
  await Promise.all(children.map((child) => once(child, "message")));
  if (processes > 1) await sleep(SPREADING);
  const rates: number[] = [];
  // The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    let [sent, handled] = [0, 0];
    const done = new Promise<void>((resolve) => {
      const hear = (more: number): void => {
        if ((handled += more) >= load.messages) resolve();
      };
      for (const child of children) child.removeAllListeners("message").on("message", hear);
    });
    const call = async (): Promise<void> => {
      while (sent < load.messages) await bus.send(setting.endpoint, Placed, order(sent++));
    };
    const start = performance.now();
    await Promise.all([done, ...Array.from({ length: CALLERS }, call)]);
    if (round > 0) rates.push((1000 * load.messages) / (performance.now() - start));
  }
  await Promise.all(children.map((child) => (child.disconnect(), once(child, "exit"))));
  return rates;
}

function row(what: string, ours: number[], theirs: number[]): void {
  const [one, other] = [median(ours), median(theirs)];
  console.log(`| ${what} | ${times(one / other)} (${rounded(one)} against ${rounded(other)} a second) |`);
}

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
console.log(table(["Case", "Measured"], []));
const alone = await measure(WAITING, 1, PARTITIONS);
row(
  "Three processes against one, with a handler that waits 20 ms",
  await measure(WAITING, 3, PARTITIONS),
  alone,
);
row("One process with 12 partitions against none, with that handler", alone, await measure(WAITING, 1));
row(
  "The same with a handler that does nothing",
  await measure(EMPTY, 1, PARTITIONS),
  await measure(EMPTY, 1),
);
await bus.close();
