import { randomUUID } from "node:crypto";
import { type Clock, TransportError } from "@ackord/core";
import type {
  Delivery,
  EndpointTopology,
  OutgoingMessage,
  Receiver,
  ReceiverListener,
} from "@ackord/core/adapter";
import { GAVE_UP, ReplyLink, sleep, soon, within } from "@ackord/core/internal";
import { z } from "zod";
import type { Side } from "./side.js";

/*
 * A broker counts a queue's consumers, and does not say which are bridges. So while a bridge reads an endpoint's queue,
 * it also reads a second, empty one. The difference between the two counts is the endpoint's own consumers.
 */

/** A broker drops the two consumers of a killed bridge at slightly different times. */
const SECOND_LOOK = 500;
const ROLL_CALL_TIMEOUT = 3_000;
/** A queue deals its messages round its consumers, and other callers take turns too. */
const QUESTIONS_EACH = 4;

const answer = z.object({ bridge: z.string(), holding: z.int() });

/** Who reads an endpoint's queue on one broker. */
export interface Readers {
  readonly bridges: number;
  readonly others: number;
}

export function presenceQueue(endpoint: string): EndpointTopology {
  return { name: `ackord.bridge.${endpoint}`, types: [], maxDeliveries: 15 };
}

/** Gives `undefined` if the broker does not count consumers, or has no presence queue. */
export async function readersOf(side: Side, endpoint: string, clock: Clock): Promise<Readers | undefined> {
  const look = async (): Promise<Readers | undefined> => {
    const all = await consumersOf(side, endpoint);
    if (all === 0) return { bridges: 0, others: 0 };
    const bridges = all && (await consumersOf(side, presenceQueue(endpoint).name));
    return all === undefined || bridges === undefined
      ? undefined
      : { bridges, others: Math.max(0, all - bridges) };
  };
  const first = await look();
  if (!first?.others) return first;
  await sleep(clock, SECOND_LOOK, side.publisher.closed);
  return look();
}

/** Gives `undefined` if the broker does not tell, or the queue does not exist. */
export async function consumersOf(side: Side, queue: string): Promise<number | undefined> {
  const { counts } = side.driver.features;
  try {
    return counts && (await side.ask((signal) => counts.of(queue, signal))).consumers;
  } catch (error) {
    if (error instanceof TransportError && error.permanent) return undefined;
    throw error;
  }
}

/** Creates `queues`, if it may and the broker counts the endpoint's consumers. Says whether theirs can now be counted. */
export async function declareCounted(
  side: Side,
  endpoint: string,
  queues: readonly EndpointTopology[],
): Promise<boolean> {
  const isCounted = async (name: string): Promise<boolean> =>
    (await side.naming(consumersOf(side, name))) !== undefined;
  if (!(await isCounted(endpoint))) return false;
  await side.declare({ endpoints: queues, publishes: [] });
  return (await Promise.all(queues.map(({ name }) => isCounted(name)))).every(Boolean);
}

/** Reads the presence queue from before `open` until its receiver has closed, and answers {@link heldByBridges}. */
export async function whilePresent(
  {
    side,
    endpoint,
    holding,
  }: { readonly side: Side; readonly endpoint: string; readonly holding: () => number },
  lost: ReceiverListener["lost"],
  signal: AbortSignal,
  open: () => Promise<Receiver>,
): Promise<Receiver> {
  const bridge = randomUUID();
  const respond = async (delivery: Delivery): Promise<void> => {
    const { replyTo } = delivery.message;
    await delivery.settle({ kind: "complete" });
    if (!replyTo) return;
    const reply = note(replyTo, { bridge, holding: holding() });
    await side.publisher.send({ ...reply, isReply: true, mandatory: false }, {});
  };
  // A failed answer is dropped, since the asker waits only until its own deadline.
  const deliver = (delivery: Delivery): void => soon(() => void respond(delivery).catch(() => {}));
  const listener = { deliver, leaseLost: () => {}, lost };
  const flow = { concurrency: 1, prefetch: 100 };
  const presence = await side.driver.openReceiver(presenceQueue(endpoint), flow, listener, signal, () => {});
  // A link that cannot close has gone, and its consumer with it.
  const leave = (): Promise<void> =>
    presence
      .stop()
      .finally(() => presence.close())
      .catch(() => {});
  try {
    const receiver = await open();
    return {
      ordered: receiver.ordered,
      stop: () => receiver.stop(),
      close: () => receiver.close().finally(leave),
    };
  } catch (error) {
    void leave();
    throw error;
  }
}

/** For a broker that does not count unsettled messages: asks the bridges. Gives `undefined` unless all answer. */
export async function heldByBridges(
  side: Side,
  endpoints: ReadonlyMap<string, number>,
  clock: Clock,
): Promise<Map<string, number | undefined>> {
  const { replies } = side.driver.features;
  const held = new Map<string, number | undefined>();
  if (!replies || endpoints.size === 0) return held;
  let hear: (said: z.infer<typeof answer>) => void = () => {};
  const link = new ReplyLink(
    { replies, clock, arrived: ({ body }) => hear(answer.parse(JSON.parse(body.toString()))) },
    () => {},
  );
  const heard = new Set<string>();
  try {
    await side.ask((signal) => link.open(signal));
    for (const [endpoint, bridges] of endpoints) {
      const sum = new Promise<number>((resolve) => {
        let [answers, total] = [0, 0];
        hear = ({ bridge, holding }) => {
          if (heard.has(bridge)) return;
          heard.add(bridge);
          total += holding;
          if (++answers === bridges) resolve(total);
        };
      });
      const ask = (): Promise<unknown> =>
        side.publisher.send({ ...note(presenceQueue(endpoint).name, {}), replyTo: replies.address }, {});
      await Promise.all(Array.from({ length: QUESTIONS_EACH * bridges }, ask));
      const total = await within(clock, ROLL_CALL_TIMEOUT, sum);
      // A late answer would be counted for the next endpoint.
      if (total === GAVE_UP) break;
      held.set(endpoint, total);
    }
    return held;
  } finally {
    link.retire();
    await link.closed;
  }
}

function note(destination: string, content: object): OutgoingMessage {
  const sendId = randomUUID();
  return {
    route: "send",
    destination,
    id: sendId,
    sendId,
    type: "ackord.roll-call",
    contentType: "application/json",
    body: Buffer.from(JSON.stringify(content)),
    headers: undefined,
    delay: 0,
    mandatory: true,
    original: undefined,
  };
}
