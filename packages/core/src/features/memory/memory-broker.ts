import { randomUUID } from "node:crypto";
import type { Clock, Timer } from "../../base/clock.js";
import type { Comparison, LeftOver } from "../../seam/inventory.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { DeadLetter } from "../../seam/parked.js";
import type { SendFailure } from "../../seam/sender.js";
import type { BrokerEntity, EndpointTopology, Topology } from "../../seam/topology.js";
import { MemoryQueue, type Stored } from "./memory-queue.js";

export interface Delayed {
  readonly due: number;
  readonly message: OutgoingMessage;
}

/** Routes and stores messages for every bus that shares it. */
export class MemoryBroker {
  readonly name: string = `memory ${randomUUID()}`;
  readonly queues = new Map<string, MemoryQueue>();
  /** By address, for as long as their buses are connected. */
  readonly replyQueues = new Map<string, MemoryQueue>();
  readonly #maxMessages: number;
  readonly #subscribers = new Map<string, Set<MemoryQueue>>();
  /** The soonest first. */
  readonly #delayed: Delayed[] = [];
  /** Delays run on a connected bus's clock, so that none keeps the process alive once every bus has closed. */
  readonly #clocks: Clock[] = [];
  #timer: Timer | undefined;
  #sequence = 0;

  constructor(maxMessages: number) {
    this.#maxMessages = maxMessages;
  }

  get delayed(): number {
    return this.#delayed.length;
  }

  listDelayed(): Delayed[] {
    return [...this.#delayed];
  }

  /** Does nothing if the message has come due. */
  cancel(entry: Delayed): void {
    const index = this.#delayed.indexOf(entry);
    if (index >= 0) this.#delayed.splice(index, 1);
  }

  /** Gives a function that disconnects. */
  connect(clock: Clock): () => void {
    this.#clocks.push(clock);
    this.#releaseDue();
    return () => {
      this.#clocks.splice(this.#clocks.indexOf(clock), 1);
      this.#releaseDue();
    };
  }

  declare({ name, types, ordered }: EndpointTopology): void {
    const queue = this.queues.get(name) ?? new MemoryQueue(name, ordered);
    this.queues.set(name, queue);
    for (const type of types)
      this.#subscribers.set(type, (this.#subscribers.get(type) ?? new Set()).add(queue));
  }

  compare({ endpoints }: Topology): Comparison {
    const missing: BrokerEntity[] = [];
    const leftOver: LeftOver[] = [];
    for (const { name, types, ordered = false } of endpoints) {
      const queue = this.queues.get(name);
      const entity = (type: string): BrokerEntity => ({
        kind: "subscription",
        name: `${type} -> ${name}`,
        properties: {},
      });
      if (!queue || (ordered && !queue.isOrdered))
        missing.push({ kind: "queue", name, properties: { ordered } });
      missing.push(...types.filter((type) => !queue || !this.#subscribers.get(type)?.has(queue)).map(entity));
      for (const [type, queues] of this.#subscribers) {
        if (!queue || !queues.has(queue) || types.includes(type)) continue;
        leftOver.push({
          endpoint: name,
          entity: entity(type),
          remove: async () => void queues.delete(queue),
        });
      }
    }
    return { missing, leftOver };
  }

  /** Stores the message, or says why not. */
  accept(sent: OutgoingMessage, now: number): SendFailure | undefined {
    const { route, destination, delay } = sent;
    const queues = this.#destinations(sent);
    if (queues.length === 0 && sent.mandatory) {
      const reason =
        route === "publish"
          ? `no endpoint handles "${destination}"`
          : `the queue "${destination}" does not exist`;
      return { outcome: "unroutable", reason, retry: "never" };
    }
    const lengths =
      delay > 0
        ? [this.delayed]
        : queues.map((queue) => (route === "park" ? queue.parked.size : queue.ready));
    if (lengths.some((length) => length >= this.#maxMessages)) {
      return { outcome: "rejected", reason: "a queue is full (maxMessages)", retry: "later" };
    }
    // A copy keeps its original's native properties, as on any broker.
    const { replyTo, requestId, contentEncoding } = sent.original ?? sent;
    const message = {
      ...sent,
      replyTo,
      requestId,
      contentEncoding,
      body: Buffer.from(sent.body),
      original: undefined,
    };
    if (delay === 0) {
      this.#route(message);
    } else {
      const due = now + delay;
      const index = this.#delayed.findLastIndex((other) => other.due <= due) + 1;
      this.#delayed.splice(index, 0, { due, message });
      if (index === 0) this.#releaseDue();
    }
    return undefined;
  }

  store(message: OutgoingMessage, deadLetter?: DeadLetter): Stored {
    return { message, sequence: ++this.#sequence, deadLetter, deliveries: 0 };
  }

  #destinations({ route, destination, isReply }: OutgoingMessage): MemoryQueue[] {
    if (route === "publish") return [...(this.#subscribers.get(destination) ?? [])];
    const queue = (isReply ? this.replyQueues : this.queues).get(destination);
    return queue ? [queue] : [];
  }

  #route(message: OutgoingMessage): void {
    for (const queue of this.#destinations(message)) {
      if (message.route === "park") queue.parked.add(this.store(message));
      else queue.add(this.store(message));
    }
  }

  #releaseDue(): void {
    this.#timer?.cancel();
    const [clock] = this.#clocks;
    if (!clock) return;
    const now = clock.now();
    const firstLater = this.#delayed.findIndex(({ due }) => due > now);
    for (const { message } of this.#delayed.splice(0, firstLater < 0 ? Infinity : firstLater))
      this.#route(message);
    const [next] = this.#delayed;
    if (next) this.#timer = clock.setTimer(next.due - now, () => this.#releaseDue());
  }
}
