import { WatchedCall } from "../../base/watched-call.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { TimerChange, TimerDriver } from "../../seam/timers.js";
import type { Draft, SendRequest } from "../../send/composer.js";
import type { OwnBroker } from "./outbox/own-broker.js";
import type { StoreLink } from "./store-link.js";
import { timerName, type TimerPlan, type TransactionalSendSettings } from "./timer-options.js";

/** A send that sets one of Ackord's own timers. */
export interface TimerRequest extends SendRequest {
  readonly timer: TimerPlan;
}

/** A call that set or cancelled a timer. */
type TimerCall =
  | (TimerPlan & { readonly message: OutgoingMessage })
  | { readonly name: string; readonly mark: number };

/** The timers of one attempt. One that is set waits for the commit, like any send. A cancellation goes to the store at once, for its answer. */
export class AttemptTimers {
  /** What the commit is to write, by name. `extract` fills it. */
  readonly changes: Map<string, TimerChange["timer"]> = new Map();
  readonly #link: StoreLink;
  readonly #broker: OwnBroker;
  readonly #transaction: StoreTransaction;
  readonly #calls: TimerCall[] = [];
  readonly #held = new Set<string>();
  readonly #cancellations: WatchedCall<boolean>[] = [];
  #joined: ReturnType<TimerDriver["join"]> | undefined;

  constructor(link: StoreLink, broker: OwnBroker, transaction: StoreTransaction) {
    this.#link = link;
    this.#broker = broker;
    this.#transaction = transaction;
  }

  /** Whether the transaction may be keeping a timer from firing. */
  get hasCancelled(): boolean {
    return this.#joined !== undefined;
  }

  /** The cancellations that have gone to the store already. A rollback to a savepoint may have undone some. */
  get cancelled(): TimerChange[] {
    return this.#calls.flatMap((call) => ("mark" in call ? { name: call.name, timer: undefined } : []));
  }

  noteSend({ request, settings, message }: Draft): void {
    const plan = (request as Partial<TimerRequest>).timer ?? (settings as TransactionalSendSettings).timer;
    if (!plan) return;
    this.#calls.push({ ...plan, message });
    this.#held.add(plan.name);
  }

  cancel(name: string): Promise<boolean> {
    const call = new WatchedCall(this.#cancel(name));
    this.#cancellations.push(call);
    return call;
  }

  /** A cancellation that was not awaited still belongs to the attempt, and so does its failure. */
  async settle(): Promise<void> {
    for (const call of this.#cancellations) if (!call.wasSeen) await call.work;
  }

  /** Takes the timers out of the sends that stand, and gives the rest. */
  extract(sends: readonly OutgoingMessage[], undone: ReadonlySet<number>): readonly OutgoingMessage[] {
    if (this.#calls.length === 0) return sends;
    const rest = new Set(sends);
    for (const call of this.#calls) {
      if ("mark" in call) {
        if (!undone.has(call.mark)) this.changes.delete(call.name);
      } else if (rest.delete(call.message)) {
        this.changes.set(call.name, { message: this.#broker.rowOf(call.message), due: call.due });
      }
    }
    return [...rest];
  }

  async #cancel(given: string): Promise<boolean> {
    const name = timerName(given);
    const { tx, mark } = this.#transaction;
    const link = this.#link;
    const wasHeld = this.#held.delete(name);
    this.#calls.push({ name, mark: mark() });
    const joined = (this.#joined ??= link.driver.timers.join(tx));
    return (await link.call(async () => (await joined)({ name, timer: undefined }))) || wasHeld;
  }
}
