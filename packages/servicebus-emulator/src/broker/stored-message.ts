import type { Value } from "../wire/codec.js";
import type { Content } from "./content.js";
import type { Alarm } from "./timetable.js";

/** A message in one store. Only that store changes it. */
export interface StoredMessage {
  content: Content;
  readonly sequenceNumber: number;
  /** Where it stands in line, whatever its partition. */
  readonly place: number;
  /** Its number in the entity that it was sent to, if that is another one. */
  readonly enqueueSequenceNumber: number | undefined;
  readonly enqueuedAt: number;
  readonly timeToLive: number;
  readonly deadLetterSource: string | undefined;
  /** The deliveries that have failed so far. */
  deliveryCount: number;
  state: "active" | "deferred" | "scheduled";
  locked: boolean;
  /** The next thing that is due: its activation, its expiry or the end of its lock. */
  alarm: Alarm | undefined;
}

export function bySequenceNumber(a: StoredMessage, b: StoredMessage): number {
  return a.sequenceNumber - b.sequenceNumber;
}

export interface Lock {
  readonly token: string;
  readonly message: StoredMessage;
  until: number;
  /** Called once when the lock ends, for whatever reason. */
  onEnd: (() => void) | undefined;
}

export interface Settlement {
  /** `release` returns the message without counting a failed delivery. */
  readonly action: "complete" | "abandon" | "release" | "defer" | "dead-letter";
  /** Application properties to set on it. */
  readonly properties?: ReadonlyMap<string, Value>;
}

/** A message on its way into an entity. */
export interface Arrival {
  readonly content: Content;
  /** How many times it has been forwarded. */
  readonly hops: number;
  readonly enqueueSequenceNumber?: number;
  readonly deadLetterSource?: string;
}
