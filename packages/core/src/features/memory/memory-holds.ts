import type { Clock } from "../../base/clock.js";
import type { Hold, HoldCheck, HoldDriver, HoldId, HoldRecord, WaitingMessage } from "../../seam/holds.js";

interface Row extends HoldId, Omit<HoldRecord, "dueIn"> {
  readonly version: string;
  readonly since: number;
  readonly dueAt: number;
  readonly bytes: number;
  /** In the order in which they were added. */
  readonly messages: Map<string, WaitingMessage>;
}

/** The held keys of a memory store. */
export class MemoryHolds {
  readonly #rows = new Map<string, Row>();
  readonly #listeners = new Set<() => void>();
  #writes = 0;

  turns({ endpoint, keys }: HoldCheck): Map<string, string> {
    const rows = keys.flatMap((key) => this.#rows.get(nameOf({ endpoint, key })) ?? []);
    return new Map(rows.map(({ key, turn }) => [key, turn]));
  }

  driver(clock: Clock, isInInbox: (key: string) => boolean): HoldDriver {
    const toHold = ({ since, dueAt, messages, bytes: _bytes, ...rest }: Row): Hold => ({
      ...rest,
      waiting: messages.size,
      age: Math.max(0, clock.now() - since),
      dueIn: dueAt === Infinity ? undefined : Math.max(0, dueAt - clock.now()),
    });
    return {
      read: async (id, message) => {
        const row = this.#rows.get(nameOf(id));
        return {
          hold: row && toHold(row),
          first: row?.messages.keys().next().value,
          firstStart: row && firstStartOf(row),
          isWaiting: message !== undefined && row?.messages.has(message.name) === true,
          isFinished: message !== undefined && isInInbox(message.inboxKey),
        };
      },
      fetch: async (id, name, most) => {
        const found: WaitingMessage[] = [];
        let bytes = 0;
        for (const message of this.#rows.get(nameOf(id))?.messages.values() ?? []) {
          if (found.length === 0 && message.name !== name) continue;
          bytes += message.content.length;
          if (found.push(message) >= most.messages || bytes >= most.bytes) break;
        }
        return found;
      },
      write: async (id, version, { record, add, remove = "" }) => {
        const before = this.#rows.get(nameOf(id));
        if (before?.version !== version) return false;
        if (record) {
          const { dueIn = Infinity, ...rest } = record;
          const { messages = new Map<string, WaitingMessage>(), since = clock.now() } = before ?? {};
          const growth = (add?.content.length ?? 0) - (messages.get(remove)?.content.length ?? 0);
          messages.delete(remove);
          if (add) messages.set(add.name, add);
          const kept = { messages, since, bytes: (before?.bytes ?? 0) + growth, dueAt: clock.now() + dueIn };
          this.#rows.set(nameOf(id), { ...id, ...rest, ...kept, version: String(++this.#writes) });
        } else {
          this.#rows.delete(nameOf(id));
        }
        for (const listener of this.#listeners) listener();
        return true;
      },
      survey: async (endpoint, limit) => {
        const now = clock.now();
        const rows = [...this.#rows.values()].filter((row) => row.endpoint === endpoint);
        const timed = rows.filter(({ dueAt }) => dueAt < Infinity).sort((a, b) => a.dueAt - b.dueAt);
        const next = timed.find(({ dueAt }) => dueAt > now);
        return {
          blocked: rows.filter(({ isBlocked }) => isBlocked).length,
          waiting: rows.reduce((sum, { messages }) => sum + messages.size, 0),
          bytes: rows.reduce((sum, { bytes }) => sum + bytes, 0),
          due: timed.slice(0, limit).flatMap(({ key, dueAt }) => (dueAt <= now ? [key] : [])),
          nextDue: next && next.dueAt - now,
        };
      },
      list: async ({ endpoint, onlyBlocked }, after, limit) =>
        [...this.#rows]
          .filter(([name]) => !after || name > nameOf(after))
          .filter(([, row]) => (endpoint ?? row.endpoint) === row.endpoint && (row.isBlocked || !onlyBlocked))
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .slice(0, limit)
          .map(([, row]) => toHold(row)),
      watch: (listener) => {
        this.#listeners.add(listener);
        return () => this.#listeners.delete(listener);
      },
    };
  }
}

function nameOf({ endpoint, key }: HoldId): string {
  return `${endpoint} ${key}`;
}

function firstStartOf({ messages }: Row): string | undefined {
  for (const { name, isStart } of messages.values()) if (isStart) return name;
  return undefined;
}
