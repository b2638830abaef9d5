import { type Clock, type Timer, TransportError } from "@ackord/core";
import type {
  Delivery,
  EndpointTopology,
  OrderedReceiver,
  Receiver,
  ReceiverListener,
  Settlement,
} from "@ackord/core/adapter";
import { DelayedDeliveries } from "./delayed-deliveries.js";
import type { FaultState } from "./fault-state.js";

const RELEASE: Settlement = { kind: "release" };

/** What a {@link FaultyReceiver} works with. */
export interface FaultyReceiverOptions {
  readonly endpoint: EndpointTopology;
  readonly prefetch: number;
  readonly listener: ReceiverListener;
  readonly clock: Clock;
  readonly faults: FaultState;
  readonly onClose: () => void;
}

/** The broker's side of a delivery that core holds. */
interface Lease {
  readonly inner: Delivery;
  readonly timer: Timer;
}

/** A receiver whose leases run out, whose acks get lost, and which goes down on demand. */
export class FaultyReceiver implements Receiver {
  readonly #options: FaultyReceiverOptions;
  readonly #delayed: DelayedDeliveries;
  readonly #leases = new Map<Delivery, Lease>();
  /** A delivery whose lock has gone keeps its credit until it is settled, so its redelivery may wait here. */
  readonly #overCredit: Delivery[] = [];
  #inner: Receiver | undefined;
  #unsettled = 0;
  #state: "receiving" | "stopped" | "ended" = "receiving";

  constructor(options: FaultyReceiverOptions) {
    this.#options = options;
    this.#delayed = new DelayedDeliveries(options.endpoint, options.faults);
  }

  get ordered(): OrderedReceiver | undefined {
    const inner = this.#inner?.ordered;
    if (!inner) return undefined;
    const innerOf = (delivery: Delivery<unknown>): Delivery | undefined =>
      this.#leases.get(delivery as Delivery)?.inner;
    return {
      prefetch: this.#options.prefetch,
      setConcurrency: (concurrency) => inner.setConcurrency(concurrency),
      setWaiting(delivery, isWaiting) {
        const held = innerOf(delivery);
        if (held) inner.setWaiting(held, isWaiting);
      },
      async markRun(delivery, identity) {
        const held = innerOf(delivery);
        return held !== undefined && inner.markRun(held, identity);
      },
      async endRun(delivery) {
        const held = innerOf(delivery);
        if (held) await inner.endRun(held);
      },
    };
  }

  async open(openInner: (listener: ReceiverListener) => Promise<Receiver>): Promise<void> {
    this.#inner = await openInner({
      deliver: (delivery) => {
        if (this.#delayed.hold(delivery)) return;
        this.#overCredit.push(delivery);
        this.#deliver();
      },
      leaseLost: () => {},
      lost: (error) => this.disconnect(error),
    });
    if (this.#state === "ended") await this.#inner.close();
  }

  async stop(): Promise<void> {
    if (this.#state === "receiving") this.#state = "stopped";
    await this.#inner?.stop();
    if (this.#state === "ended") return;
    for (const delivery of [...this.#overCredit.splice(0), ...this.#delayed.takeAll()])
      void delivery.settle(RELEASE);
  }

  async close(): Promise<void> {
    this.crash();
    this.#options.onClose();
  }

  /** Says whether there were any. */
  deliverDelayed(): boolean {
    const delayed = this.#delayed.takeAll();
    this.#overCredit.push(...delayed);
    this.#deliver();
    return delayed.length > 0;
  }

  expireLocks(): void {
    for (const delivery of this.#leases.keys()) this.#expire(delivery);
  }

  disconnect(error: Error): void {
    if (this.#state === "ended") return;
    this.crash();
    this.#options.listener.lost(error);
  }

  /** Gives everything back to the broker, and tells the bus nothing. */
  crash(): void {
    this.#state = "ended";
    for (const { timer } of this.#leases.values()) timer.cancel();
    this.#leases.clear();
    void this.#inner?.close();
  }

  #deliver(): void {
    const { endpoint, prefetch, listener, clock, faults } = this.#options;
    while (this.#state === "receiving" && this.#unsettled < prefetch) {
      const inner = this.#overCredit.shift();
      if (!inner) return;
      const delivery: Delivery = { ...inner, settle: (settlement) => this.#settle(delivery, settlement) };
      // Both adapters keep an ordered endpoint's messages for as long as it takes.
      const timer = clock.setTimer(endpoint.ordered ? Infinity : faults.profile.lease, () =>
        this.#expire(delivery),
      );
      this.#leases.set(delivery, { inner, timer });
      this.#unsettled++;
      listener.deliver(delivery);
    }
  }

  #settle(delivery: Delivery, settlement: Settlement): void {
    const { endpoint, faults } = this.#options;
    const isFinal = settlement.kind !== "release";
    if (isFinal && this.#leases.has(delivery)) faults.observer.acking?.(endpoint.name, delivery.message);
    const inner = this.#endLease(delivery);
    this.#unsettled--;
    this.#deliver();
    if (!inner)
      throw new TransportError(this.#state === "ended" ? "The link is gone" : "The lock has expired");
    if (isFinal && faults.take("loseNextAck")) {
      void inner.settle(RELEASE);
      faults.observer.struck?.("loseNextAck", delivery.message);
      // It must come again before the rest of its key, which only a new link can bring about.
      if (endpoint.ordered) this.#loseLink("The link was lost with an ack (loseNextAck)");
      if (faults.profile.answersAcks)
        throw new TransportError("The settlement was not answered (loseNextAck)");
      return;
    }
    void inner.settle(settlement);
    if (isFinal) faults.observer.acked?.(endpoint.name, delivery.message);
  }

  #expire(delivery: Delivery): void {
    const { endpoint, faults, listener } = this.#options;
    if (faults.profile.expiry === "channel") {
      return this.#loseLink("The broker closed the channel: a delivery was held past the consumer timeout");
    }
    if (endpoint.ordered) return this.#loseLink("The locks of its keys have run out");
    void this.#endLease(delivery)?.settle(RELEASE);
    listener.leaseLost(delivery, new TransportError("The message's lock has run out"));
  }

  #loseLink(reason: string): void {
    this.disconnect(new TransportError(reason, { retryAfter: 0 }));
  }

  #endLease(delivery: Delivery): Delivery | undefined {
    const lease = this.#leases.get(delivery);
    this.#leases.delete(delivery);
    lease?.timer.cancel();
    return lease?.inner;
  }
}
