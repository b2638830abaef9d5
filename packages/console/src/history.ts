import type { Point } from "./api.js";

const MAX_POINTS = 120;

/** A count since the console started. It gets coarser as it grows, and keeps the peaks. */
export class History {
  points: readonly Point[] = [];
  /** How many samples a point stands for, and how many the last one has so far. */
  #stride = 1;
  #filled = 1;

  add(count: number | undefined): void {
    const sample: Point = [Date.now(), count ?? null];
    const last = this.points.at(-1);
    if (last && this.#filled < this.#stride) {
      this.points = this.points.with(-1, merged(last, sample));
      this.#filled++;
      return;
    }
    if (this.points.length === MAX_POINTS) {
      this.points = this.points.flatMap((point, at, all) =>
        at % 2 ? [merged(all[at - 1] as Point, point)] : [],
      );
      this.#stride *= 2;
    }
    this.points = [...this.points, sample];
    this.#filled = 1;
  }
}

function merged([, earlier]: Point, [at, later]: Point): Point {
  return [at, earlier === null ? later : Math.max(earlier, later ?? 0)];
}
