/** A saga instance, as core writes it. Both texts are JSON in printable ASCII, and must come back as they were. */
export interface SagaRecord {
  /** The application's state. */
  readonly state: string;
  /** The version of the state's schema. */
  readonly version: number;
  /** The timeouts that may still fire: an object, each of whose members has a `due` in epoch milliseconds. */
  readonly timeouts: string;
  /** A completed instance is swept once the retention has passed. No other is. */
  readonly completed: boolean;
}

/** Names an instance. */
export interface SagaId {
  /** The saga's name. */
  readonly saga: string;
  /** Well-formed text of up to 512 characters, with no NUL. Case matters. */
  readonly key: string;
}

/** A committed instance. Times are milliseconds since 1970. */
export interface SagaRow extends SagaId, SagaRecord {
  /** When it was first saved. */
  readonly startedAt: number;
  /** When it was last saved. */
  readonly updatedAt: number;
}

/** An instance that no other transaction can lock until this one has ended, whether it exists or not. */
export interface SagaLock {
  /** As it was last committed. */
  readonly record: SagaRecord | undefined;
  /** Notes what the commit is to write. It does no I/O. */
  save(record: SagaRecord): void;
  /** Notes that the commit is to delete the instance. It does no I/O. */
  remove(): void;
}

/** Which instances to list. A field that is `undefined` lets all through. */
export interface SagaQuery {
  /** Those of one saga. */
  readonly saga?: string | undefined;
  /** Those with this key. It must be quick without `saga` too. */
  readonly key?: string | undefined;
  /** Those that are complete, or those that are not. */
  readonly completed?: boolean | undefined;
  /** Those that were last saved at least this many milliseconds ago. */
  readonly idleFor?: number | undefined;
  /** If true, those with a timeout whose time has passed. */
  readonly overdue?: boolean | undefined;
  /** Sorts by `updatedAt` first. `"newest"` is the exact reverse of `"oldest"`. */
  readonly order?: "oldest" | "newest" | undefined;
}

/** A place in a list of instances. */
export interface SagaPlace extends SagaId {
  /** Needed if the query has an `order`. */
  readonly updatedAt?: number | undefined;
}

/** The committed instances. Neither call waits for a lock. */
export interface SagaDriver {
  /** One instance, if it exists. */
  get(id: SagaId): Promise<SagaRow | undefined>;
  /** Up to `limit` instances that come after `after`, in an order by saga and then by key. */
  list(query: SagaQuery, after: SagaPlace | undefined, limit: number): Promise<SagaRow[]>;
}
