import type { Clock } from "../../base/clock.js";
import type {
  BrokerRows,
  Claim,
  ClaimedRow,
  ClaimRequest,
  ListedRow,
  OutboxCount,
  OutboxDriver,
  OutboxMessage,
  RowQuery,
  RowVersions,
  RowRelease,
} from "../../seam/outbox.js";
import { MemoryTimers } from "./memory-timers.js";

interface Row extends OutboxMessage {
  readonly id: string;
  broker: string;
  readonly writtenAt: number;
  /** `Infinity` for a row that is set aside. */
  availableAt: number;
  relay?: string | undefined;
  refusals: number;
  error?: string | undefined;
  retries?: number;
}

/** What the drivers of one memory store share. */
export class MemoryRows {
  /** In commit order. */
  readonly rows = new Map<string, Row>();
  readonly timers: MemoryTimers = new MemoryTimers();
  readonly listeners = new Set<() => void>();
  readonly brokers = new Set<string>();
  readonly relays = new Map<string, { readonly broker: string; readonly until: number }>();
  #lastId = 0;

  add(message: OutboxMessage, writtenAt: number): void {
    const id = String(++this.#lastId);
    this.rows.set(id, { ...message, id, writtenAt, availableAt: -Infinity, refusals: 0 });
  }

  /** The brokers that have a relay. */
  attended(now: number): Set<string> {
    return new Set([...this.relays.values()].filter(({ until }) => until > now).map(({ broker }) => broker));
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

  async claim({ relay, broker, lease, rows: limit, bytes }: ClaimRequest): Promise<Claim> {
    const now = this.#clock.now();
    const { messages, next } = this.#shared.timers.fire(broker, now);
    for (const message of messages) this.#shared.add(message, now);
    const pending = this.#of(broker).filter((row) => !isSetAside(row));
    const later = pending.filter((row) => row.availableAt > now);
    const busyLanes = new Set([...later, ...this.#of(broker).filter(isSetAside)].map((row) => row.lane));
    const free = pending.filter((row) =>
      row.lane === undefined ? row.availableAt <= now : !busyLanes.has(row.lane),
    );
    const rows: ClaimedRow[] = [];
    for (const row of laneByLane(free).slice(0, limit)) {
      if (bytes <= 0) break;
      bytes -= row.body.length + row.envelope.length;
      Object.assign(row, { relay, availableAt: now + lease });
      const { id, lane, envelope, body, refusals } = row;
      rows.push({ id, lane, envelope, body, refusals, age: this.#ageOf(row) });
    }
    rows.sort((a, b) => Number(a.id) - Number(b.id));
    const first = later.reduce((soonest, row) => Math.min(soonest, row.availableAt), Infinity);
    const nextDue = rows.length > 0 || first === Infinity ? undefined : first - now;
    return { rows, nextDue, ...(next !== undefined && { nextTimer: next }) };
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

  async brokers(): Promise<string[]> {
    return [...this.#shared.brokers];
  }

  async enrol(broker: string): Promise<void> {
    this.#shared.brokers.add(broker);
  }

  async attend(relay: string, broker: string, duration: number): Promise<void> {
    if (duration === 0) this.#shared.relays.delete(relay);
    else this.#shared.relays.set(relay, { broker, until: this.#clock.now() + duration });
  }

  async adopt(id: string, broker: string): Promise<number> {
    const rows = this.#of(id);
    for (const row of rows)
      Object.assign(row, { broker, relay: undefined, availableAt: isSetAside(row) ? Infinity : -Infinity });
    const timers = this.#shared.timers.adopt(id, broker);
    this.#shared.changed();
    return rows.length + timers;
  }

  async status(): Promise<OutboxCount> {
    const names = new Set([...this.#shared.rows.values()].map(({ broker }) => broker));
    return { brokers: [...names].map((name) => this.#count(name)), bytes: 0 };
  }

  async list(query: RowQuery, after: string | undefined, limit: number): Promise<ListedRow[]> {
    const direction = query.newestFirst ? -1 : 1;
    return (query.rows ? this.#find(query.rows) : [...this.#shared.rows.values()])
      .filter((row) => after === undefined || direction * (Number(row.id) - Number(after)) > 0)
      .filter((row) => isSetAside(row) || (!query.setAside && (!query.failing || row.error !== undefined)))
      .sort((one, other) => direction * (Number(one.id) - Number(other.id)))
      .slice(0, limit)
      .map((row) => {
        const { id, envelope, refusals, error, retries = 0 } = row;
        return {
          id,
          envelope,
          refusals,
          error,
          age: this.#ageOf(row),
          setAside: isSetAside(row),
          version: String(retries),
        };
      });
  }

  async retry(ids: readonly string[], versions: RowVersions = {}): Promise<number> {
    const rows = this.#findSetAside(ids, versions);
    for (const row of rows)
      Object.assign(row, { availableAt: -Infinity, refusals: 0, retries: (row.retries ?? 0) + 1 });
    this.#shared.changed();
    return rows.length;
  }

  async discard(ids: readonly string[], versions: RowVersions = {}): Promise<number> {
    const rows = this.#findSetAside(ids, versions);
    for (const { id } of rows) this.#shared.rows.delete(id);
    this.#shared.changed();
    return rows.length;
  }

  watch(listener: () => void): () => void {
    this.#shared.listeners.add(listener);
    return () => this.#shared.listeners.delete(listener);
  }

  #findSetAside(ids: readonly string[], versions: RowVersions): Row[] {
    const isAsSeen = ({ id, retries = 0 }: Row): boolean =>
      [undefined, String(retries)].includes(versions[id]);
    return this.#find(ids).filter(isSetAside).filter(isAsSeen);
  }

  #of(broker: string): Row[] {
    return [...this.#shared.rows.values()].filter((row) => row.broker === broker);
  }

  #count(name: string): BrokerRows {
    const rows = this.#of(name);
    const pending = rows.filter((row) => !isSetAside(row));
    return {
      id: name,
      name,
      depth: pending.length,
      oldestAge: pending.reduce((oldest, row) => Math.max(oldest, this.#ageOf(row)), 0),
      setAside: rows.length - pending.length,
      attended: this.#shared.attended(this.#clock.now()).has(name),
    };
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

/** The first row of every lane, with those that have none, then the second of every lane, and so on. */
function laneByLane(rows: readonly Row[]): Row[] {
  const lengths = new Map<string | undefined, number>();
  const placed = rows.map((row) => {
    const place = lengths.get(row.lane) ?? 0;
    if (row.lane !== undefined) lengths.set(row.lane, place + 1);
    return { row, place };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ row }) => row);
}
