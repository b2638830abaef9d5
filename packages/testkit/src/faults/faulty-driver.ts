import { type Clock, TransportError } from "@ackord/core";
import type {
  Driver,
  DriverFeatures,
  EndpointTopology,
  Flow,
  OutgoingMessage,
  ParkedReader,
  Receiver,
  ReceiverListener,
  Replies,
  Sender,
  SenderListener,
  Topology,
  Whereabouts,
} from "@ackord/core/adapter";
import { FaultState } from "./fault-state.js";
import { FaultyReceiver, type FaultyReceiverOptions } from "./faulty-receiver.js";
import { FaultySender } from "./faulty-sender.js";

const LONG_PREFETCH = 1_000;
const REPLIES: EndpointTopology = { name: "ackord.replies", types: [], maxDeliveries: 1 };

/** One bus's links, each of which can be broken. */
export class FaultyDriver implements Driver {
  readonly system: string;
  readonly features: DriverFeatures;
  readonly #inner: Driver;
  readonly #clock: Clock;
  readonly #faults: FaultState;
  readonly #onClose: () => void;
  readonly #links = new Set<FaultySender | FaultyReceiver>();
  #hasCrashed = false;

  constructor(
    inner: Driver,
    clock: Clock,
    faults: FaultState,
    whereabouts: Whereabouts,
    onClose: () => void,
  ) {
    this.system = inner.system;
    const replies = inner.features.replies;
    // Faults that are armed are meant for the application's own messages.
    const openReplies: Replies["open"] = (listener, signal) =>
      this.#receive(
        { endpoint: REPLIES, prefetch: LONG_PREFETCH, listener, faults: new FaultState(faults.profile, {}) },
        (inside) => (replies as Replies).open(inside, signal),
      );
    this.features = {
      ...inner.features,
      whereabouts,
      ...(replies && { replies: { address: replies.address, open: openReplies } }),
    };
    this.#inner = inner;
    this.#clock = clock;
    this.#faults = faults;
    this.#onClose = onClose;
  }

  check(message: OutgoingMessage): string | undefined {
    return this.#faults.profile.check(message) ?? this.#inner.check(message);
  }

  declare(topology: Topology, signal: AbortSignal, progress: () => void): Promise<void> {
    return this.#inner.declare(topology, signal, progress);
  }

  async openSender(listener: SenderListener, signal: AbortSignal): Promise<Sender> {
    const inner = await this.#inner.openSender(listener, signal);
    this.#assertAlive();
    const sender: FaultySender = new FaultySender(inner, listener, this.#faults, () =>
      this.#links.delete(sender),
    );
    this.#links.add(sender);
    return sender;
  }

  openReceiver(
    endpoint: EndpointTopology,
    flow: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
    progress: () => void,
  ): Promise<Receiver> {
    const faults = this.#faults;
    const { concurrency } = flow;
    const prefetch =
      flow.prefetch ??
      Math.max(concurrency * faults.profile.prefetchFactor, endpoint.ordered ? LONG_PREFETCH : 0);
    return this.#receive({ endpoint, prefetch, listener, faults }, (inside) =>
      this.#inner.openReceiver(endpoint, { concurrency, prefetch }, inside, signal, progress),
    );
  }

  async openParked(...request: Parameters<Driver["openParked"]>): Promise<ParkedReader> {
    this.#assertAlive();
    return this.#inner.openParked(...request);
  }

  async close(force: AbortSignal): Promise<void> {
    this.crash();
    this.#onClose();
    await this.#inner.close(force);
  }

  deliverDelayed(): boolean {
    return (
      [...this.#links].filter((link) => link instanceof FaultyReceiver && link.deliverDelayed()).length > 0
    );
  }

  expireLocks(): void {
    for (const link of this.#links) if (link instanceof FaultyReceiver) link.expireLocks();
  }

  disconnect(): void {
    const error = new TransportError("The connection was lost (disconnect)", { retryAfter: 0 });
    for (const link of this.#links) link.disconnect(error);
  }

  crash(): void {
    this.#hasCrashed = true;
    for (const link of this.#links) link.crash();
  }

  async #receive(
    options: Omit<FaultyReceiverOptions, "clock" | "onClose">,
    openInner: (listener: ReceiverListener) => Promise<Receiver>,
  ): Promise<Receiver> {
    this.#assertAlive();
    const onClose = (): unknown => this.#links.delete(receiver);
    const receiver: FaultyReceiver = new FaultyReceiver({ ...options, clock: this.#clock, onClose });
    this.#links.add(receiver);
    try {
      await receiver.open(openInner);
    } catch (error) {
      await receiver.close();
      throw error;
    }
    return receiver;
  }

  #assertAlive(): void {
    if (this.#hasCrashed) throw new TransportError("The process has crashed", { permanent: true });
  }
}
