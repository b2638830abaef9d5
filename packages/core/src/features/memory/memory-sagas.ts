import type { Clock } from "../../base/clock.js";
import type { SagaDriver, SagaId, SagaPlace, SagaQuery, SagaRecord, SagaRow } from "../../seam/sagas.js";

/** Sorts by saga and then by key, since neither holds a NUL. */
export function nameOf({ saga, key }: SagaId): string {
  return `${saga}\0${key}`;
}

/** A memory store's saga instances. */
export class MemorySagas {
  readonly #rows = new Map<string, SagaRow>();

  find(id: SagaId): SagaRow | undefined {
    return this.#rows.get(nameOf(id));
  }

  save(id: SagaId, record: SagaRecord, now: number): void {
    this.#rows.set(nameOf(id), {
      ...id,
      ...record,
      startedAt: this.find(id)?.startedAt ?? now,
      updatedAt: now,
    });
  }

  remove(id: SagaId): void {
    this.#rows.delete(nameOf(id));
  }

  /** When the first of those that are complete became so. */
  get firstCompletion(): number {
    return [...this.#rows.values()].reduce(
      (first, row) => (row.completed ? Math.min(first, row.updatedAt) : first),
      Infinity,
    );
  }

  sweep(completedBy: number, limit: number): number {
    const expired = [...this.#rows]
      .filter(([, row]) => row.completed && row.updatedAt <= completedBy)
      .slice(0, limit);
    for (const [name] of expired) this.#rows.delete(name);
    return expired.length;
  }

  driver(clock: Clock): SagaDriver {
    return {
      get: async (id) => this.find(id),
      list: async (query, after, limit) =>
        [...this.#rows.values()]
          .filter((row) => (!after || compare(row, after, query) > 0) && matches(row, query, clock.now()))
          .sort((one, other) => compare(one, other, query))
          .slice(0, limit),
    };
  }
}

function compare(one: SagaPlace, other: SagaPlace, { order }: SagaQuery): number {
  const byTime = order ? (one.updatedAt ?? 0) - (other.updatedAt ?? 0) : 0;
  const byName = Number(nameOf(one) > nameOf(other)) - Number(nameOf(one) < nameOf(other));
  return (byTime || byName) * (order === "newest" ? -1 : 1);
}

function matches(
  row: SagaRow,
  { saga = row.saga, key = row.key, completed = row.completed, idleFor = -Infinity, overdue }: SagaQuery,
  now: number,
): boolean {
  const timeouts = overdue && Object.values(JSON.parse(row.timeouts) as Record<string, { due: number }>);
  if (timeouts && !timeouts.some(({ due }) => due <= now)) return false;
  return (
    row.saga === saga && row.key === key && row.completed === completed && now - row.updatedAt >= idleFor
  );
}
