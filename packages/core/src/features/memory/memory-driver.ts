import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers";
import type { Clock } from "../../base/clock.js";
import { TransportError } from "../../base/errors.js";
import type { DriverFeatures } from "../../seam/features.js";
import type { ParkedReader } from "../../seam/parked.js";
import type { Flow, Receiver, ReceiverListener } from "../../seam/receiver.js";
import type { Sender } from "../../seam/sender.js";
import type { EndpointTopology, Topology } from "../../seam/topology.js";
import type { Driver } from "../../seam/transport.js";
import { memoryBacklog } from "./memory-backlog.js";
import type { MemoryBroker } from "./memory-broker.js";
import { MemoryQueue, type Stored, toRawMessage } from "./memory-queue.js";
import { MemoryReceiver } from "./memory-receiver.js";
import type { OutgoingMessage } from "../../seam/messages.js";

/** For replies, and for an ordered endpoint, where a key that waits must leave room for the others. */
const LONG_PREFETCH = 1_000;
const PARKED_BATCH = { messages: 500, bytes: 8 * 2 ** 20 };

/** One bus's use of a {@link MemoryBroker}. */
export class MemoryDriver implements Driver {
  readonly system: string = "memory";
  readonly #address = `ackord.replies.${randomUUID()}`;
  readonly features: DriverFeatures = {
    backlog: memoryBacklog(() => ({ broker: this.#broker, clock: this.#clock })),
    ordering: true,
    whereabouts: { transient: true, identify: async () => this.#broker.name },
    inventory: { compare: async (topology) => this.#broker.compare(topology) },
    replies: {
      address: this.#address,
      open: async (listener) => {
        const queue = this.#broker.replyQueues.get(this.#address) ?? new MemoryQueue(this.#address);
        this.#broker.replyQueues.set(this.#address, queue);
        return this.#receive(queue, LONG_PREFETCH, listener);
      },
    },
    counts: {
      of: async (endpoint) => {
        const { ready, parked, consumers, heldUp } = this.#queue(endpoint);
        return { waiting: ready, parked: parked.size, consumers, heldUp };
      },
      report: async (endpoints, read, signal) => {
        const reports = endpoints.map((name) => [this.#broker.queues.get(name), () => read(name)] as const);
        for (const [queue, report] of reports) queue?.reports.add(report);
        signal.addEventListener("abort", () => {
          for (const [queue, report] of reports) queue?.reports.delete(report);
        });
      },
      discover: async () => [...this.#broker.queues.keys()],
    },
  };
  readonly #broker: MemoryBroker;
  readonly #clock: Clock;
  readonly #maxBodyBytes: number;
  readonly #open = new Set<Receiver | ParkedReader>();
  #disconnect: (() => void) | undefined;

  constructor(broker: MemoryBroker, clock: Clock, maxBodyBytes: number) {
    this.#broker = broker;
    this.#clock = clock;
    this.#maxBodyBytes = maxBodyBytes;
  }

  check({ body }: OutgoingMessage): string | undefined {
    if (body.length <= this.#maxBodyBytes) return undefined;
    return `the body is too large: it has ${body.length} bytes, and the limit is ${this.#maxBodyBytes}`;
  }

  async declare({ endpoints }: Topology): Promise<void> {
    for (const endpoint of endpoints) this.#broker.declare(endpoint);
  }

  async openSender(): Promise<Sender> {
    this.#disconnect ??= this.#broker.connect(this.#clock);
    return {
      keepsLanes: true,
      send: (attempt) => {
        if (!attempt.begin()) return;
        const failure = this.#broker.accept(attempt.message, this.#clock.now());
        setImmediate(() => (failure ? attempt.fail(failure) : attempt.confirm()));
      },
      close: async () => {},
    };
  }

  async openReceiver(
    { name, ordered }: EndpointTopology,
    { concurrency, prefetch }: Flow,
    listener: ReceiverListener,
  ): Promise<Receiver> {
    const queue = this.#queue(name);
    if (ordered && !queue.isOrdered) {
      const problem = `The queue "${name}" exists and cannot keep order. Give the ordered endpoint a new name`;
      throw new TransportError(problem, { permanent: true });
    }
    return this.#receive(queue, prefetch ?? Math.max(concurrency * 2, ordered ? LONG_PREFETCH : 0), listener);
  }

  async openParked(endpoint: string, purpose: "browse" | "remove"): Promise<ParkedReader> {
    const queue = this.#queue(endpoint);
    const unread = [...queue.parked].filter((stored) => !queue.locked.has(stored));
    const held: readonly Stored[] = purpose === "remove" ? [...unread] : [];
    for (const stored of held) queue.locked.add(stored);
    const reader: ParkedReader = {
      next: async () =>
        unread.splice(0, batchSize(unread)).map((stored) => ({
          message: toRawMessage(stored),
          ref: String(stored.sequence),
          deadLetter: stored.deadLetter,
          remove: () => void queue.parked.delete(stored),
        })),
      close: async () => held.forEach((stored) => queue.locked.delete(stored)),
    };
    return { next: () => reader.next(), close: this.#closeWithDriver(reader) };
  }

  async close(): Promise<void> {
    this.#broker.replyQueues.delete(this.#address);
    this.#disconnect?.();
    this.#disconnect = undefined;
    await Promise.all([...this.#open].map((each) => each.close()));
    this.#open.clear();
  }

  #receive(queue: MemoryQueue, prefetch: number, listener: ReceiverListener): Receiver {
    const receiver = new MemoryReceiver(queue, prefetch, listener, (stored, reason, description) => {
      const at = new Date(this.#clock.now());
      queue.parked.add(
        this.#broker.store(stored.message, { reason, description, deliveries: stored.deliveries, at }),
      );
    });
    return { ordered: receiver.ordered, stop: () => receiver.stop(), close: this.#closeWithDriver(receiver) };
  }

  #closeWithDriver(resource: Receiver | ParkedReader): () => Promise<void> {
    this.#open.add(resource);
    return async () => {
      if (this.#open.delete(resource)) await resource.close();
    };
  }

  #queue(name: string): MemoryQueue {
    const queue = this.#broker.queues.get(name);
    if (!queue) throw new TransportError(`The queue "${name}" does not exist`, { permanent: true });
    return queue;
  }
}

/** Each reader gets its own copy of a body. */
function batchSize(unread: readonly Stored[]): number {
  let count = 0;
  for (let bytes = 0; count < PARKED_BATCH.messages && bytes < PARKED_BATCH.bytes; count++)
    bytes += unread[count]?.message.body.length ?? 0;
  return count;
}
