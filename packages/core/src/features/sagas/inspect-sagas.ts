import { z } from "zod";
import { type Duration, duration, parseOptions } from "../../base/options.js";
import type { SagaId, SagaPlace, SagaQuery, SagaRow } from "../../seam/sagas.js";
import type { Store } from "../../seam/store.js";
import { type AskStore, type InspectOptions, storeReader } from "../transactions/store-reader.js";
import { type SagaRepairs, sagaRepairs } from "./repair-sagas.js";
import { sagaKeyProblem } from "./saga-definition.js";
import { type SagaEntry, toEntry } from "./saga-entry.js";
import type { Saga } from "./saga.js";

/** Which instances to list. By default, all. */
export interface SagaFilter {
  /** Only those that are complete, or only those that are not. */
  readonly completed?: boolean | undefined;
  /** Only those that have taken no step for this long. */
  readonly idleFor?: Duration | undefined;
  /** Only those with a timeout whose time has passed, and which has not been handled. */
  readonly overdue?: boolean | undefined;
}

/** Which of a store's instances to list, and in what order. */
export interface SagaSearch extends SagaFilter {
  /** Only those of this saga. */
  readonly saga?: string | undefined;
  /** Only those with this key. */
  readonly key?: string | undefined;
  /** Sorts by the time of the latest step, which reads every match. By default, by saga and then by key. */
  readonly order?: "oldest" | "newest" | undefined;
  /** Goes on behind this entry of an earlier list. */
  readonly after?: Pick<SagaEntry, "saga" | "key" | "updatedAt"> | undefined;
}

/** An operator's view of a store's sagas. It needs no broker, and none of their code. */
export interface SagaInspector {
  /** One instance, or `undefined` if there is none. */
  get(saga: string, key: string): Promise<SagaEntry | undefined>;
  /** The instances of every saga, or of one. */
  browse(filter?: SagaSearch): AsyncIterable<SagaEntry>;
  /** The repairs of one saga's instances. Given the saga and not just its name, they check states and payloads. */
  repair<State>(saga: Saga<State, unknown> | string): SagaRepairs<State>;
}

/** A state may have 1 MiB. */
const PAGE = 50;

const filterFields = {
  completed: z.boolean().optional(),
  idleFor: duration.optional(),
  overdue: z.boolean().optional(),
};
export const sagaFilter: z.ZodType<SagaQuery> = z.strictObject(filterFields);
const sagaId = z.object({ saga: z.string(), key: z.string() });
const storeFilter = z.strictObject({
  ...filterFields,
  ...sagaId.partial().shape,
  order: z.enum(["oldest", "newest"]).optional(),
  after: sagaId.extend({ updatedAt: z.date().transform(Number) }).optional(),
});

/** Finds, reads and repairs the saga instances in a store. */
export function inspectSagas(store: Store, options: InspectOptions = {}): SagaInspector {
  const ask = storeReader(store, options);
  return {
    repair: (saga) => sagaRepairs(saga, ask),
    async get(saga, key) {
      const row = await findRow(ask, { saga, key });
      return row && toEntry(row);
    },
    async *browse(filter = {}) {
      const { after, ...query } = parseOptions("filter", storeFilter, filter);
      if (query.key !== undefined && sagaKeyProblem(query.key) !== undefined) return;
      for await (const row of browseRows(ask, query, after)) yield toEntry(row);
    },
  };
}

export async function findRow(ask: AskStore, given: SagaId): Promise<SagaRow | undefined> {
  const id = parseOptions("saga instance", sagaId, given);
  return sagaKeyProblem(id.key) === undefined ? ask(({ sagas }) => sagas.get(id)) : undefined;
}

export async function* browseRows(
  ask: AskStore,
  query: SagaQuery,
  after?: SagaPlace,
): AsyncGenerator<SagaRow> {
  const pageAfter = (last = after): Promise<SagaRow[]> => ask(({ sagas }) => sagas.list(query, last, PAGE));
  let page: SagaRow[] = [];
  do {
    page = await pageAfter(page.at(-1));
    yield* page;
  } while (page.length === PAGE);
}
