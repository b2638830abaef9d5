import { BrokerError } from "../broker-error.js";

/** Entities or rules under one parent. Service Bus ignores the case of a name. */
export class NamedCollection<Item> {
  readonly #items = new Map<string, Item>();
  readonly #prefix: string;
  readonly #limit: number;

  /** `prefix` turns a name into a path, for errors. */
  constructor(prefix: string, limit: number) {
    this.#prefix = prefix;
    this.#limit = limit;
  }

  get size(): number {
    return this.#items.size;
  }

  values(): IterableIterator<Item> {
    return this.#items.values();
  }

  sorted(): Item[] {
    return [...this.#items.keys()].sort().map((name) => this.#items.get(name)!);
  }

  find(name: string): Item | undefined {
    return this.#items.get(name.toLowerCase());
  }

  get(name: string): Item {
    const item = this.find(name);
    if (item === undefined) throw BrokerError.notFound(this.#prefix + name);
    return item;
  }

  add<Added extends Item>(name: string, item: Added): Added {
    if (this.find(name) !== undefined) throw BrokerError.alreadyExists(this.#prefix + name);
    if (this.size >= this.#limit) {
      throw new BrokerError("quota", `Cannot create '${this.#prefix}${name}': the limit is ${this.#limit}.`);
    }
    this.#items.set(name.toLowerCase(), item);
    return item;
  }

  remove(name: string): Item {
    const item = this.get(name);
    this.#items.delete(name.toLowerCase());
    return item;
  }
}
