import {
  type AuditInspector,
  type HoldFilter,
  type HoldInspector,
  inspectAudit,
  inspectHolds,
  inspectPauses,
  inspectSchedules,
  inspectTimers,
  type ScheduleInspector,
  type Store,
  type TimerFilter,
  type TimerInspector,
} from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { ownerOfTimer, within } from "@ackord/core/internal";
import { hideSecrets } from "@ackord/core/safe-text";
import type { Work } from "../actions/work.js";
import type {
  DatabaseAction,
  DatabaseCounts,
  DatabaseState,
  HeldRow,
  Page,
  ScheduleRow,
  TimerRow,
} from "../api.js";
import type { ConsoleSettings } from "../console-options.js";
import { History } from "../history.js";
import { isLate } from "../lateness.js";
import { problemOf } from "../secrets.js";
import { OutboxDesk } from "./outbox-desk.js";
import { pageOf, type Paging } from "./paging.js";
import { SagaDesk } from "./saga-desk.js";

const MOST_HELD_KEYS = 99;
/** How long an action that has ended waits for the counts that show its effect. */
const RECOUNT_PATIENCE = 1_000;

/** What the console knows of a store, and the repairs that it can make there. */
export class DatabaseWatch {
  readonly outbox: OutboxDesk;
  readonly sagas: SagaDesk;
  readonly audit: AuditInspector;
  readonly #store: Store;
  readonly #refreshInterval: number;
  readonly #unread: number;
  readonly #timers: TimerInspector;
  readonly #schedules: ScheduleInspector;
  readonly #holds: HoldInspector;
  readonly #history = new History();
  #counts: DatabaseCounts | undefined;
  /** When the counts were asked for. */
  #countedAt: number | undefined;
  #problem: string | undefined;

  constructor(store: Store, { endpoints = [], refreshInterval, audits }: ConsoleSettings) {
    this.outbox = new OutboxDesk(store);
    this.sagas = new SagaDesk(store, endpoints);
    this.audit = inspectAudit([store, ...audits]);
    this.#store = store;
    this.#refreshInterval = refreshInterval;
    this.#unread = new Set(audits.filter((each) => each !== store)).size;
    this.#holds = inspectHolds(store);
    this.#timers = inspectTimers(store);
    this.#schedules = inspectSchedules(store);
  }

  async refresh(): Promise<void> {
    const askedAt = Date.now();
    const [counts, problem] = await this.#count().then(
      (value) => [value, undefined] as const,
      (error: unknown) => [undefined, problemOf(error)] as const,
    );
    // An action counts too, and its answer may have overtaken this one.
    if (askedAt < (this.#countedAt ?? 0)) return;
    this.#problem = problem;
    if (counts) [this.#counts, this.#countedAt] = [counts, askedAt];
    this.#history.add(counts?.depth);
  }

  state(): DatabaseState {
    return {
      problem: this.#problem,
      countedAt: this.#countedAt,
      isLate: isLate(this.#countedAt, this.#refreshInterval),
      counts: this.#counts,
      unread: this.#unread,
      history: this.#history.points,
    };
  }

  timers({ limit, ...filter }: TimerFilter & Paging<TimerFilter["after"]>): Promise<Page<TimerRow>> {
    return pageOf(
      this.#timers.browse(filter),
      limit,
      (entry) => ({ ...entry, due: entry.due.getTime(), owner: ownerOfTimer(entry.name) }),
      ({ id, due }) => ({ id, due }),
    );
  }

  /** Those that are overdue come first. */
  async schedules(): Promise<Page<ScheduleRow>> {
    const rows = (await this.#schedules.list()).map((entry) => ({
      ...entry,
      last: entry.last?.getTime(),
      next: entry.next.getTime(),
    }));
    return { rows: rows.sort((one, other) => Number(other.overdue) - Number(one.overdue)), next: undefined };
  }

  held({ limit, ...filter }: HoldFilter & Paging<HoldFilter["after"]>): Promise<Page<HeldRow>> {
    return pageOf(
      this.#holds.browse(filter),
      limit,
      ({ parked, since, ...entry }) => ({
        ...entry,
        parked: parked && {
          id: parked.id,
          error: hideSecrets(`${parked.error.name}: ${parked.error.message}`),
        },
        since: since.getTime(),
      }),
      ({ endpoint, key }) => ({ endpoint, key }),
    );
  }

  workOf(action: DatabaseAction): Work {
    const work = this.#repairOf(action);
    return {
      subject: work.subject,
      run: (...call) =>
        work.run(...call).finally(() => within(systemClock, RECOUNT_PATIENCE, this.refresh())),
    };
  }

  #repairOf(action: DatabaseAction): Work {
    switch (action.action) {
      case "outbox-retry":
        return this.outbox.workOf("retry", action.rows);
      case "outbox-discard":
        return this.outbox.workOf("discard", action.rows);
      case "held-skip":
        return single(`${action.key} of ${action.endpoint}`, () =>
          this.#holds.skip(action.endpoint, action.key, action.id),
        );
      case "timer-cancel":
        return single(action.name, () => this.#timers.cancel(action.name, action.id));
      case "schedule-run":
        return single(action.name, () => this.#schedules.run(action.name));
      case "schedule-forget":
        return single(action.name, () => this.#schedules.forget(action.name));
      default:
        return single(`${"type" in action ? `${action.type} for ` : ""}${action.key} of ${action.saga}`, () =>
          this.sagas.repair(action),
        );
    }
  }

  async #count(): Promise<DatabaseCounts> {
    const outbox = await this.outbox.counts();
    const held = await this.held({ parked: true, limit: MOST_HELD_KEYS });
    const { overdue: overdueTimers, lateness } = await this.#timers.status();
    const schedules = await this.#schedules.list();
    const pauses = await inspectPauses(this.#store);
    return {
      ...outbox,
      heldKeys: held.rows.length,
      hasMoreHeldKeys: held.next !== undefined,
      overdueTimers,
      lateness,
      overdueSchedules: schedules.filter(({ overdue }) => overdue).map(({ name }) => name),
      pauses: pauses.map(({ endpoint, reason, since }) => ({
        endpoint,
        reason: hideSecrets(reason),
        since: since.getTime(),
      })),
    };
  }
}

/** An action on one thing. `change` gives something falsy if that was no longer as it was seen. */
function single(subject: string, change: () => Promise<unknown>): Work {
  return {
    subject,
    async run(_, report) {
      report([subject], 0);
      if (await change()) report([], 1);
      return {};
    },
  };
}
