import { LinkedQueue, type Place } from "../../base/linked-queue.js";

/** Something that can wait for a slot. It may leave the queue by its `place`. */
export interface Queued {
  place: Place<unknown> | undefined;
}

/** Says when a delivery that needs a run gets one: in the order of asking, as slots come free. */
export class Scheduler<Item extends Queued> {
  readonly #start: (item: Item) => void;
  readonly #queue = new LinkedQueue<Item>();
  #slots = 0;
  #running = 0;
  #isFilling = false;

  /** `start` is given a slot, which it keeps until it calls `free`. */
  constructor(start: (item: Item) => void) {
    this.#start = start;
  }

  get running(): number {
    return this.#running;
  }

  get waiting(): Item[] {
    return this.#queue.toArray();
  }

  setSlots(slots: number): void {
    this.#slots = slots;
    this.#fill();
  }

  add(item: Item): void {
    item.place = this.#queue.push(item);
    this.#fill();
  }

  free(): void {
    this.#running--;
    this.#fill();
  }

  #fill(): void {
    if (this.#isFilling) return;
    this.#isFilling = true;
    for (let item; this.#running < this.#slots && (item = this.#queue.shift());) {
      this.#running++;
      this.#start(item);
    }
    this.#isFilling = false;
  }
}
