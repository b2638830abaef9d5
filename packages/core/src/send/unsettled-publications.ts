import type { Clock } from "../base/clock.js";
import { AbortWatch } from "./abort-watch.js";
import { Deadlines } from "./deadlines.js";
import type { Publication } from "./publication.js";

interface Flush {
  readonly upTo: number;
  left: number;
  readonly resolve: () => void;
}

/** Every publication whose promise is open, with the deadline and signal that will end it if nothing else does. */
export class UnsettledPublications<Message, Result> {
  readonly #deadlines: Deadlines<Publication<Message, Result>>;
  readonly #aborts: AbortWatch<Publication<Message, Result>>;
  readonly #flushes = new Set<Flush>();
  #size = 0;
  #latest = 0;

  constructor(
    clock: Clock,
    expire: (publication: Publication<Message, Result>) => void,
    abort: (publication: Publication<Message, Result>, reason: unknown) => void,
  ) {
    this.#deadlines = new Deadlines(clock, expire);
    this.#aborts = new AbortWatch(abort);
  }

  add(publication: Publication<Message, Result>, timeout: number, signal: AbortSignal | undefined): void {
    this.#size++;
    publication.serial = ++this.#latest;
    publication.deadline = this.#deadlines.start(publication, timeout);
    publication.signal = signal;
    if (signal) this.#aborts.add(signal, publication);
  }

  remove(publication: Publication<Message, Result>): void {
    this.#size--;
    this.#deadlines.cancel(publication.deadline);
    if (publication.signal) this.#aborts.remove(publication.signal, publication);
    if (this.#flushes.size === 0) return;
    for (const flush of this.#flushes) {
      if (publication.serial > flush.upTo || --flush.left > 0) continue;
      this.#flushes.delete(flush);
      flush.resolve();
    }
  }

  /** Resolves once those that are here now have settled. Later ones do not hold it up. */
  flush(): Promise<void> {
    if (this.#size === 0) return Promise.resolve();
    return new Promise((resolve) => this.#flushes.add({ upTo: this.#latest, left: this.#size, resolve }));
  }

  dropIdleTimer(): void {
    this.#deadlines.dropIdleTimer();
  }
}
