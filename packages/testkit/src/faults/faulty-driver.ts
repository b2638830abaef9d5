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
  Sender,
  SenderListener,
  Topology,
} from "@ackord/core/adapter";
import type { FaultState } from "./fault-state.js";
import { FaultyReceiver } from "./faulty-receiver.js";
import { FaultySender } from "./faulty-sender.js";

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

  constructor(inner: Driver, clock: Clock, faults: FaultState, onClose: () => void) {
    this.system = inner.system;
    this.features = { counts: inner.features?.counts };
    this.#inner = inner;
    this.#clock = clock;
    this.#faults = faults;
    this.#onClose = onClose;
  }

  check(message: OutgoingMessage): string | undefined {
    return this.#faults.profile.check(message) ?? this.#inner.check(message);
  }

  declare(topology: Topology, signal: AbortSignal, progress?: () => void): Promise<void> {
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

  async openReceiver(
    endpoint: EndpointTopology,
    { concurrency, prefetch = concurrency * this.#faults.profile.prefetchFactor }: Flow,
    listener: ReceiverListener,
    signal: AbortSignal,
  ): Promise<Receiver> {
    this.#assertAlive();
    const receiver: FaultyReceiver = new FaultyReceiver({
      endpoint: endpoint.name,
      prefetch,
      listener,
      clock: this.#clock,
      faults: this.#faults,
      onClose: () => this.#links.delete(receiver),
    });
    this.#links.add(receiver);
    try {
      await receiver.open((inner) =>
        this.#inner.openReceiver(endpoint, { concurrency, prefetch }, inner, signal),
      );
    } catch (error) {
      await receiver.close();
      throw error;
    }
    return receiver;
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

  #assertAlive(): void {
    if (this.#hasCrashed) throw new TransportError("The process has crashed", { permanent: true });
  }
}
