import type { HeldKey } from "../../base/health.js";
import { StoreError } from "../../base/errors.js";
import type { Clock } from "../../base/clock.js";
import type {
  Hold,
  HoldChange,
  HoldDriver,
  HoldId,
  HoldPortion,
  HoldQuery,
  HoldSurvey,
  WaitingMessage,
} from "../../seam/holds.js";
import { MAX_LISTED } from "../ordering/order-health.js";
import { fromStoredKey, type HoldState, type Standing, stateOf, toStoredKey } from "./hold-state.js";

const MAX_RACES = 50;
const PAGE = 200;

/** Makes one call to a store's holds, and bounds the wait. */
export type AskHolds = <Value>(request: (holds: HoldDriver) => Promise<Value>) => Promise<Value>;

/** What to answer, and what to write first, if anything. */
export type Decision<Answer> = readonly [Answer, HoldChange?];

/** The holds that come after `start`, read a page at a time. */
export async function* pagesOfHolds(ask: AskHolds, query: HoldQuery, start?: HoldId): AsyncGenerator<Hold[]> {
  for (let after = start, page; ; after = page.at(-1)) {
    page = await ask((holds) => holds.list(query, after, PAGE));
    yield page;
    if (page.length < PAGE) return;
  }
}

/** One endpoint's holds. It makes each change to the hold that it was decided on, and knows about how much is held. */
export class HoldBook {
  /** As last surveyed, with this process's changes since. */
  readonly totals: { blocked: number; waiting: number; bytes: number } = { blocked: 0, waiting: 0, bytes: 0 };
  readonly #endpoint: string;
  readonly #ask: AskHolds;
  readonly #clock: Clock;
  /** The last change that was asked for each key, so that this process does not race itself. */
  readonly #latest = new Map<string, Promise<unknown>>();
  #listed = new Map<string, HeldKey>();
  /** The keys that have been written since the survey began, of which it may be out of date. */
  readonly #written = new Set<string>();

  constructor(endpoint: string, ask: AskHolds, clock: Clock) {
    this.#endpoint = endpoint;
    this.#ask = ask;
    this.#clock = clock;
  }

  /** Some of the keys that a parked message holds. */
  get listed(): HeldKey[] {
    return [...this.#listed.values()];
  }

  /** Reads the hold, decides, and writes. If another process wrote in between, it decides again. */
  change<Answer>(
    key: string,
    message: Parameters<HoldDriver["read"]>[1],
    decide: (standing: Standing) => Decision<Answer>,
  ): Promise<Answer> {
    const run = (): Promise<Answer> => this.#change(key, message, decide);
    const answer = this.#latest.get(key)?.then(run, run) ?? run();
    const forget = (): void => {
      if (this.#latest.get(key) === answer) this.#latest.delete(key);
    };
    this.#latest.set(key, answer);
    answer.then(forget, forget);
    return answer;
  }

  fetch(key: string, name: string, most: HoldPortion): Promise<WaitingMessage[]> {
    return this.#ask((holds) => holds.fetch(this.#idOf(key), name, most));
  }

  async *all(): AsyncGenerator<{ readonly key: string; readonly state: HoldState }> {
    for await (const page of pagesOfHolds(this.#ask, { endpoint: this.#endpoint }))
      yield* page.map((hold) => ({ key: fromStoredKey(hold.key), state: stateOf(hold) }));
  }

  async survey(limit: number): Promise<Pick<HoldSurvey, "due" | "nextDue">> {
    const endpoint = this.#endpoint;
    this.#written.clear();
    const { due, nextDue, ...totals } = await this.#ask((holds) => holds.survey(endpoint, limit));
    Object.assign(this.totals, totals);
    const query = { endpoint, onlyBlocked: true };
    const blocked =
      totals.blocked > 0 ? await this.#ask((holds) => holds.list(query, undefined, MAX_LISTED)) : [];
    this.#listed = new Map([...this.#listed].filter(([key]) => this.#written.has(key)));
    for (const hold of blocked) {
      const key = fromStoredKey(hold.key);
      if (!this.#written.has(key)) this.#list(key, hold);
    }
    return { due: due.map(fromStoredKey), nextDue };
  }

  async #change<Answer>(
    key: string,
    message: Parameters<HoldDriver["read"]>[1],
    decide: (standing: Standing) => Decision<Answer>,
  ): Promise<Answer> {
    const id = this.#idOf(key);
    for (let races = 0; races < MAX_RACES; races++) {
      const view = await this.#ask((holds) => holds.read(id, message));
      const { hold } = view;
      const [answer, change] = decide({ ...view, state: stateOf(hold) });
      if (!change) return answer;
      if (!(await this.#ask((holds) => holds.write(id, hold?.version, change)))) continue;
      this.#count(key, hold, change);
      return answer;
    }
    throw new StoreError("conflict", "Other processes keep changing the hold of a key");
  }

  #count(key: string, before: Hold | undefined, { record, add, remove }: HoldChange): void {
    const growth = Number(add !== undefined) - Number(remove !== undefined);
    this.totals.waiting += growth;
    this.totals.bytes += add?.content.length ?? 0;
    this.totals.blocked += Number(record?.isBlocked ?? false) - Number(before?.isBlocked ?? false);
    this.#written.add(key);
    this.#list(key, record && { ...record, age: before?.age ?? 0, waiting: (before?.waiting ?? 0) + growth });
  }

  #list(key: string, hold: Pick<Hold, "state" | "age" | "waiting"> | undefined): void {
    const { parked } = stateOf(hold);
    if (!hold || !parked) return void this.#listed.delete(key);
    if (this.#listed.size >= MAX_LISTED && !this.#listed.has(key)) return;
    const { id, type, error } = parked;
    const since = new Date(this.#clock.now() - hold.age);
    this.#listed.set(key, { key, id, type, error, waiting: hold.waiting, since });
  }

  #idOf(key: string): HoldId {
    return { endpoint: this.#endpoint, key: toStoredKey(key) };
  }
}
