import type { Clock } from "../../base/clock.js";
import type { AuditDriver, AuditRow } from "../../seam/audit.js";

/** A memory store's audit records, oldest first, and its notes of gaps. */
export class MemoryAudit {
  readonly #retention: number;
  readonly #rows: (AuditRow & { readonly expiry: number })[] = [];
  readonly #notes = new Map<string, { readonly text: string; readonly lapsesAt: number }>();

  constructor(retention: number) {
    this.#retention = retention;
  }

  add(rows: readonly AuditRow[], now: number): void {
    for (const row of rows) this.#rows.push({ expiry: now + this.#retention, ...row });
  }

  driver(clock: Clock): AuditDriver {
    return {
      write: async (rows, notes) => {
        this.add(rows, clock.now());
        for (const { id, text, lifetime } of notes) {
          if (text === undefined) this.#notes.delete(id);
          else this.#notes.set(id, { text, lapsesAt: clock.now() + lifetime });
        }
      },
      find: async (terms, limit) => {
        const wanted = new Set<string | undefined>(terms);
        return this.#rows
          .filter(({ flow, id, key, sagaKey }) => [flow, id, key, sagaKey].some((term) => wanted.has(term)))
          .filter(({ expiry }) => expiry > clock.now())
          .slice(-limit)
          .map(({ record }) => record);
      },
      notes: async (limit) =>
        [...this.#notes.values()]
          .filter(({ lapsesAt }) => lapsesAt + this.#retention > clock.now())
          .sort((a, b) => b.lapsesAt - a.lapsesAt)
          .slice(0, limit)
          .map(({ text, lapsesAt }) => ({ text, hasLapsed: lapsesAt <= clock.now() })),
    };
  }

  sweep(now: number, limit: number): number {
    for (const [id, { lapsesAt }] of this.#notes)
      if (lapsesAt + this.#retention <= now) this.#notes.delete(id);
    const firstKept = this.#rows.findIndex(({ expiry }, index) => expiry > now || index === limit);
    return this.#rows.splice(0, firstKept < 0 ? limit : firstKept).length;
  }
}
