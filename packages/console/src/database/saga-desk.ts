import { createHash } from "node:crypto";
import {
  type Endpoint,
  inspectSagas,
  type Saga,
  type SagaEntry,
  type SagaInspector,
  type SagaRepair,
  type SagaSearch,
  type Store,
} from "@ackord/core";
import { parseJson, stringifyJson, toError } from "@ackord/core/internal";
import { withoutJsonExcerpt } from "@ackord/core/safe-text";
import type { Page, SagaAction, SagaInstance, SagaRow } from "../api.js";
import { restoreSecrets, textView } from "../body-view.js";
import { Refusal } from "../refusal.js";
import { pageOf, type Paging } from "./paging.js";

type SagaId = Pick<SagaRow, "saga" | "key">;

/** Shows and repairs a store's saga instances. */
export class SagaDesk {
  readonly #sagas: SagaInspector;
  /** Those whose code is at hand, which checks a new state. */
  readonly #definitions: ReadonlyMap<string, Saga>;

  constructor(store: Store, endpoints: readonly (string | Endpoint)[]) {
    this.#sagas = inspectSagas(store);
    const sagas = endpoints.filter((each) => typeof each !== "string" && "startedBy" in each) as Saga[];
    this.#definitions = new Map(sagas.map((saga) => [saga.name, saga]));
  }

  page({ limit, ...search }: SagaSearch & Paging<SagaSearch["after"]>): Promise<Page<SagaRow>> {
    return pageOf(this.#sagas.browse(search), limit, toRow, ({ saga, key, updatedAt }) => ({
      saga,
      key,
      updatedAt,
    }));
  }

  async instance(id: SagaId): Promise<SagaInstance> {
    const entry = await this.#find(id);
    const json = jsonOf(entry);
    return {
      ...toRow(entry),
      version: entry.version,
      state: textView("json", json, Buffer.byteLength(json)),
      stamp: stampOf(entry),
      hasSchema: this.#definitions.has(id.saga),
    };
  }

  async repair(action: SagaAction): Promise<SagaRepair | undefined> {
    const { saga, key } = action;
    const expected = await this.#find(action);
    if (stampOf(expected) !== action.stamp)
      throw new Refusal(409, "The instance has changed since you saw it, and was left as it is");
    const repairs = this.#sagas.repair(this.#definitions.get(saga) ?? saga);
    if (action.action === "saga-fire") return repairs.fire(key, { expected, type: action.type });
    if (action.action === "saga-set")
      return repairs.set(key, editedState(expected, action.state), { expected });
    return repairs[action.action === "saga-complete" ? "complete" : "delete"](key, { expected });
  }

  async #find({ saga, key }: SagaId): Promise<SagaEntry> {
    const entry = await this.#sagas.get(saga, key);
    if (entry) return entry;
    throw new Refusal(
      404,
      "The console's database has no such instance. One that is complete is kept only for a while",
    );
  }
}

function editedState(entry: SagaEntry, typed: string): unknown {
  if (textView("json", jsonOf(entry), 0).isCut)
    throw new Refusal(400, "This state is too long for the page. Edit it with ackord saga set");
  const json = restoreSecrets("json", jsonOf(entry), typed);
  try {
    return parseJson(json);
  } catch (error) {
    throw new Refusal(400, `The state is not JSON: ${withoutJsonExcerpt(toError(error).message)}`);
  }
}

function jsonOf({ state }: SagaEntry): string {
  return stringifyJson(state) ?? "null";
}

function stampOf(entry: SagaEntry): string {
  return createHash("sha256")
    .update(JSON.stringify(toRow(entry)) + jsonOf(entry))
    .digest("hex");
}

function toRow({ saga, key, completed, startedAt, updatedAt, timeouts }: SagaEntry): SagaRow {
  return {
    saga,
    key,
    completed,
    startedAt: startedAt.getTime(),
    updatedAt: updatedAt.getTime(),
    timeouts: timeouts.map(({ type, due }) => ({ type, due: due.getTime() })),
  };
}
