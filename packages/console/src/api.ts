/** What the server and the page say to each other. Times are milliseconds since the Unix epoch. */

/** `GET api/state`. Answering it costs the broker nothing. */
export interface State {
  readonly now: number;
  readonly readOnly: boolean;
  readonly broker: BrokerState;
  readonly endpoints: readonly EndpointState[];
  /** Whether the page may ask for an endpoint that is not listed. */
  readonly canAddEndpoints: boolean;
  /** Missing without a database. */
  readonly outbox: OutboxState | undefined;
  /** Missing until a database has answered. */
  readonly time: TimeState | undefined;
  /** The newest first. */
  readonly jobs: readonly Job[];
}

export interface BrokerState {
  readonly title: string;
  /** Why it cannot be reached. */
  readonly problem: string | undefined;
  /** Why it takes no messages, as during an alarm. */
  readonly sendingProblem: string | undefined;
  /** Why its endpoints cannot be listed. */
  readonly listingProblem: string | undefined;
  /** When it last gave counts. */
  readonly countedAt: number | undefined;
  /** Whether the next counts are overdue. */
  readonly isLate: boolean;
}

export interface EndpointState {
  readonly name: string;
  readonly waiting: number | undefined;
  readonly parked: number | undefined;
  readonly consumers: number | undefined;
  readonly problem: string | undefined;
  /** The types that it handles, if the application's module tells. */
  readonly types: readonly string[] | undefined;
  readonly history: { readonly waiting: readonly Point[]; readonly parked: readonly Point[] };
}

/** A time, and the count then. It is `null` while the count is not known. */
export type Point = readonly [at: number, count: number | null];

export interface OutboxState {
  readonly depth: number | undefined;
  readonly oldestAge: number | undefined;
  readonly setAside: number | undefined;
  readonly problem: string | undefined;
  readonly history: readonly Point[];
}

export interface TimeState {
  /** The timers that are more than 30 seconds late, up to 10,000 for each broker. */
  readonly overdueTimers: number;
  /** How late the oldest of those is. */
  readonly lateness: number;
  readonly schedules: readonly ScheduleRow[];
}

export interface ScheduleRow {
  readonly name: string;
  readonly when: string;
  readonly last: number | undefined;
  readonly next: number;
  readonly overdue: boolean;
}

/** `GET api/timers`. */
export interface TimerRows {
  readonly rows: readonly TimerRow[];
  readonly hasMore: boolean;
}

export interface TimerRow {
  readonly name: string;
  readonly due: number;
  readonly overdue: boolean;
  readonly type: string | undefined;
  readonly endpoint: string | undefined;
}

/** Narrows an endpoint's parked messages. */
export interface Search {
  readonly text?: string | undefined;
  readonly group?: string | undefined;
  readonly since?: number | undefined;
}

/** `GET api/failures`: the error queue as it was last read. */
export interface Failures {
  /** An action quotes this, and then leaves every message that was found later. */
  readonly seen: number;
  /** Missing until the first reading has ended. */
  readonly readAt: number | undefined;
  /** How many messages a reading that is under way has found. */
  readonly reading: number | undefined;
  /** Why the last reading failed. */
  readonly problem: string | undefined;
  /** How many more messages the broker now counts than the list accounts for. Negative for fewer. */
  readonly drift: number;
  readonly isQuickToRead: boolean;
  /** Whether the queue holds more than the console can list. */
  readonly isPartial: boolean;
  readonly total: number;
  /** Those that match the search. */
  readonly matching: number;
  /** The largest of `groupCount` groups, whatever group the search names. That one is always among them. */
  readonly groups: readonly Group[];
  readonly groupCount: number;
  /** One page of the matches, the newest first, which starts at `offset`. */
  readonly rows: readonly Row[];
  readonly offset: number;
}

export interface ErrorLine {
  readonly name: string;
  readonly message: string;
}

export interface Group {
  readonly group: string;
  readonly type: string | undefined;
  readonly error: ErrorLine;
  readonly rootCause: ErrorLine | undefined;
  readonly count: number;
  /** How many the reading before did not have. */
  readonly newCount: number;
  readonly first: number | undefined;
  readonly last: number | undefined;
}

export interface Row {
  readonly ref: string;
  readonly id: string;
  readonly type: string | undefined;
  readonly error: ErrorLine;
  readonly failedAt: number | undefined;
  readonly isNew: boolean;
}

export interface ErrorTree extends ErrorLine {
  readonly stack: string | undefined;
  readonly cause?: ErrorTree | undefined;
  readonly errors?: readonly ErrorTree[] | undefined;
}

/** `GET api/message`. */
export interface Message {
  readonly seen: number;
  readonly ref: string;
  readonly id: string;
  readonly type: string | undefined;
  readonly correlationId: string | undefined;
  readonly contentType: string | undefined;
  readonly contentEncoding: string | undefined;
  readonly attempts: number;
  readonly failedAt: number | undefined;
  readonly editedAt: number | undefined;
  readonly error: ErrorTree;
  readonly headers: readonly (readonly [name: string, value: string])[];
  readonly body: Body;
  /** Whether an edit will be checked against a schema. */
  readonly hasSchema: boolean;
}

export interface Body {
  readonly format: "json" | "text" | "binary";
  /** Laid out for reading. For a binary body, a hex dump. */
  readonly text: string;
  readonly bytes: number;
  readonly isCut: boolean;
  readonly hasSecrets: boolean;
}

/** `GET api/outbox`. */
export interface OutboxRows {
  readonly rows: readonly OutboxRow[];
  readonly hasMore: boolean;
}

export interface OutboxRow {
  readonly row: string;
  readonly sendId: string | undefined;
  readonly type: string | undefined;
  readonly endpoint: string | undefined;
  readonly age: number;
  readonly refusals: number;
  readonly error: string | undefined;
}

/** `GET api/held`. */
export interface HeldRows {
  readonly rows: readonly HeldRow[];
  readonly hasMore: boolean;
}

export interface HeldRow {
  readonly endpoint: string;
  readonly key: string;
  readonly state: "parked" | "awaiting-start" | "running";
  /** The message that holds the key. */
  readonly parked: { readonly id: string; readonly error: string } | undefined;
  readonly waiting: number;
  readonly since: number;
}

/** `GET api/sagas`. */
export interface SagaRows {
  readonly rows: readonly SagaRow[];
  readonly hasMore: boolean;
}

export interface SagaRow {
  readonly saga: string;
  readonly key: string;
  readonly completed: boolean;
  readonly startedAt: number;
  readonly updatedAt: number;
  readonly timeouts: readonly { readonly type: string; readonly due: number }[];
}

/** `GET api/saga`. */
export interface SagaInstance extends SagaRow {
  readonly version: number;
  readonly state: Body;
}

/** The parked messages that someone saw. */
export interface Choice extends Search {
  readonly endpoint: string;
  readonly seen: number;
  /** How many they were. */
  readonly count: number;
  readonly refs?: readonly string[] | undefined;
}

/** `POST api/actions`, which answers with a {@link Job}. */
export type Action =
  | (Choice & { readonly action: "replay"; readonly rate?: number | undefined })
  | (Choice & { readonly action: "edit"; readonly body: string })
  | (Choice & { readonly action: "discard" })
  | { readonly action: "outbox-retry" | "outbox-discard"; readonly rows: readonly string[] };

/** An action, as it goes on and once it has ended. */
export interface Job {
  readonly id: number;
  readonly action: Action["action"];
  readonly endpoint: string | undefined;
  readonly state: "running" | "cancelling" | "done" | "cancelled" | "failed";
  /** How many messages were asked for, and how many went. */
  readonly total: number;
  readonly done: number;
  readonly error: string | undefined;
  readonly startedAt: number;
}
