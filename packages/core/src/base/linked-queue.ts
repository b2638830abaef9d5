/** A place in a {@link LinkedQueue}. */
export interface Place<Item> {
  readonly item: Item;
  queue: LinkedQueue<Item> | undefined;
  previous: Place<Item> | undefined;
  next: Place<Item> | undefined;
}

/** A FIFO queue that anyone can leave in constant time, which an array or a `Set` cannot offer at 100,000. */
export class LinkedQueue<Item> {
  #head: Place<Item> | undefined;
  #tail: Place<Item> | undefined;
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get first(): Item | undefined {
    return this.#head?.item;
  }

  toArray(): Item[] {
    const items: Item[] = [];
    for (let place = this.#head; place; place = place.next) items.push(place.item);
    return items;
  }

  push(item: Item): Place<Item> {
    const place: Place<Item> = { item, queue: this, previous: this.#tail, next: undefined };
    if (this.#tail) this.#tail.next = place;
    else this.#head = place;
    this.#tail = place;
    this.#size++;
    return place;
  }

  shift(): Item | undefined {
    const head = this.#head;
    LinkedQueue.leave(head);
    return head?.item;
  }

  /** Does nothing if the place has already been left. */
  static leave<Item>(place: Place<Item> | undefined): void {
    const queue = place?.queue;
    if (!queue) return;
    if (place.previous) place.previous.next = place.next;
    else queue.#head = place.next;
    if (place.next) place.next.previous = place.previous;
    else queue.#tail = place.previous;
    place.queue = place.previous = place.next = undefined;
    queue.#size--;
  }
}
