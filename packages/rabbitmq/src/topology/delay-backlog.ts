import { setMaxListeners } from "node:events";
import type { Clock } from "@ackord/core";
import type { Backlog, DelayedMessage, EndpointTopology } from "@ackord/core/adapter";
import { answerWithin } from "@ackord/core/internal";
import type { Message } from "amqplib";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { missingEntity, transportError } from "../connection/broker-errors.js";
import { closeChannel, openChannel } from "../connection/channels.js";
import { Settlements } from "../receive/settlements.js";
import { answerOf } from "../send/lone-publish.js";
import { widenIntegers } from "../send/widen-integers.js";
import { ACQUIRED_COUNT, DELAY_STAMP, DELIVERY_COUNT, toRawMessage } from "../wire-format.js";
import {
  DELAY_HEADERS,
  DELAY_QUEUES,
  delayRoute,
  type DelayTarget,
  targetOf,
  UNDELIVERABLE,
} from "./delay-cascade.js";
import type { Layout } from "./layout.js";

const BATCH = { messages: 200, bytes: 8 * 2 ** 20 };
const ANSWER_LIMIT = 60_000;
/** Only a delay of over a minute records when it is due. */
const SHORTEST_STAMPED_LEVEL = 64_000;
/** A message that is left counts as delivered, and RabbitMQ 4 would end its wait at the twentieth time. */
const RENEW_AFTER_DELIVERIES = 5;

/** The delay queues are shared, and AMQP cannot peek. So they are counted as a whole, and a pass holds what it leaves. */
export class DelayBacklog implements Backlog {
  readonly #layout: Layout;
  readonly #consuming: BrokerConnection;
  readonly #publishing: BrokerConnection;
  readonly #clock: Clock;

  constructor(layout: Layout, consuming: BrokerConnection, publishing: BrokerConnection, clock: Clock) {
    this.#layout = layout;
    this.#consuming = consuming;
    this.#publishing = publishing;
    this.#clock = clock;
  }

  async count(endpoints: readonly EndpointTopology[], signal: AbortSignal): ReturnType<Backlog["count"]> {
    const queues = [UNDELIVERABLE, ...DELAY_QUEUES.map(({ name }) => name)];
    setMaxListeners(0, signal);
    const [count = 0, ...depths] = await Promise.all(queues.map((name) => this.#depthOf(name, signal)));
    const shared = depths.reduce((sum, depth) => sum + depth);
    return {
      endpoints: endpoints.map(() => ({ delayed: shared > 0 ? undefined : 0, held: undefined })),
      shared,
      undeliverable: { queue: UNDELIVERABLE, count },
    };
  }

  async takeDelayed(
    endpoints: readonly EndpointTopology[],
    take: (delayed: DelayedMessage) => Promise<boolean>,
    signal: AbortSignal,
  ): Promise<void> {
    const owners = new Map(endpoints.map(({ name }) => [this.#layout.queueOf(name), name]));
    const isDone = async (native: Message): Promise<boolean> => {
      const { headers = {} } = native.properties;
      const [start = NaN, length = NaN] = String(headers[DELAY_STAMP]).split("+").map(Number);
      const delay = Math.max(0, Math.ceil(start + length - this.#clock.now()));
      const target = targetOf(headers);
      if (!target || Number.isNaN(delay)) return false;
      const endpoint = target.kind === "queue" ? owners.get(target.name) : undefined;
      const message = toRawMessage(native);
      // Another application on the vhost may publish a type of the same name to an exchange of its own.
      const isOurs =
        target.kind === "exchange"
          ? target.name === this.#layout.exchangeOf(message.type ?? "")
          : endpoint !== undefined;
      if (isOurs && (await take({ message, identity: undefined, endpoint, delay }))) return true;
      return (
        Number(headers[DELIVERY_COUNT]) >= RENEW_AFTER_DELIVERIES &&
        this.#renew(native, target, delay, signal)
      );
    };
    for (const { name, wait } of DELAY_QUEUES) {
      const depth = wait >= SHORTEST_STAMPED_LEVEL ? await this.#depthOf(name, signal) : 0;
      if (depth > 0) await this.#pass(name, depth, isDone, signal);
    }
  }

  async #pass(
    queue: string,
    depth: number,
    isDone: (native: Message) => Promise<boolean>,
    signal: AbortSignal,
  ): Promise<void> {
    const action = `read the queue "${queue}"`;
    const answer = <Value>(request: () => Promise<Value>): Promise<Value> =>
      answerWithin({ clock: this.#clock, timeout: ANSWER_LIMIT }, request, { signal }).catch(
        (error: unknown) => {
          throw transportError(action, error);
        },
      );
    const channel = await answer(() =>
      this.#consuming.use(action, signal, ({ model }) => openChannel(model), closeChannel),
    );
    const settlements = new Settlements(channel, this.#clock);
    try {
      for (let unread = depth; unread > 0;) {
        const batch: Message[] = [];
        for (let bytes = 0; unread > 0 && batch.length < BATCH.messages && bytes < BATCH.bytes;) {
          const native = await answer(() => channel.get(queue));
          unread = native ? unread - 1 : 0;
          if (!native) break;
          settlements.track(native);
          batch.push(native);
          bytes += native.content.length;
        }
        const done = await Promise.all(batch.map(isDone));
        for (const [at, native] of batch.entries()) if (done[at]) settlements.ack(native);
      }
      await answer(() => settlements.drain(queue));
    } finally {
      await answer(() => closeChannel(channel));
    }
  }

  /** Puts the message into the delay queues anew, for the time that it has left. Says whether the broker took it. */
  #renew(
    { content, fields, properties }: Message,
    target: DelayTarget,
    delay: number,
    signal: AbortSignal,
  ): Promise<boolean> {
    const route = delayRoute(delay, target);
    const stale = [...DELAY_HEADERS, DELIVERY_COUNT, ACQUIRED_COUNT, "x-death"];
    const kept = Object.entries(properties.headers ?? {}).filter(([name]) => !stale.includes(name));
    const headers = { ...widenIntegers(Object.fromEntries(kept)), ...route.headers };
    const options = { ...properties, headers, mandatory: true };
    return this.#publishing.use("renew a delayed message", signal, (session) =>
      session.aside((side) =>
        side.run(async (channel) => {
          const answer = await answerOf(channel, (confirmed) =>
            channel.publish(route.exchange, fields.routingKey, content, options, confirmed),
          );
          return answer === "taken";
        }),
      ),
    );
  }

  /** A queue that does not exist holds nothing. */
  #depthOf(queue: string, signal: AbortSignal): Promise<number> {
    return this.#consuming.use(`count the messages in the queue "${queue}"`, signal, (session) =>
      session.aside(async (side) => {
        try {
          return (await side.run((channel) => channel.checkQueue(queue), signal)).messageCount;
        } catch (error) {
          if (missingEntity(error)) return 0;
          throw error;
        }
      }),
    );
  }
}
