import type { BrokerError } from "../broker-error.js";
import { Line } from "./line.js";
import { SortedSet } from "./sorted-set.js";
import { bySequenceNumber, type Lock, type StoredMessage } from "./stored-message.js";
import type { Alarm } from "./timetable.js";

/** A receiver that wants a session, or has one. */
export interface SessionHolder {
  /** Stands for its connection, whose management requests may use the session too. */
  readonly connection: object;
  granted(lock: SessionLock): void;
  detach(error: BrokerError): void;
}

export interface SessionLock {
  readonly session: MessageSession;
  readonly holder: SessionHolder;
  until: number;
  alarm: Alarm | undefined;
}

/** The messages with one session id. Only its store changes it. */
export class MessageSession extends Line {
  readonly id: string;
  /** Locked, deferred and scheduled ones too. */
  readonly messages: SortedSet<StoredMessage> = new SortedSet(bySequenceNumber);
  readonly messageLocks = new Set<Lock>();
  lock: SessionLock | undefined;
  state: Buffer | undefined;
  /** A message whose time to live passed while nobody held the session. */
  overdue: StoredMessage | undefined;
  stateSetAt = -Infinity;

  constructor(id: string, expireIfDue: (message: StoredMessage) => boolean) {
    super(expireIfDue);
    this.id = id;
  }

  /** What `state` would count against the entity's quota. */
  sizeOf(state: Buffer | undefined): number {
    return state ? Buffer.byteLength(this.id) + state.length : 0;
  }
}
