import { toError } from "../../base/errors.js";
import { parseOptions } from "../../base/options.js";
import type { AskStore } from "../transactions/store-reader.js";
import { browseRows, findRow, sagaFilter, type SagaFilter } from "./inspect-sagas.js";
import { type SagaRepairs, sagaRepairs } from "./repair-sagas.js";
import type { SagaDefinition } from "./saga-definition.js";
import { type SagaEntry, toEntry } from "./saga-entry.js";
import { loadState } from "./saga-state.js";
import type { Saga } from "./saga.js";

/** An instance in a listing. One that cannot be read is listed too, so that it hides no other. */
export interface SagaInstance<State> extends Omit<SagaEntry, "state"> {
  /** Upcast and checked. Missing if there is an `error`. */
  readonly state: State | undefined;
  /** Why the stored state cannot be read, if so. */
  readonly error: Error | undefined;
}

/** What `bus.saga` gives. `get` and `browse` read what is committed, and wait for no step. */
export interface SagaInstances<State> extends SagaRepairs<State> {
  /** One instance, or `undefined` if there is none. It rejects if the schema refuses the stored state. */
  get(key: string): Promise<{ readonly state: State; readonly completed: boolean } | undefined>;
  /** The instances, by key. */
  browse(filter?: SagaFilter): AsyncIterable<SagaInstance<State>>;
}

export function sagaInstances<State>(
  given: Saga<State, unknown>,
  saga: SagaDefinition,
  ask: AskStore,
): SagaInstances<State> {
  return {
    ...sagaRepairs(given, ask),
    async get(key) {
      const row = await findRow(ask, { saga: saga.name, key });
      return row && { state: (await loadState(saga, key, row)) as State, completed: row.completed };
    },
    async *browse(filter = {}) {
      for await (const row of browseRows(ask, {
        ...parseOptions("filter", sagaFilter, filter),
        saga: saga.name,
      })) {
        const loaded = await loadState(saga, row.key, row).then(
          (state) => ({ state: state as State, error: undefined }),
          (error: unknown) => ({ state: undefined, error: toError(error) }),
        );
        yield { ...toEntry(row), ...loaded };
      }
    },
  };
}
