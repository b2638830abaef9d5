const MOST_NAMES = 24;

/**
 * One headers object for all the publishes of a channel. amqplib makes the object that it is given a prototype,
 * which costs V8 several microseconds for each new one. Reuse is safe since amqplib encodes before `publish`
 * returns, and leaves out what is `undefined`.
 */
export class HeaderTable {
  #values: Record<string, unknown> = Object.create(null);
  #names: string[] = [];

  get values(): Readonly<Record<string, unknown>> {
    return this.#values;
  }

  /** Forgets the last message's headers, and takes those of the next. */
  reset(headers: Readonly<Record<string, unknown>> | undefined): void {
    if (this.#names.length > MOST_NAMES) {
      this.#values = Object.create(null);
      this.#names = [];
    }
    for (const name of this.#names) this.#values[name] = undefined;
    if (headers) this.add(headers);
  }

  add(headers: Readonly<Record<string, unknown>>): void {
    for (const name in headers) this.set(name, headers[name]);
  }

  set(name: string, value: unknown): void {
    if (!(name in this.#values)) this.#names.push(name);
    this.#values[name] = value;
  }
}
