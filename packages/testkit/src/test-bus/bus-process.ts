import { setMaxListeners } from "node:events";
import { AckordError, type Bus } from "@ackord/core";
import { soon } from "@ackord/core/internal";

/** One life of the application, from its start until it crashes or closes. */
export class BusProcess {
  readonly #crash = new AbortController();
  #bus: Bus | undefined;
  #isHeard = true;

  constructor() {
    // Every handler that sleeps listens.
    setMaxListeners(0, this.#crash.signal);
  }

  /** Aborts at the crash. */
  get crashed(): AbortSignal {
    return this.#crash.signal;
  }

  /** Events come a microtask late, so those from before the crash are still heard just after it. */
  get isHeard(): boolean {
    return this.#isHeard;
  }

  get bus(): Bus {
    if (!this.#bus) throw new AckordError("not-connected", "The test bus is not connected yet");
    return this.#bus;
  }

  set bus(bus: Bus) {
    this.#bus = bus;
  }

  crash(): void {
    soon(() => (this.#isHeard = false));
    this.#crash.abort(new AckordError("crashed", "The process has crashed (restart)"));
  }

  /** Frees what a crashed bus holds, and aborts its handlers. */
  async bury(): Promise<void> {
    // A crash may come from inside the bus's own calls.
    await Promise.resolve();
    await this.bus.close({ timeout: 0 });
  }
}
