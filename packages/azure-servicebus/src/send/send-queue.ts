import type { OutgoingMessage, SendAttempt, SendFailure } from "@ackord/core/adapter";

/** Gives nothing if a message may go at once, and otherwise a promise of why it may not. It never rejects. */
export type Check = () => Promise<SendFailure | undefined> | undefined;

/** A message that has not been written. */
export interface Waiting {
  readonly attempt: SendAttempt;
  readonly message: OutgoingMessage;
  /** At least its encoded size. */
  readonly size: number;
  /** Set if it must be stored after the earlier messages that have this key. */
  readonly key: string | undefined;
  /** Made when its turn comes. Only for a message with a key, since any other can wait elsewhere. */
  check: Check | undefined;
  alone: boolean;
}

/** A key that has an unanswered write or check. */
interface Lane {
  /** The batch that its next messages may still join. */
  batch: object | undefined;
  readonly behind: Waiting[];
}

/** They need no back-off of their own, since core sends them only after the one that failed. */
const FOLLOWS_A_FAILURE: SendFailure = {
  outcome: "not-sent",
  retry: "resend",
  retryAfter: 0,
  reason: "an earlier message of its key has to be sent again",
};

/**
 * The messages that wait for one entity. A write is stored whole or not at all, but any one of those that are under
 * way may fail. So a key's messages may share a write, and the rest of them wait for its answer.
 */
export class SendQueue {
  readonly #lanes = new Map<string, Lane>();
  readonly #onChecked: () => void;
  /** Places before `#next` are emptied, so that they hold no bodies. */
  #waiting: (Waiting | undefined)[] = [];
  #next = 0;

  constructor(onChecked: () => void) {
    this.#onChecked = onChecked;
  }

  /** Leaves out those that are known to wait for their key. */
  get size(): number {
    return this.#waiting.length - this.#next;
  }

  push(waiting: Waiting): void {
    this.#waiting.push(waiting);
  }

  /** The first message that may be written now, in `batch` if one is being filled. */
  peek(batch?: object): Waiting | undefined {
    for (let first; (first = this.#waiting[this.#next]); this.skip()) {
      if (first.key === undefined) return first;
      const lane = this.#lanes.get(first.key);
      const mayJoin = lane === undefined || (batch !== undefined && lane.batch === batch);
      const checking = mayJoin ? first.check?.() : undefined;
      if (mayJoin && checking === undefined) return first;
      if (lane === undefined) {
        this.#await(first, first.key, checking);
      } else {
        lane.batch = undefined;
        lane.behind.push(first);
      }
    }
    return undefined;
  }

  /** Removes what `peek` gave, which will not be written. */
  skip(): void {
    this.#waiting[this.#next++] = undefined;
    if (this.#next === this.#waiting.length) this.#waiting.length = this.#next = 0;
    else if (this.#next > 1024 && this.#next > this.size) this.#reset([]);
  }

  /** Removes what `peek` gave, for a write that must end with `retry` or `answer`. */
  take({ key }: Waiting, batch?: object): void {
    this.skip();
    if (key !== undefined && !this.#lanes.has(key)) this.#lanes.set(key, { batch, behind: [] });
  }

  /** Puts the members of a write that stored nothing back in their places. */
  retry(members: readonly Waiting[]): void {
    this.#reset([...members, ...this.#free(members)]);
  }

  /** Answers the members of a write. With no `failure` they are confirmed. */
  answer(members: readonly Waiting[], failure?: SendFailure): void {
    const behind = this.#free(members);
    if (behind.length > 0) this.#reset(behind);
    for (const { attempt } of members) {
      if (failure) attempt.fail(failure);
      else attempt.confirm();
    }
    if (failure?.retry !== "resend") return;
    const keys = new Set(members.map(({ key }) => key));
    for (const waiting of this.#removeWaiting()) {
      if (waiting.key !== undefined && keys.has(waiting.key)) waiting.attempt.fail(FOLLOWS_A_FAILURE);
      else this.push(waiting);
    }
  }

  /** Fails everything that is not in a write. */
  fail(failure: SendFailure): void {
    const behind = [...this.#lanes.values()].flatMap((lane) => lane.behind.splice(0));
    for (const { attempt } of [...behind, ...this.#removeWaiting()]) attempt.fail(failure);
  }

  /** The message waits at the head of its lane, where `fail` finds it. */
  #await(waiting: Waiting, key: string, checking: ReturnType<Check>): void {
    const lane: Lane = { batch: undefined, behind: [waiting] };
    this.#lanes.set(key, lane);
    void checking?.then((failure) => {
      if (lane.behind.shift() === undefined) return;
      waiting.check = undefined;
      if (failure) this.answer([waiting], failure);
      else this.retry([waiting]);
      this.#onChecked();
    });
  }

  #free(members: readonly Waiting[]): Waiting[] {
    if (this.#lanes.size === 0) return [];
    return members.flatMap(({ key }) => {
      if (key === undefined) return [];
      const lane = this.#lanes.get(key);
      this.#lanes.delete(key);
      return lane?.behind ?? [];
    });
  }

  #reset(front: readonly Waiting[]): void {
    this.#waiting = [...front, ...this.#removeWaiting()];
  }

  #removeWaiting(): Waiting[] {
    const waiting = this.#waiting.slice(this.#next) as Waiting[];
    this.#waiting = [];
    this.#next = 0;
    return waiting;
  }
}
