import type { HoldDriver, HoldId } from "@ackord/core/adapter";

/** Stands between a test bus and its stores' held keys. It tells of every write, so that nothing polls. */
export class HoldWatch {
  readonly #track: <Value>(answer: Promise<Value>) => Promise<Value>;
  readonly #listeners = new Set<() => void>();

  constructor(track: <Value>(answer: Promise<Value>) => Promise<Value>) {
    this.#track = track;
  }

  /** A crash ends the process's leases at once, so that the next one goes on without the clock. */
  wrap(holds: HoldDriver, crashed: AbortSignal): HoldDriver {
    const written = new Map<string, HoldId>();
    const pending = new Set<Promise<unknown>>();
    const alive = async <Value>(request: () => Promise<Value>): Promise<Value> => {
      crashed.throwIfAborted();
      const answer = this.#track(request());
      pending.add(answer);
      return answer.finally(() => pending.delete(answer));
    };
    const write: HoldDriver["write"] = async (...call) => {
      const isWritten = await holds.write(...call);
      for (const listener of this.#listeners) listener();
      return isWritten;
    };
    const endLeases = async (): Promise<void> => {
      await Promise.allSettled(pending);
      for (const id of written.values()) {
        for (let hold; (hold = (await holds.read(id)).hold)?.turn && hold.dueIn;) {
          const { turn, state, isBlocked } = hold;
          await write(id, hold.version, { record: { turn, state, isBlocked, dueIn: 0 } });
        }
      }
    };
    crashed.addEventListener("abort", () => void this.#track(endLeases()).catch(() => {}));
    return {
      read: (...call) => alive(() => holds.read(...call)),
      fetch: (...call) => alive(() => holds.fetch(...call)),
      write: (id, ...rest) => alive(() => (written.set(JSON.stringify(id), id), write(id, ...rest))),
      survey: (...call) => alive(() => holds.survey(...call)),
      list: (...call) => alive(() => holds.list(...call)),
      watch: (listener) => {
        const unwatch = holds.watch?.(listener);
        this.#listeners.add(listener);
        return () => {
          unwatch?.();
          this.#listeners.delete(listener);
        };
      },
    };
  }
}
