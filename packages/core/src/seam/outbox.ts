import type { Attachment } from "./messages.js";

/** A message as a store keeps it. Only core can read it. */
export interface OutboxMessage {
  /** The name of the broker that it is for. */
  readonly broker: string;
  /**
   * Messages of one lane and broker must be claimed in the order in which their transactions committed, and within one, as
   * they were written. `undefined` for a message with no key.
   */
  readonly lane: string | undefined;
  /** Everything but the body, as printable ASCII. */
  readonly envelope: string;
  /** Any bytes, or none. */
  readonly body: Buffer;
  /** Only for a store that a body store says it is part of. */
  readonly attachment?: Attachment | undefined;
}

/** A committed message. */
export interface OutboxRow {
  /** A whole number, in decimal. */
  readonly id: string;
  /** As it was written. */
  readonly envelope: string;
  /** The time since it was written, rounded down. */
  readonly age: number;
  /** How often the broker has refused it. */
  readonly refusals: number;
}

/** A row that a relay is to send. */
export interface ClaimedRow extends OutboxRow {
  /** Equal for rows of one lane. It need not be the text that was written. */
  readonly lane: string | undefined;
  /** As it was written. */
  readonly body: Buffer;
}

/** A row as an operator sees it. */
export interface ListedRow extends OutboxRow {
  /** Why it last failed. */
  readonly error: string | undefined;
  /** Whether the relays have given up on it. */
  readonly setAside: boolean;
  /** Differs each time that the row is set aside. */
  readonly version: string;
}

/** By id, the version that a row must still have to be changed. The check and the change are one step. */
export type RowVersions = Readonly<Record<string, string>>;

/** Which rows to list. A field that is `undefined` lets all through. */
export interface RowQuery {
  /** If true, those that are set aside. */
  readonly setAside?: boolean | undefined;
  /** If true, those that are set aside or have an error. */
  readonly failing?: boolean | undefined;
  /** Those with these ids. */
  readonly rows?: readonly string[] | undefined;
  /** If true, the highest id comes first. */
  readonly newestFirst?: boolean | undefined;
}

/** What a relay asks for. */
export interface ClaimRequest {
  /** A UUID that names the relay. */
  readonly relay: string;
  /** The name of its broker. It gets no row that is for another. */
  readonly broker: string;
  /** How long no other claim may take the rows. */
  readonly lease: number;
  /** The most rows. */
  readonly rows: number;
  /** The most bytes of bodies and envelopes. The row that crosses it is the last. */
  readonly bytes: number;
}

/** What a relay gets. */
export interface Claim {
  /** Oldest first. */
  readonly rows: readonly ClaimedRow[];
  /** With no rows: the time until the first lease or back-off ends, if there is one. */
  readonly nextDue: number | undefined;
  /** The time until the broker's next timer is due, rounded up, if it has one. */
  readonly nextTimer?: number;
}

/** What becomes of a claimed row that was not sent. */
export interface RowRelease {
  /** The row's id. */
  readonly id: string;
  /** The time until it may be claimed again, or `undefined` to set it aside. */
  readonly delay: number | undefined;
  /** Its new count. */
  readonly refusals: number;
  /** Replaces the row's error, if given. */
  readonly error: string | undefined;
}

/** How much waits in an outbox. */
export interface OutboxStatus {
  /** Messages that are committed and not yet confirmed by the broker, without those set aside. */
  readonly depth: number;
  /** Milliseconds since the oldest of those was written. 0 if there is none. */
  readonly oldestAge: number;
  /** Messages that the relays have given up on. */
  readonly setAside: number;
}

/** The rows that are for one broker. */
export interface BrokerRows extends OutboxStatus {
  /** Names the broker to {@link OutboxDriver.adopt}. */
  readonly id: string;
  /** Missing for rows of release 0.2, which recorded none. */
  readonly name: string | undefined;
  /** Whether a relay that would claim them is present. */
  readonly attended: boolean;
}

/** What is in an outbox. */
export interface OutboxCount {
  /** Each broker that has rows. */
  readonly brokers: readonly BrokerRows[];
  /** About how large the outbox is on disk. Core counts a large one less often. */
  readonly bytes: number;
}

/** The outbox's rows. No call may hold a lock that a frozen caller would keep. */
export interface OutboxDriver {
  /**
   * Leases the oldest rows that are not leased, backing off or set aside. It takes nothing of a lane that has a
   * row which is leased, backing off or set aside, however many relays claim at once. It takes one row of each lane before a
   * second of any, and its cost must not grow with the rows that it cannot take. It first fires timers that are due.
   */
  claim(request: ClaimRequest): Promise<Claim>;
  /** Starts new leases for those of the rows that this relay was the last to claim. Core names all that it holds. */
  renew(relay: string, ids: readonly string[], lease: number): Promise<void>;
  /** Deletes those of the rows that this relay was the last to claim. */
  complete(relay: string, ids: readonly string[]): Promise<void>;
  /** Ends this relay's claim on rows that it was the last to claim. */
  release(relay: string, rows: readonly RowRelease[]): Promise<void>;

  /** The names of the brokers, in the order in which their enrolments committed. */
  brokers(): Promise<string[]>;
  /** Adds a name to those, unless it is there. A `transient` one may be forgotten once it has no rows and no relay. */
  enrol(broker: string, transient: boolean): Promise<void>;
  /** Notes that a relay is present for this broker, from now for `duration`. With 0 it has left. */
  attend(relay: string, broker: string, duration: number): Promise<void>;
  /** Gives every row and timer of the broker with this id to the broker with that name, keeping their order. Gives how many. */
  adopt(id: string, broker: string): Promise<number>;

  /** Counts the rows. */
  status(): Promise<OutboxCount>;
  /** Up to `limit` rows that come after the id `after`, in the order of their ids. */
  list(query: RowQuery, after: string | undefined, limit: number): Promise<ListedRow[]>;
  /** Gives those of the rows that are set aside back to the relays, with no refusals and their errors. Gives how many. */
  retry(ids: readonly string[], versions?: RowVersions): Promise<number>;
  /** Deletes those of the rows that are set aside, and gives how many. */
  discard(ids: readonly string[], versions?: RowVersions): Promise<number>;

  /** For a store that knows when there may be rows to claim. It gives a function that stops the calls. */
  watch?(listener: () => void): () => void;
}
