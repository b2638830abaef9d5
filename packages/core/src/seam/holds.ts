/** Names a key of an ordered endpoint. */
export interface HoldId {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** Printable ASCII, of any length. */
  readonly key: string;
}

/** A hold, as core writes it. Its texts are printable ASCII, and must come back as they were. */
export interface HoldRecord {
  /** The name of the one message of the key that may run, or `""`. */
  readonly turn: string;
  /** JSON that only core reads. */
  readonly state: string;
  /** Whether it waits for a person. */
  readonly isBlocked: boolean;
  /** The time until a process should look at it. `undefined` for never, and 0 once the time has come. */
  readonly dueIn: number | undefined;
}

/** A key whose messages wait in the store. */
export interface Hold extends HoldId, HoldRecord {
  /** Changes with every write, and never comes again. */
  readonly version: string;
  /** How many messages wait. */
  readonly waiting: number;
  /** The time since it was first written. */
  readonly age: number;
}

/** A hold and its messages, as they were at one moment. */
export interface HoldView {
  /** Missing if the key is not held. */
  readonly hold: Hold | undefined;
  /** The name of the message that was added first. */
  readonly first: string | undefined;
  /** Likewise among those that are starts. */
  readonly firstStart: string | undefined;
  /** Whether the message that was asked about waits here. */
  readonly isWaiting: boolean;
  /** Whether the inbox has it. */
  readonly isFinished: boolean;
}

/** A message that waits behind a hold. */
export interface WaitingMessage {
  /** Printable ASCII of up to 100 characters, unique within its hold. */
  readonly name: string;
  /** Whether it may start a saga. */
  readonly isStart: boolean;
  /** Any bytes. */
  readonly content: Buffer;
}

/** How much one fetch may give. */
export interface HoldPortion {
  /** At least 1. */
  readonly messages: number;
  /** At least 1. The message whose content reaches it is the last. */
  readonly bytes: number;
}

/** One write to a hold. */
export interface HoldChange {
  /** `undefined` deletes the hold, which core asks only when no message waits. */
  readonly record: HoldRecord | undefined;
  /** Goes behind those that wait. */
  readonly add?: WaitingMessage | undefined;
  /** The name of a message to delete, if it is there. */
  readonly remove?: string | undefined;
}

/** One endpoint's holds, added up. */
export interface HoldSurvey {
  /** How many are blocked. */
  readonly blocked: number;
  /** How many messages wait behind all of them. */
  readonly waiting: number;
  /** The size of their contents. */
  readonly bytes: number;
  /** Some of the keys whose time has come, the most overdue first. */
  readonly due: readonly string[];
  /** The time until that of the next of the others. */
  readonly nextDue: number | undefined;
}

/** Which holds to list. */
export interface HoldQuery {
  /** Those of one endpoint. */
  readonly endpoint?: string | undefined;
  /** Leaves out those that are not blocked. */
  readonly onlyBlocked?: boolean | undefined;
}

/** The held keys. Core decides every change. Durations are in milliseconds, and no call may hold a lock after it ends. */
export interface HoldDriver {
  /** Reads a hold, and what is known of one message, given by its name and its inbox key. */
  read(id: HoldId, message?: { readonly name: string; readonly inboxKey: string }): Promise<HoldView>;
  /** The message of this name and those that were added after it, in order. Gives none unless that one waits. */
  fetch(id: HoldId, name: string, most: HoldPortion): Promise<WaitingMessage[]>;
  /**
   * Makes the whole change, durably, if the hold still has this version, or with `undefined`, still does not exist.
   * Otherwise it changes nothing. Says which.
   */
  write(id: HoldId, version: string | undefined, change: HoldChange): Promise<boolean>;
  /** Gives up to `limit` keys that are due. */
  survey(endpoint: string, limit: number): Promise<HoldSurvey>;
  /** Up to `limit` holds that come after `after`, in an order that keeps an endpoint's together. */
  list(query: HoldQuery, after: HoldId | undefined, limit: number): Promise<Hold[]>;
  /** For a store that knows of every write, so that core need not poll. It gives a function that stops the calls. */
  watch?(listener: () => void): () => void;
}

/** The keys of a transaction's messages, whose holds it reads. */
export interface HoldCheck {
  /** The endpoint's name. */
  readonly endpoint: string;
  /** As in {@link HoldId}. */
  readonly keys: readonly string[];
}
