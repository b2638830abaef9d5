import type { Clock } from "../../base/clock.js";
import { toError } from "../../base/errors.js";
import type { Reporter } from "../../base/reporter.js";
import { synchronous } from "../../base/synchronous.js";
import { derivedId } from "../../message/identifier.js";
import { markedFor } from "../../message/send-id-mark.js";
import type { OutboxMessage } from "../../seam/outbox.js";
import type { ScheduleRow } from "../../seam/schedules.js";
import type { Publisher } from "../../send/publisher.js";
import type { Relay } from "../transactions/outbox/relay.js";
import type { StoreLink } from "../transactions/store-link.js";
import type { ScheduleDefinition } from "./define-schedule.js";
import { dueTimes, turnOf } from "./due-times.js";
import { isOverdue, readState, rowWith, type ScheduleState } from "./schedule-state.js";
import { firstNameOf } from "../../message/former-names.js";

/** How often the processes that run a definition say so. Another takes over once they have missed three turns. */
const HEARTBEAT = 10_000;
/** No deploy keeps two definitions for this long, so one name is in use for two schedules. */
const LONGEST_STANDBY = 15 * 60_000;
const SHORTEST_RETRY = 1_000;
const MAX_BYTES_PER_COMMIT = 8 * 2 ** 20;
/** As many as `"all"` sends after downtime. */
const MAX_OWED = 1_000;

/** The state of one of a bus's schedules. */
export interface ScheduleHealth {
  /** False while it is overdue, its message cannot be made, or another definition keeps its name. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
  /** The latest due time that was sent, by any process. */
  readonly last: Date | undefined;
  /** The due time that comes next. */
  readonly next: Date | undefined;
  /** Whether a message is over 30 seconds late. */
  readonly overdue: boolean;
}

export interface ScheduleServices {
  readonly link: StoreLink;
  readonly relay: Relay;
  readonly publisher: Publisher;
  readonly reporter: Reporter;
  readonly clock: Clock;
  readonly pollInterval: number;
}

/** One message of a schedule. */
interface Run {
  readonly due: number;
  readonly sendId: string;
  readonly row: OutboxMessage;
}

function sizeOf({ row }: Run): number {
  return row.body.length + row.envelope.length;
}

/**
 * Runs one schedule in one process. Every process that has it tries each due time, and the store takes the first
 * one's save. So there is no leader, and a schedule ends with the last process that has it.
 */
export class ScheduleRunner {
  readonly name: string;
  readonly #schedule: ScheduleDefinition;
  readonly #services: ScheduleServices;
  readonly #heartbeat: number;
  #row: ScheduleRow | undefined;
  #state: ScheduleState | undefined;
  /** The store's time less the monotonic clock's, at the last look. */
  #offset = 0;
  #now = 0;
  /** When this process first saw the row. */
  #since: number | undefined;
  #isRegistered = false;
  #standbySince: number | undefined;
  #failure: { readonly due: number; readonly retryAt: number; readonly reason: string } | undefined;
  /** Why this process last failed to make a message that is owed. */
  #owedReason: string | undefined;
  #wasOk = true;

  constructor(schedule: ScheduleDefinition, services: ScheduleServices) {
    this.name = schedule.name;
    this.#schedule = schedule;
    this.#services = services;
    this.#heartbeat = Math.max(HEARTBEAT, services.pollInterval);
  }

  /** Whether the store has had this process's definition. Until then, `act` sends nothing. */
  get isRegistered(): boolean {
    return this.#isRegistered;
  }

  health(): ScheduleHealth {
    const now = this.#offset + this.#services.clock.monotonic();
    const { last, next = Infinity, owed = [] } = this.#state ?? {};
    const overdue = this.#state !== undefined && isOverdue(this.#state, now);
    const subject = `Schedule "${this.name}"`;
    let reason = this.#failure?.reason;
    if (now - (this.#standbySince ?? now) > LONGEST_STANDBY)
      reason = `${subject} is run by another process with a different definition. Give each schedule its own name`;
    else if (owed.length > 0) reason ??= this.#owedReason ?? this.#cannotMake(Math.min(...owed));
    else if (overdue) reason ??= `${subject} was due at ${new Date(next).toISOString()}, and has not fired`;
    const date = (time = Infinity): Date | undefined => (time === Infinity ? undefined : new Date(time));
    return { ok: reason === undefined, reason, last: date(last), next: date(next), overdue };
  }

  /** Takes in what the store holds, and gives the time until there is something to `act` on. */
  look(rows: readonly ScheduleRow[], now: number): number {
    const { relay, clock } = this.#services;
    this.#row = rows.find(
      ({ name, transient }) => name === this.name && transient === relay.broker.isTransient,
    );
    const state = (this.#state = this.#row && readState(this.#row));
    this.#now = now;
    this.#offset = now - clock.monotonic();
    this.#since ??= now;
    if (!state) return 0;
    if (!this.#isOwn(state)) {
      this.#standbySince ??= now;
      // The process that started last is taken to be the newest.
      return this.#isRegistered ? state.seenAt + 3 * this.#heartbeat - now : 0;
    }
    this.#isRegistered = true;
    this.#standbySince = undefined;
    if (this.#failure && (state.last ?? -Infinity) >= this.#failure.due) this.#failure = undefined;
    return state.requests.length > 0 ? 0 : Math.min(this.#turn(state), state.seenAt + this.#heartbeat) - now;
  }

  /** Saves what the last look called for, unless another process has saved since. It rejects if the store fails. */
  async act(): Promise<void> {
    const state = this.#state;
    if (state && this.#isOwn(state)) return await this.#fire(state);
    const { timing, message, endpoint } = this.#schedule;
    // The new definition owes nothing from before it came, unless the old one did. No due time comes twice.
    const from = state ? Math.min(state.next - 1, Math.max(state.seenAt, this.#since as number)) : this.#now;
    const definition = { when: timing.text, type: firstNameOf(message), endpoint };
    if (await this.#save({ requests: [], ...state, ...definition, next: timing.next(from) }, []))
      this.#isRegistered = true;
  }

  /** Raises a critical event when the schedule stops being ok. */
  report(): void {
    const { ok, reason = "" } = this.health();
    if (this.#wasOk && !ok && !this.#failure) this.#services.reporter.critical("overdue", undefined, reason);
    this.#wasOk = ok;
  }

  #isOwn({ when, type, endpoint }: ScheduleState): boolean {
    const schedule = this.#schedule;
    return (
      when === schedule.timing.text &&
      type === firstNameOf(schedule.message) &&
      endpoint === schedule.endpoint
    );
  }

  #turn({ next }: ScheduleState): number {
    return this.#failure?.due === next ? this.#failure.retryAt : turnOf(next, this.#since as number);
  }

  async #fire(state: ScheduleState): Promise<void> {
    const { timing, missed } = this.#schedule;
    const { reporter, relay } = this.#services;
    const isDue = this.#turn(state) <= this.#now;
    const plan = isDue ? dueTimes(timing, missed, state.next, this.#since as number, this.#now) : undefined;
    let { last, next } = { ...state, ...plan };
    const { runs, owed } = await this.#makeOwed(state);
    let bytes = runs.reduce((sum, run) => sum + sizeOf(run), 0);
    for (const due of plan?.times ?? []) {
      if (bytes > MAX_BYTES_PER_COMMIT) {
        next = due;
        break;
      }
      const run = await this.#make(due, due).catch((error: unknown) => this.#failed(due, toError(error)));
      if (run) {
        runs.push(run);
        last = due;
        bytes += sizeOf(run);
      } else if (due === plan?.times.at(-1)) {
        // It is tried again until the next one is due, so one that always fails holds up no other.
        next = due;
      } else if (missed === "all" && owed.length < MAX_OWED) {
        owed.push(due);
      }
    }
    for (const { id, at } of state.requests) {
      const run = await this.#make(at, id).catch((error: unknown) =>
        reporter.critical("schedule-failed", undefined, this.#cannotMake(at), toError(error)),
      );
      if (run) runs.push(run);
    }
    if (!(await this.#save({ ...state, last, next, owed, requests: [] }, runs))) return;
    if (runs.length > 0) relay.wake();
    const schedule = this.name;
    if (plan?.skipped)
      reporter.emit("scheduleSkipped", {
        schedule,
        from: new Date(plan.skipped[0]),
        to: new Date(plan.skipped[1]),
      });
    for (const { due, sendId } of runs)
      reporter.emit("scheduleFired", { schedule, due: new Date(due), sendId });
  }

  /** Gives the runs that can now be made, and what is still owed. It stops at a failure, which may have been slow. */
  async #makeOwed(state: ScheduleState): Promise<{ runs: Run[]; owed: number[] }> {
    const owed = [...(state.owed ?? [])];
    const runs: Run[] = [];
    this.#owedReason = undefined;
    for (let bytes = 0; owed.length > 0 && bytes <= MAX_BYTES_PER_COMMIT;) {
      const due = owed.shift() as number;
      try {
        const run = await this.#make(due, due);
        runs.push(run);
        bytes += sizeOf(run);
      } catch (error) {
        this.#owedReason = `${this.#cannotMake(due)}: ${toError(error).message}`;
        // It goes last, so that one which always fails holds up no other.
        owed.push(due);
        break;
      }
    }
    return { runs, owed };
  }

  /** `identity` tells this run from the schedule's others. Send ids must stay the same across releases. */
  async #make(due: number, identity: number | string): Promise<Run> {
    const { message: type, endpoint } = this.#schedule;
    const { publisher, link, relay } = this.#services;
    const payload = synchronous("a schedule's payload", this.#schedule.payload(new Date(due)));
    const sendId = markedFor(firstNameOf(type), derivedId(["schedule", this.name, identity]));
    const route = endpoint === undefined ? "publish" : "send";
    const composition = publisher.composer.compose(
      { route, endpoint, type, payload, options: { sendId } },
      publisher.composer.rules.send,
    );
    await publisher.awaitReady(composition, link.closed);
    return { due, sendId, row: relay.broker.rowOf(composition.message) };
  }

  #failed(due: number, error: Error): undefined {
    const what = this.#cannotMake(due);
    if (this.#failure?.due !== due)
      this.#services.reporter.critical("schedule-failed", undefined, what, error);
    const wait = Math.max(SHORTEST_RETRY, this.#now - due);
    const retryAt = Math.min(this.#now + wait, this.#schedule.timing.next(this.#now));
    this.#failure = { due, retryAt, reason: `${what}: ${error.message}` };
  }

  #cannotMake(due: number): string {
    return `Schedule "${this.name}" cannot make its message for ${new Date(due).toISOString()}`;
  }

  #save(state: Omit<ScheduleState, "seenAt">, runs: readonly Run[]): Promise<boolean> {
    const { link, relay } = this.#services;
    const row = rowWith(
      { name: this.name, transient: relay.broker.isTransient },
      { ...state, seenAt: this.#now },
    );
    const messages = runs.map((run) => run.row);
    return link.call(() => link.driver.schedules.save(row, this.#row?.turn, messages));
  }
}
