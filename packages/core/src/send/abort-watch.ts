/** Listens once to each signal, however many items share it. A listener each is quadratic, and Node warns. */
export class AbortWatch<Item> {
  readonly #onAbort: (item: Item, reason: unknown) => void;
  readonly #watched = new Map<AbortSignal, { readonly items: Set<Item>; readonly listener: () => void }>();

  constructor(onAbort: (item: Item, reason: unknown) => void) {
    this.#onAbort = onAbort;
  }

  add(signal: AbortSignal, item: Item): void {
    const watched = this.#watched.get(signal);
    if (watched) {
      watched.items.add(item);
      return;
    }
    const items = new Set([item]);
    const listener = (): void => items.forEach((each) => this.#onAbort(each, signal.reason));
    this.#watched.set(signal, { items, listener });
    signal.addEventListener("abort", listener);
  }

  remove(signal: AbortSignal, item: Item): void {
    const watched = this.#watched.get(signal);
    if (!watched?.items.delete(item) || watched.items.size > 0) return;
    this.#watched.delete(signal);
    signal.removeEventListener("abort", watched.listener);
  }
}
