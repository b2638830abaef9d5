const MAX_CHUNK = 512;

/** A sorted list kept in short chunks, so that adding or removing anywhere moves a few hundred items at most. */
export class SortedSet<Item> {
  readonly #compare: (a: Item, b: Item) => number;
  /** None is empty. */
  #chunks: Item[][] = [];

  /** `compare` must give zero only for the same item, and must not change for an item in the set. */
  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  get first(): Item | undefined {
    return this.#chunks[0]?.[0];
  }

  add(item: Item): void {
    const [chunkIndex, index] = this.#locate((other) => this.#compare(other, item) >= 0);
    const chunk = (this.#chunks[chunkIndex] ??= []);
    chunk.splice(index, 0, item);
    if (chunk.length > MAX_CHUNK) this.#chunks.splice(chunkIndex + 1, 0, chunk.splice(MAX_CHUNK / 2));
  }

  delete(item: Item): void {
    const [chunkIndex, index] = this.#locate((other) => this.#compare(other, item) >= 0);
    const chunk = this.#chunks[chunkIndex];
    if (chunk?.[index] !== item) return;
    chunk.splice(index, 1);
    if (chunk.length === 0) this.#chunks.splice(chunkIndex, 1);
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.from(() => true);
  }

  clear(): void {
    this.#chunks = [];
  }

  /** The items from the first for which `reached` holds. The set must not change meanwhile. */
  *from(reached: (item: Item) => boolean): Generator<Item, undefined> {
    let [chunkIndex, index] = this.#locate(reached);
    for (let chunk; (chunk = this.#chunks[chunkIndex]); chunkIndex++, index = 0) {
      while (index < chunk.length) yield chunk[index++]!;
    }
  }

  #locate(reached: (item: Item) => boolean): [chunkIndex: number, index: number] {
    const found = firstIndex(this.#chunks, (chunk) => reached(chunk[chunk.length - 1]!));
    const chunkIndex = Math.max(Math.min(found, this.#chunks.length - 1), 0);
    return [chunkIndex, firstIndex(this.#chunks[chunkIndex] ?? [], reached)];
  }
}

function firstIndex<Item>(items: readonly Item[], reached: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}
