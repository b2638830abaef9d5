import { createHash } from "node:crypto";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";

const MARK = { arguments: { "x-queue-type": "classic", "x-expires": 86_400_000 } };

const NEVER = new AbortController().signal;

/**
 * Tells a message that crashes its process from those that were only prefetched beside it. A mark is an empty queue,
 * named for the message. Where the broker cannot say, there is no mark, so that doubt parks nothing.
 */
export class RunMarks {
  readonly #connection: BrokerConnection;
  readonly #queue: string;

  constructor(connection: BrokerConnection, queue: string) {
    this.#connection = connection;
    this.#queue = queue;
  }

  /** Gives true if the mark was there already. */
  set(identity: string): Promise<boolean> {
    const name = this.#nameOf(identity);
    return this.#ask(async (side) => {
      try {
        await side.run((channel) => channel.checkQueue(name));
        return true;
      } catch (error) {
        if (missingEntity(error)) await side.run((channel) => channel.assertQueue(name, MARK));
        return false;
      }
    }).catch(() => false);
  }

  async clear(identity: string): Promise<void> {
    const name = this.#nameOf(identity);
    await this.#ask((side) => side.run((channel) => channel.deleteQueue(name))).catch(() => {});
  }

  #ask<Result>(work: (side: SideChannels) => Promise<Result>): Promise<Result> {
    return this.#connection.use("mark a run", NEVER, (session) => session.aside(work));
  }

  #nameOf(identity: string): string {
    return `ackord.run.${createHash("sha256").update(`${this.#queue}\n${identity}`).digest("hex").slice(0, 32)}`;
  }
}

/** The marks that have been named for one delivery. */
export class DeliveryMarks {
  readonly #marks: RunMarks;
  /** Whether each was there already. */
  readonly #named = new Map<string, Promise<boolean>>();

  constructor(marks: RunMarks) {
    this.#marks = marks;
  }

  set(name: string): Promise<boolean> {
    const wasThere = this.#marks.set(name);
    this.#named.set(name, wasThere);
    return wasThere;
  }

  /** Never rejects. */
  async clear(which: "own" | "all"): Promise<void> {
    for (const [name, wasThere] of this.#named) {
      if ((await wasThere) && which === "own") continue;
      this.#named.delete(name);
      await this.#marks.clear(name);
    }
  }
}
