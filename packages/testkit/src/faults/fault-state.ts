import type { BrokerProfile, OutgoingMessage, RawMessage } from "@ackord/core/adapter";

/** A fault that waits for the next ack, write or delivery. */
export type ArmedFault = "loseNextAck" | "loseNextConfirm" | "rejectNextPublish" | "delayNextDelivery";

/** Order is promised among the messages of one key that go the same way. */
export interface Place {
  readonly key: string;
  readonly way: string;
}

/** Watches a faulty transport. Calls come from inside the bus's own, and may arm or inject a fault. */
export interface TransportObserver {
  /** A message is about to be written. A fault that is armed now strikes it. */
  writing?(message: OutgoingMessage): void;
  /** The broker has the write, and has not answered. */
  written?(message: OutgoingMessage): void;
  /** The broker has stored a message, whether or not the bus hears of it. It comes again for a resend. */
  stored?(message: OutgoingMessage): void;
  /** A message is about to be delivered. A fault that is armed now strikes it. */
  delivering?(endpoint: string, message: RawMessage): void;
  /** A delivery is held back until `deliverDelayed` is called. */
  delayed?(): void;
  /** A final settlement is about to be sent. A fault that is armed now strikes it. */
  acking?(endpoint: string, message: RawMessage): void;
  /** The broker has taken a final settlement. */
  acked?(endpoint: string, message: RawMessage): void;
  /** An armed fault has struck. */
  struck?(fault: ArmedFault, message: OutgoingMessage | RawMessage): void;
}

/** What all the links of one faulty transport share. */
export class FaultState {
  readonly profile: BrokerProfile;
  readonly observer: TransportObserver;
  /** By send id, for the messages that have a key. */
  readonly places: Map<string | undefined, Place> = new Map();
  readonly #armed = new Map<ArmedFault, number>();

  constructor(profile: BrokerProfile, observer: TransportObserver) {
    this.profile = profile;
    this.observer = observer;
  }

  arm(fault: ArmedFault): void {
    this.#armed.set(fault, (this.#armed.get(fault) ?? 0) + 1);
  }

  /** Says whether the fault was armed, and uses it up. */
  take(fault: ArmedFault): boolean {
    const count = this.#armed.get(fault) ?? 0;
    if (count > 0) this.#armed.set(fault, count - 1);
    return count > 0;
  }
}
