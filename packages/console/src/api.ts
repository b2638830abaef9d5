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
  readonly database: DatabaseState | undefined;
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
  /** For how long messages have waited without their count ever falling. */
  readonly stalledFor: number;
  /** For how long a consumer has been seen to hold one message. 0 if the broker does not tell. */
  readonly heldFor: number;
  /** The worst that its processes say of the messages that they hold. With `"unknown"`, some do not say. */
  readonly heldUp: "stuck" | "slow" | "unknown" | undefined;
  readonly parked: number | undefined;
  /** Whether there may be more, since a broker may not count what the console is holding to read or replay. */
  readonly isParkedAtLeast: boolean;
  readonly consumers: number | undefined;
  readonly problem: string | undefined;
  /** The types that it handles, if the application's module tells. */
  readonly types: readonly string[] | undefined;
  readonly history: { readonly waiting: readonly Point[]; readonly parked: readonly Point[] };
}

/** A time, and the count then. It is `null` while the count is not known. */
export type Point = readonly [at: number, count: number | null];

export interface DatabaseState {
  /** Why it cannot be read. */
  readonly problem: string | undefined;
  readonly countedAt: number | undefined;
  /** Whether the next counts are overdue. */
  readonly isLate: boolean;
  /** Missing until it has answered. */
  readonly counts: DatabaseCounts | undefined;
  /** How many other databases were given, which only a trace reads. */
  readonly unread: number;
  /** Of the outbox's depth. */
  readonly history: readonly Point[];
}

export interface DatabaseCounts {
  readonly depth: number;
  readonly oldestAge: number;
  readonly setAside: number;
  /** Why the oldest row that waits last failed, if it has. */
  readonly refusal: string | undefined;
  /** The brokers that rows wait for, and on which no bus is connected. */
  readonly stranded: readonly string[];
  /** The keys that a parked message holds, up to 99. */
  readonly heldKeys: number;
  readonly hasMoreHeldKeys: boolean;
  /** The timers that are more than 30 seconds late, up to 10,000 for each broker. */
  readonly overdueTimers: number;
  /** How late the oldest of those is. */
  readonly lateness: number;
  readonly overdueSchedules: readonly string[];
  readonly pauses: readonly { readonly endpoint: string; readonly reason: string; readonly since: number }[];
}

/** One page of a list in the database. */
export interface Page<Row> {
  readonly rows: readonly Row[];
  /** Passed as `after`, it gives the next page. Missing on the last. */
  readonly next: string | undefined;
}

/** `GET api/schedules` gives a page of these. */
export interface ScheduleRow {
  readonly name: string;
  readonly when: string;
  readonly type: string;
  readonly endpoint: string | undefined;
  readonly last: number | undefined;
  readonly next: number;
  readonly overdue: boolean;
  readonly requested: number;
}

/** `GET api/timers` gives a page of these. */
export interface TimerRow {
  readonly name: string;
  readonly id: string;
  readonly due: number;
  readonly overdue: boolean;
  readonly type: string | undefined;
  readonly endpoint: string | undefined;
  /** The instance whose timeout it is. */
  readonly owner: { readonly saga: string; readonly key: string } | undefined;
}

/** Narrows an endpoint's parked messages. */
export interface Search {
  /** Words that must all be found. What stands in double quotes must be found whole. */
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
  /** Those that would match if the text stood in quotes. */
  readonly matchingExactly: number;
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
  /** Names this failure of the message, and no later one. */
  readonly failure: string;
  readonly id: string;
  readonly correlationId: string | undefined;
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
  readonly failure: string;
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
  /** How it is encrypted or stored, if it is. */
  readonly wrapping: string | undefined;
  /** Why such a body cannot be shown. */
  readonly bodyProblem: string | undefined;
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

/** `GET api/outbox` gives a page of these. */
export interface OutboxRow {
  readonly row: string;
  /** Names the row to an action, for as long as it stays set aside. Missing if it is not. */
  readonly failure: string | undefined;
  readonly sendId: string | undefined;
  readonly type: string | undefined;
  readonly endpoint: string | undefined;
  readonly age: number;
  readonly refusals: number;
  readonly error: string | undefined;
}

/** `GET api/held` gives a page of these. */
export interface HeldRow {
  readonly endpoint: string;
  readonly key: string;
  readonly state: "parked" | "awaiting-start" | "rate-limited" | "running";
  /** The message that holds the key. */
  readonly parked: { readonly id: string; readonly error: string } | undefined;
  readonly waiting: number;
  readonly since: number;
}

/** `GET api/sagas` gives a page of these. */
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
  /** A repair quotes this, and is refused if the instance has changed since. */
  readonly stamp: string;
  readonly hasSchema: boolean;
}

/** The parked messages that someone saw. */
export interface Choice extends Search {
  readonly endpoint: string;
  readonly seen: number;
  /** How many they were. */
  readonly count: number;
  /** Each is a `failure`, or a `ref`. */
  readonly refs?: readonly string[] | undefined;
}

export type ParkedAction =
  | (Choice & { readonly action: "replay"; readonly rate?: number | undefined })
  | (Choice & { readonly action: "edit"; readonly body: string })
  | (Choice & { readonly action: "discard" });

/** The saga instance that someone saw. */
export type SeenInstance = Pick<SagaInstance, "saga" | "key" | "stamp">;

export type SagaAction =
  | (SeenInstance & { readonly action: "saga-complete" | "saga-delete" })
  | (SeenInstance & { readonly action: "saga-fire"; readonly type: string })
  | (SeenInstance & { readonly action: "saga-set"; readonly state: string });

export type DatabaseAction =
  | SagaAction
  | { readonly action: "outbox-retry" | "outbox-discard"; readonly rows: readonly string[] }
  | { readonly action: "held-skip"; readonly endpoint: string; readonly key: string; readonly id: string }
  | { readonly action: "timer-cancel"; readonly name: string; readonly id: string }
  | { readonly action: "schedule-run" | "schedule-forget"; readonly name: string };

/** `POST api/actions`, which answers with a {@link Job}. */
export type Action = ParkedAction | DatabaseAction;

/** An action, as it goes on and once it has ended. */
export interface Job {
  readonly id: number;
  readonly action: Action["action"];
  /** Missing for an action on the database. */
  readonly endpoint: string | undefined;
  /** What it acts on, in words. */
  readonly subject: string;
  readonly state: "running" | "cancelling" | "done" | "cancelled" | "failed";
  /** How many messages were asked for, and how many went. */
  readonly total: number;
  readonly done: number;
  /** How many were left, because they had failed again since they were seen. */
  readonly failedAgain?: number;
  /** What is still wrong, though it was done. */
  readonly warning?: string;
  readonly error: string | undefined;
  readonly startedAt: number;
}
