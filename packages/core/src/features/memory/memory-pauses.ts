import type { Clock } from "../../base/clock.js";
import type { EndpointPause, PauseDriver } from "../../seam/pauses.js";

const MAX_LISTED = 1_000;

/** A memory store's notes of paused endpoints. */
export class MemoryPauses {
  readonly #notes = new Map<string, { readonly pause: EndpointPause; readonly expiry: number }>();

  driver(clock: Clock): PauseDriver {
    return {
      note: async (id, pause, lifetime) => {
        const since = this.#notes.get(id)?.pause.since ?? pause.since;
        this.#notes.set(id, { pause: { ...pause, since }, expiry: clock.now() + lifetime });
      },
      list: async () =>
        [...this.#notes.values()]
          .flatMap(({ pause, expiry }) => (expiry > clock.now() ? pause : []))
          .sort((a, b) => a.since.getTime() - b.since.getTime())
          .slice(0, MAX_LISTED),
    };
  }

  sweep(now: number, limit: number): number {
    const lapsed = [...this.#notes].filter(([, { expiry }]) => expiry <= now).slice(0, limit);
    for (const [id] of lapsed) this.#notes.delete(id);
    return lapsed.length;
  }
}
