import type { LimitTerms, PermitAnswer, PermitRequest } from "../../seam/limits.js";

/** So many permits, which count until a time. */
interface Entry {
  until: number;
  count: number;
}

/** One key of one limit, in memory. It does as `LimitDriver` says. */
export class Ledger {
  /** From then on it is as good as a new one. */
  expiry = 0;

  /** The soonest first. */
  #spent: Entry[] = [];
  readonly #held = new Map<string, Entry>();
  #line: { readonly first: readonly Entry[]; booked: number; last: number } | undefined;

  exchange(terms: LimitTerms, { holder, spent, hold, book }: PermitRequest, now: number): PermitAnswer {
    const { max, per, lease, grain } = terms;
    for (const { ago, count } of spent) this.#add({ until: now - ago + per, count }, grain);
    this.#spent = this.#spent.filter(({ until }) => until > now);
    for (const [name, { until }] of this.#held) if (name === holder || until <= now) this.#held.delete(name);

    const others = total(this.#held.values());
    const held = Math.max(0, Math.min(hold, max - others - total(this.#spent)));
    if (held > 0) this.#held.set(holder, { until: now + lease + per, count: held });

    if (this.#line && this.#line.last <= now) this.#line = undefined;
    const turns = Array.from({ length: book }, () => this.#book(terms, now) - now);
    const last = this.#line?.last ?? now;
    const ends = [...this.#held.values(), ...this.#spent.slice(-1)].map(({ until }) => until);
    this.expiry = Math.max(last, ...ends);
    const wait = (this.#spent[0]?.until ?? now + per) - now;
    return { held, wait, isContended: others > 0, turns, backlog: last - now };
  }

  #add(entry: Entry, grain: number): void {
    const cell = Math.floor(entry.until / grain);
    const at = this.#spent.findLastIndex(({ until }) => Math.floor(until / grain) <= cell);
    const same = this.#spent[at];
    if (!same || Math.floor(same.until / grain) < cell) return void this.#spent.splice(at + 1, 0, entry);
    same.until = Math.max(same.until, entry.until);
    same.count += entry.count;
  }

  #book({ max, per }: LimitTerms, now: number): number {
    const line = (this.#line ??= {
      first: [...this.#spent.map((entry) => ({ ...entry })), { until: now + per, count: Infinity }],
      booked: 0,
      last: now,
    });
    let before = line.booked % max;
    const { until } = line.first.find(({ count }) => (before -= count) < 0) as Entry;
    const turn = until + Math.floor(line.booked++ / max) * per;
    line.last = Math.max(line.last, turn);
    return turn;
  }
}

function total(entries: Iterable<Entry>): number {
  let sum = 0;
  for (const { count } of entries) sum += count;
  return sum;
}
