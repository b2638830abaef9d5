import { randomUUID } from "node:crypto";
import { AckordError } from "../../base/errors.js";
import type { ScheduleDriver, ScheduleRow } from "../../seam/schedules.js";
import type { Store } from "../../seam/store.js";
import { type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { isOverdue, readState, rowWith } from "./schedule-state.js";

const MAX_REQUESTS = 100;
/** Each race that is lost means that a process has saved the row. */
const MAX_TRIES = 20;

/** A schedule as its store knows it. */
export interface ScheduleEntry {
  /** The schedule's name. */
  readonly name: string;
  /** Its cron expression and zone, or its interval. */
  readonly when: string;
  /** The name of the type that it sends. */
  readonly type: string;
  /** The endpoint of a send. Missing for a publish. */
  readonly endpoint: string | undefined;
  /** The latest due time that was sent. */
  readonly last: Date | undefined;
  /** The due time that comes next. */
  readonly next: Date;
  /** Whether a message is over 30 seconds late. Its service may be down, or may no longer have it. */
  readonly overdue: boolean;
  /** About when a process last ran it. */
  readonly seenAt: Date;
  /** How many runs were asked for, and wait for a process. */
  readonly requested: number;
}

/** An operator's view of a store's schedules. It needs no broker, and none of their code. */
export interface ScheduleInspector {
  /** Every schedule, by name. */
  list(): Promise<ScheduleEntry[]>;
  /**
   * Asks for one more message, due now. A process that has the schedule sends it, within a second if one is running.
   * Gives `false` if there is no such schedule.
   */
  run(name: string): Promise<boolean>;
  /** Forgets a schedule that was removed from the code. One that is still running starts afresh. Gives `false` if there is none. */
  forget(name: string): Promise<boolean>;
}

/** Lists the schedules in a store, and runs one now. */
export function inspectSchedules(store: Store, options: InspectOptions = {}): ScheduleInspector {
  const ask = storeReader(store, options);

  /** Of two rows with one name, that of `memory()` is a developer's, and does not count. */
  async function read(): Promise<{ now: number; rows: ScheduleRow[] }> {
    const { now, rows } = await ask(({ schedules }) => schedules.list());
    const lasting = new Set(rows.filter(({ transient }) => !transient).map(({ name }) => name));
    return { now, rows: rows.filter(({ name, transient }) => !transient || !lasting.has(name)) };
  }

  async function change(
    name: string,
    write: (schedules: ScheduleDriver, row: ScheduleRow, now: number) => Promise<boolean>,
  ): Promise<boolean> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const { now, rows } = await read();
      const row = rows.find((each) => each.name === name);
      if (!row) return false;
      if (await ask(({ schedules }) => write(schedules, row, now))) return true;
    }
    throw new AckordError("busy", `Schedule "${name}" keeps changing. Try again`);
  }

  return {
    async list() {
      const { now, rows } = await read();
      return rows.map((row) => toEntry(row, now)).sort((one, other) => (one.name < other.name ? -1 : 1));
    },
    run: (name) =>
      change(name, (schedules, row, at) => {
        const state = readState(row);
        if (state.requests.length >= MAX_REQUESTS)
          throw new AckordError(
            "busy",
            `Schedule "${name}" has ${MAX_REQUESTS} runs that no process has sent`,
          );
        const requests = [...state.requests, { id: randomUUID(), at }];
        return schedules.save(rowWith(row, { ...state, requests }), row.turn, []);
      }),
    async forget(name) {
      const remove = (): Promise<boolean> => change(name, (schedules, row) => schedules.remove(row));
      const wasThere = await remove();
      // Or the developer's row would take its place.
      if (wasThere) await remove();
      return wasThere;
    },
  };
}

function toEntry(row: ScheduleRow, now: number): ScheduleEntry {
  const state = readState(row);
  const { when, type, endpoint, last, next, seenAt, requests } = state;
  return {
    name: row.name,
    when,
    type,
    endpoint,
    last: last === undefined ? undefined : new Date(last),
    next: new Date(next),
    overdue: isOverdue(state, now),
    seenAt: new Date(seenAt),
    requested: requests.length,
  };
}
