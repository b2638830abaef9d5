import type { OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import type { BrokerProfile } from "./broker-profile.js";

/** A fault that waits for the next ack or write. */
export type ArmedFault = "loseNextAck" | "loseNextConfirm" | "rejectNextPublish";

/** Watches a faulty transport. Calls come from inside the bus's own, and may arm or inject a fault. */
export interface TransportObserver {
  /** A message is about to be written. A fault that is armed now strikes it. */
  writing?(message: OutgoingMessage): void;
  /** The broker has the write, and has not answered. */
  written?(message: OutgoingMessage): void;
  /** The broker has stored a message, whether or not the bus hears of it. It comes again for a resend. */
  stored?(message: OutgoingMessage): void;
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
  readonly #armed: Record<ArmedFault, number> = { loseNextAck: 0, loseNextConfirm: 0, rejectNextPublish: 0 };

  constructor(profile: BrokerProfile, observer: TransportObserver) {
    this.profile = profile;
    this.observer = observer;
  }

  arm(fault: ArmedFault): void {
    this.#armed[fault]++;
  }

  /** Says whether the fault was armed, and uses it up. */
  take(fault: ArmedFault): boolean {
    if (this.#armed[fault] === 0) return false;
    this.#armed[fault]--;
    return true;
  }
}
