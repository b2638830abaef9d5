import {
  type HoldInspector,
  inspectHolds,
  inspectOutbox,
  inspectSagas,
  inspectSchedules,
  inspectTimers,
  type OutboxInspector,
  type OutboxStatus,
  type SagaEntry,
  type SagaInspector,
  type ScheduleInspector,
  type Store,
  type TimerFilter,
  type TimerInspector,
} from "@ackord/core";
import { hideSecrets } from "@ackord/core/safe-text";
import { stringifyJson } from "@ackord/core/internal";
import type {
  HeldRows,
  OutboxRows,
  OutboxState,
  SagaInstance,
  SagaRow,
  SagaRows,
  TimerRows,
  TimeState,
} from "../api.js";
import { textView } from "../body-view.js";
import { History } from "../history.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";

/** Narrows the saga instances. */
export interface SagaSearch {
  readonly saga?: string | undefined;
  /** The whole key, which needs `saga`. */
  readonly key?: string | undefined;
  readonly completed?: boolean | undefined;
  readonly idleFor?: number | undefined;
  readonly overdue?: boolean | undefined;
  readonly limit: number;
}

/** A store's outbox, sagas, timers and schedules. */
export class DatabaseWatch {
  readonly #outbox: OutboxInspector;
  readonly #sagas: SagaInspector;
  readonly #timers: TimerInspector;
  readonly #schedules: ScheduleInspector;
  readonly #holds: HoldInspector;
  readonly #history = new History();
  #status: OutboxStatus | undefined;
  #time: TimeState | undefined;
  #problem: string | undefined;

  constructor(store: Store) {
    this.#outbox = inspectOutbox(store);
    this.#sagas = inspectSagas(store);
    this.#holds = inspectHolds(store);
    this.#timers = inspectTimers(store);
    this.#schedules = inspectSchedules(store);
  }

  async refresh(): Promise<void> {
    try {
      this.#status = await this.#outbox.status();
      this.#time = await this.#readTime();
      this.#problem = undefined;
    } catch (error) {
      this.#problem = problemOf(error);
    }
    this.#history.add(this.#problem === undefined ? this.#status?.depth : undefined);
  }

  state(): OutboxState {
    const { depth, oldestAge, setAside } = this.#status ?? {};
    return { depth, oldestAge, setAside, problem: this.#problem, history: this.#history.points };
  }

  get time(): TimeState | undefined {
    return this.#time;
  }

  timers({ limit, ...filter }: TimerFilter & { readonly limit: number }): Promise<TimerRows> {
    return firstOf(this.#timers.browse(filter), limit, (entry) => ({ ...entry, due: entry.due.getTime() }));
  }

  setAside(limit: number): Promise<OutboxRows> {
    return firstOf(this.#outbox.browse({ setAside: true }), limit, (entry) => ({
      ...entry,
      error: entry.error && hideSecrets(entry.error),
    }));
  }

  async change(action: "retry" | "discard", rows: readonly string[]): Promise<number> {
    const count = await this.#outbox[action](rows);
    await this.refresh();
    return count;
  }

  held(limit: number): Promise<HeldRows> {
    return firstOf(this.#holds.browse(), limit, ({ parked, since, ...entry }) => ({
      ...entry,
      parked: parked && {
        id: parked.id,
        error: hideSecrets(`${parked.error.name}: ${parked.error.message}`),
      },
      since: since.getTime(),
    }));
  }

  async sagas({ key, limit, ...filter }: SagaSearch): Promise<SagaRows> {
    if (key === undefined) return firstOf(this.#sagas.browse(filter), limit, sagaRow);
    if (filter.saga === undefined) throw new Refusal(400, "To look for a key, name its saga too");
    const entry = await this.#sagas.get(filter.saga, key);
    return { rows: entry ? [sagaRow(entry)] : [], hasMore: false };
  }

  async saga({ saga, key }: Pick<SagaRow, "saga" | "key">): Promise<SagaInstance> {
    const entry = await this.#sagas.get(saga, key);
    if (!entry)
      throw new Refusal(404, "There is no such instance. One that is complete is kept only for a while");
    const json = stringifyJson(entry.state) ?? "null";
    return {
      ...sagaRow(entry),
      version: entry.version,
      state: textView("json", json, Buffer.byteLength(json)),
    };
  }

  async #readTime(): Promise<TimeState> {
    const { overdue: overdueTimers, lateness } = await this.#timers.status();
    const schedules = (await this.#schedules.list()).map(({ name, when, last, next, overdue }) => ({
      name,
      when,
      last: last?.getTime(),
      next: next.getTime(),
      overdue,
    }));
    return { overdueTimers, lateness, schedules };
  }
}

async function firstOf<Entry, Row>(
  entries: AsyncIterable<Entry>,
  limit: number,
  toRow: (entry: Entry) => Row,
): Promise<{ rows: Row[]; hasMore: boolean }> {
  const rows: Row[] = [];
  for await (const entry of entries) {
    if (rows.length === limit) return { rows, hasMore: true };
    rows.push(toRow(entry));
  }
  return { rows, hasMore: false };
}

function sagaRow({ saga, key, completed, startedAt, updatedAt, timeouts }: SagaEntry): SagaRow {
  return {
    saga,
    key,
    completed,
    startedAt: startedAt.getTime(),
    updatedAt: updatedAt.getTime(),
    timeouts: timeouts.map(({ type, due }) => ({ type, due: due.getTime() })),
  };
}
