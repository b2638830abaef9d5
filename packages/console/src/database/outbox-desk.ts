import {
  inspectOutbox,
  type OutboxEntry,
  type OutboxFilter,
  type OutboxInspector,
  type Store,
} from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { sleep } from "@ackord/core/internal";
import { hideSecrets } from "@ackord/core/safe-text";
import { type Outcome, someOf, type Work } from "../actions/work.js";
import type { DatabaseCounts, OutboxRow, Page } from "../api.js";
import { pageOf, type Paging } from "./paging.js";

/** A retry watches its rows for this many looks, which is several of a relay's default polls. */
const LOOKS = 15;
const LOOK_INTERVAL = 200;

/** Shows and repairs a store's outbox. */
export class OutboxDesk {
  readonly #outbox: OutboxInspector;

  constructor(store: Store) {
    this.#outbox = inspectOutbox(store);
  }

  async counts(): Promise<Pick<DatabaseCounts, "depth" | "oldestAge" | "setAside" | "stranded" | "refusal">> {
    const status = await this.#outbox.status();
    if (status.depth === 0) return { ...status, stranded: [], refusal: undefined };
    const stranded = (await this.#outbox.stranded()).map(({ broker }) => hideSecrets(broker));
    const { rows } = await this.page({ failing: true, limit: 199 });
    return { ...status, stranded, refusal: rows.find(({ failure }) => !failure)?.error };
  }

  page({ limit, ...filter }: OutboxFilter & Paging<string>): Promise<Page<OutboxRow>> {
    return pageOf(this.#outbox.browse(filter), limit, toRow, ({ row }) => row);
  }

  /** Each name is a row's `failure`, or its number. */
  workOf(change: "retry" | "discard", names: readonly string[]): Work {
    const numbers = names.map((name) => name.replace(/@.*/s, ""));
    return {
      subject: `${numbers.length === 1 ? "Row" : "Rows"} ${someOf(numbers, numbers.length)}`,
      run: async (signal, report) => {
        // The log names the rows even if the answer is lost.
        report(numbers, 0);
        const seen = new Set(names);
        const aside = (await this.#find(numbers)).flatMap(({ row, failure }) =>
          failure ? { row, failure, version: failure.slice(row.length + 1) } : [],
        );
        const chosen = aside.filter(({ row, failure }) => seen.has(failure) || seen.has(row));
        // The store checks the versions again, since a row may fail anew at any moment.
        report([], await this.#outbox[change](chosen));
        return {
          failedAgain: aside.length - chosen.length,
          ...(change === "retry" &&
            (await this.#follow(
              chosen.map(({ row }) => row),
              signal,
            ))),
        };
      },
    };
  }

  /** A retry only hands rows to the relays, so this sees what becomes of them. */
  async #follow(rows: readonly string[], signal: AbortSignal): Promise<Outcome> {
    for (let look = 1; ; look++) {
      const left = await this.#find(rows);
      if (left.length === 0) return {};
      const refused = left.filter(({ refusals }) => refusals > 0);
      if (refused.length === left.length || look === LOOKS || signal.aborted) {
        const waiting = left.length - refused.length;
        const notes = [
          waiting > 0 && `No relay has sent ${waiting} yet`,
          refused.length > 0 && `The broker refused ${refused.length} again: ${refused[0]?.error}`,
        ];
        return { warning: notes.filter(Boolean).join(". ") };
      }
      await sleep(systemClock, LOOK_INTERVAL, signal);
    }
  }

  async #find(rows: readonly string[]): Promise<readonly OutboxRow[]> {
    return (await this.page({ rows, limit: Infinity })).rows;
  }
}

function toRow({ setAside, version, error, ...entry }: OutboxEntry): OutboxRow {
  return {
    ...entry,
    failure: setAside ? `${entry.row}@${version}` : undefined,
    error: error && hideSecrets(error),
  };
}
