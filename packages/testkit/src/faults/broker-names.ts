import { randomUUID } from "node:crypto";

const PREFIX = "test bus ";

/** The names of the test brokers in this process that a bus is connected to. */
const inUse = new Set<string>();

/**
 * The name of a test's broker in an outbox. Two that run side by side keep their rows apart. One that starts after
 * another has closed takes its name, as the same application would after a restart.
 */
export class BrokerName {
  #name: string | undefined;

  take(known: readonly string[]): string {
    this.#name ??= known.find((name) => name.startsWith(PREFIX) && !inUse.has(name)) ?? PREFIX + randomUUID();
    inUse.add(this.#name);
    return this.#name;
  }

  /** The last bus has left. */
  free(): void {
    if (this.#name !== undefined) inUse.delete(this.#name);
  }
}
