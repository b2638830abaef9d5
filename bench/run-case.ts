import type { Case } from "./cases.js";
import { ContenderProcess } from "./contender-process.js";
import { busClient } from "./contender/bus-client.js";
import { orders } from "./contender/order.js";
import type { ClientName, Measurement, Target, Workload } from "./contender/protocol.js";
import type { Site } from "./sites/site.js";

export interface Round extends Measurement {
  /** Microseconds of the broker's user and system time for each message. */
  readonly brokerCpu: number;
}

/** A client's rounds, or why it dropped out. */
export type Outcome = Round[] | string;

export type CaseResult = Partial<Record<ClientName, Outcome>>;

const FILL_WINDOW = 1_000;

/** Each round runs every client once, starting one further along, after a round that only warms them up. */
export async function runCase(site: Site, trial: Case, profiles: string | undefined): Promise<CaseResult> {
  const { clients, workload, rounds } = trial;
  const processes = new Map(clients.map((name) => [name, new ContenderProcess(name, profiles)]));
  const result: CaseResult = Object.fromEntries(clients.map((name) => [name, []]));
  for (let round = workload.kind === "soak" ? 0 : -1; round < rounds; round++) {
    for (let turn = 0; turn < clients.length; turn++) {
      const name = clients.at((round + turn) % clients.length)!;
      const outcome = result[name]!;
      if (typeof outcome === "string") continue;
      try {
        const measurement = await runRound(site, trial, name, processes.get(name)!);
        if (round >= 0) outcome.push(measurement);
      } catch (error) {
        result[name] = (error as Error).message;
      }
    }
  }
  await Promise.all([...processes.values()].map((contender) => contender.close()));
  return result;
}

/** Runs one client once, on a new queue. */
export async function runRound(
  site: Site,
  trial: Case,
  name: ClientName,
  contender: ContenderProcess,
): Promise<Round> {
  const target = await site.createQueue(
    trial.queue,
    name === "ackord-ordered" || name === "service-bus-sessions",
  );
  try {
    return await measure(site, target, trial, contender);
  } finally {
    await site.deleteQueue(target.queue);
  }
}

async function measure(
  site: Site,
  target: Target,
  { workload }: Case,
  contender: ContenderProcess,
): Promise<Round> {
  if (workload.kind === "consume") await send(target, workload);
  const before = site.cpu();
  const taken = await contender.perform({ target, workload });
  const measurement = { ...taken, brokerCpu: (site.cpu() - before) / taken.messages };
  // Each message has been handled, or has had its reply.
  if (workload.kind === "consume" || workload.kind === "request") return measurement;
  const stored = await site.count(target.queue);
  const expected = workload.kind === "soak" ? 0 : measurement.messages;
  if (stored !== expected) throw new Error(`the queue has ${stored} messages, not ${expected}`);
  return measurement;
}

/** Every consumer gets the same messages, and they are Ackord's, so that an endpoint has to track them. */
async function send(
  target: Target,
  { size, count, keys }: Extract<Workload, { kind: "consume" }>,
): Promise<void> {
  const publisher = await busClient(() => ({}), keys).publisher(target);
  const order = orders(size);
  let sent = 0;
  const call = async (): Promise<void> => {
    while (sent < count) await publisher.publish(order(sent++));
  };
  await Promise.all(Array.from({ length: FILL_WINDOW }, call));
  await publisher.close();
}
