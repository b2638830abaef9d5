import type { Clock } from "../../base/clock.js";
import type {
  Claim,
  ClaimedRow,
  ClaimRequest,
  ListedRow,
  OutboxDriver,
  OutboxMessage,
  OutboxStatus,
  RowRelease,
} from "../../seam/outbox.js";

interface Row extends OutboxMessage {
  readonly id: string;
  readonly writtenAt: number;
  /** `Infinity` for a row that is set aside. */
  availableAt: number;
  relay?: string | undefined;
  refusals: number;
  error?: string | undefined;
}

/** What the drivers of one memory store share. */
export class MemoryRows {
  /** In commit order. */
  readonly rows = new Map<string, Row>();
  readonly listeners = new Set<() => void>();
  #lastId = 0;

  add(message: OutboxMessage, writtenAt: number): void {
    const id = String(++this.#lastId);
    this.rows.set(id, { ...message, id, writtenAt, availableAt: -Infinity, refusals: 0 });
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** One bus's view of a memory store's outbox. */
export class MemoryOutbox implements OutboxDriver {
  readonly #shared: MemoryRows;
  readonly #clock: Clock;

  constructor(shared: MemoryRows, clock: Clock) {
    this.#shared = shared;
    this.#clock = clock;
  }

  async claim({ relay, lease, rows: limit, bytes }: ClaimRequest): Promise<Claim> {
    const now = this.#clock.now();
    const pending = this.#pending();
    const later = pending.filter((row) => row.availableAt > now);
    const busyLanes = new Set(later.map((row) => row.lane));
    const rows: ClaimedRow[] = [];
    for (const row of pending) {
      if (rows.length >= limit || bytes <= 0) break;
      if (row.availableAt > now || (row.lane !== undefined && busyLanes.has(row.lane))) continue;
      bytes -= row.body.length + row.envelope.length;
      Object.assign(row, { relay, availableAt: now + lease });
      const { id, lane, envelope, body, refusals } = row;
      rows.push({ id, lane, envelope, body, refusals, age: this.#ageOf(row) });
    }
    const first = later.reduce((soonest, row) => Math.min(soonest, row.availableAt), Infinity);
    return { rows, nextDue: rows.length > 0 || first === Infinity ? undefined : first - now };
  }

  async renew(relay: string, ids: readonly string[], lease: number): Promise<void> {
    for (const row of this.#find(ids)) if (row.relay === relay) row.availableAt = this.#clock.now() + lease;
  }

  async complete(relay: string, ids: readonly string[]): Promise<void> {
    for (const row of this.#find(ids)) if (row.relay === relay) this.#shared.rows.delete(row.id);
  }

  async release(relay: string, releases: readonly RowRelease[]): Promise<void> {
    for (const { id, delay = Infinity, refusals, error } of releases) {
      const row = this.#shared.rows.get(id);
      if (row?.relay !== relay) continue;
      const availableAt = this.#clock.now() + delay;
      Object.assign(row, { relay: undefined, availableAt, refusals, error: error ?? row.error });
    }
  }

  async status(): Promise<OutboxStatus> {
    const pending = this.#pending();
    const oldestAge = pending.reduce((oldest, row) => Math.max(oldest, this.#ageOf(row)), 0);
    return { depth: pending.length, oldestAge, setAside: this.#shared.rows.size - pending.length };
  }

  async list(after: string, limit: number, onlySetAside: boolean): Promise<ListedRow[]> {
    return [...this.#shared.rows.values()]
      .filter((row) => Number(row.id) > Number(after) && (!onlySetAside || isSetAside(row)))
      .slice(0, limit)
      .map((row) => {
        const { id, envelope, refusals, error } = row;
        return { id, envelope, refusals, error, age: this.#ageOf(row), setAside: isSetAside(row) };
      });
  }

  async retry(ids: readonly string[]): Promise<number> {
    const rows = this.#find(ids).filter(isSetAside);
    for (const row of rows) Object.assign(row, { availableAt: -Infinity, refusals: 0, error: undefined });
    this.#shared.changed();
    return rows.length;
  }

  async discard(ids: readonly string[]): Promise<number> {
    const rows = this.#find(ids).filter(isSetAside);
    for (const { id } of rows) this.#shared.rows.delete(id);
    return rows.length;
  }

  watch(listener: () => void): () => void {
    this.#shared.listeners.add(listener);
    return () => this.#shared.listeners.delete(listener);
  }

  #pending(): Row[] {
    return [...this.#shared.rows.values()].filter((row) => !isSetAside(row));
  }

  #find(ids: readonly string[]): Row[] {
    return [...new Set(ids)].flatMap((id) => this.#shared.rows.get(id) ?? []);
  }

  #ageOf({ writtenAt }: Row): number {
    return Math.max(0, this.#clock.now() - writtenAt);
  }
}

function isSetAside(row: Row): boolean {
  return row.availableAt === Infinity;
}
