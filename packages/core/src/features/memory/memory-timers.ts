import type { OutboxMessage } from "../../seam/outbox.js";
import type { BrokerTimers, TimerChange, TimerQuery, TimerRow } from "../../seam/timers.js";

interface Timer {
  readonly id: number;
  readonly name: string;
  readonly due: number;
  readonly message: OutboxMessage;
}

/** A memory store's timers. */
export class MemoryTimers {
  readonly #timers = new Map<string, Timer>();
  /** The names that each open transaction has changed, and which must not fire before it ends. */
  readonly #held = new Map<object, Map<string, Change[]>>();
  /** By broker: no timer is due sooner. It spares most claims a pass over all timers. */
  readonly #soonest = new Map<string, number>();
  #lastId = 0;

  /** Adds the change to a transaction's effects, and says whether a timer of its name waits, as that transaction sees it. */
  change(effects: (() => void)[], { name, timer, only }: TimerChange, now: number): boolean {
    const isAnother = (): boolean => only !== undefined && only !== String(this.#timers.get(name)?.id);
    if (isAnother()) return false;
    const held = this.#held.get(effects) ?? new Map<string, Change[]>();
    const own = held.get(name) ?? [];
    this.#held.set(effects, held.set(name, own));
    // A rollback to a savepoint takes effects off the list.
    const waits = own.findLast(({ at, effect }) => effects[at] === effect)?.sets ?? this.#timers.has(name);
    const effect = (): void => {
      if (isAnother()) return;
      if (!timer) return void this.#timers.delete(name);
      const due = "at" in timer.due ? timer.due.at : now + timer.due.delay;
      this.#add({ id: ++this.#lastId, name, due, message: timer.message });
    };
    own.push({ at: effects.push(effect) - 1, effect, sets: timer !== undefined });
    return waits;
  }

  /** The transaction with these effects has ended. Says whether it had changed a timer. */
  release(effects: object): boolean {
    const names = this.#held.get(effects)?.keys();
    for (const name of names ?? []) {
      const timer = this.#timers.get(name);
      if (timer) this.#add(timer);
    }
    return this.#held.delete(effects);
  }

  /** Removes the timers that are due, and gives their messages, and the time until the next. */
  fire(broker: string, now: number): { messages: OutboxMessage[]; next: number | undefined } {
    let messages: OutboxMessage[] = [];
    if ((this.#soonest.get(broker) ?? Infinity) <= now) {
      const held = [...this.#held.values()];
      const all = this.#of(broker);
      const due = all.filter((timer) => timer.due <= now && !held.some((names) => names.has(timer.name)));
      for (const { name } of due) this.#timers.delete(name);
      messages = due.map(({ message }) => message);
      this.#soonest.set(broker, all.find((timer) => timer.due > now)?.due ?? Infinity);
    }
    const soonest = this.#soonest.get(broker) ?? Infinity;
    return { messages, next: soonest === Infinity ? undefined : soonest - now };
  }

  adopt(from: string, broker: string): number {
    const timers = this.#of(from);
    for (const timer of timers) this.#add({ ...timer, message: { ...timer.message, broker } });
    return timers.length;
  }

  status(attended: ReadonlySet<string>, now: number, grace: number, limit: number): BrokerTimers[] {
    const names = new Set([...attended, ...[...this.#timers.values()].map(({ message }) => message.broker)]);
    return [...names].map((name) => {
      const timers = this.#of(name);
      const [first] = timers;
      return {
        id: name,
        name,
        attended: attended.has(name),
        overdue: Math.min(limit, timers.filter(({ due }) => due < now - grace).length),
        first: first && { id: String(first.id), name: first.name, lateness: Math.max(0, now - first.due) },
      };
    });
  }

  list(
    { prefix, onlyDue }: TimerQuery,
    after: Pick<TimerRow, "id" | "due"> | undefined,
    limit: number,
    now: number,
  ): TimerRow[] {
    const last = after && { due: after.due, id: Number(after.id) };
    return [...this.#timers.values()]
      .filter((timer) => timer.name.startsWith(prefix) && (!onlyDue || timer.due <= now))
      .filter((timer) => !last || soonestFirst(timer, last) > 0)
      .sort(soonestFirst)
      .slice(0, limit)
      .map(({ id, name, due, message }) => ({
        id: String(id),
        name,
        due,
        isDue: due <= now,
        envelope: message.envelope,
      }));
  }

  #add(timer: Timer): void {
    const { broker } = timer.message;
    this.#timers.set(timer.name, timer);
    this.#soonest.set(broker, Math.min(timer.due, this.#soonest.get(broker) ?? Infinity));
  }

  #of(broker: string): Timer[] {
    return [...this.#timers.values()].filter(({ message }) => message.broker === broker).sort(soonestFirst);
  }
}

/** One of a transaction's effects, with its place among them. */
interface Change {
  readonly at: number;
  readonly effect: () => void;
  readonly sets: boolean;
}

function soonestFirst(one: Pick<Timer, "due" | "id">, other: Pick<Timer, "due" | "id">): number {
  return one.due - other.due || one.id - other.id;
}
