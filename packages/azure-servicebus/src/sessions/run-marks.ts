import pLimit from "p-limit";
import { z } from "zod";
import type { SessionLink } from "../sdk/session-link.js";

const ours = z.object({ "ackord-running": z.array(z.string()) }).nullish();

/**
 * Notes in a session's state which messages are being run. When a session's lock runs out, the broker counts a
 * delivery for every message that was fetched, so the count alone cannot tell which of them ends its process.
 */
export class RunMarks {
  readonly #link: SessionLink;
  /** For each delivery: the marks that were named for it, and whether each was there already. */
  readonly #named = new Map<object, Map<string, boolean>>();
  /** Each change reads the state and then writes it, so they take turns. */
  readonly #inTurn = pLimit(1);

  constructor(link: SessionLink) {
    this.#link = link;
  }

  /** Says whether the mark was already there. */
  mark(delivery: object, name: string): Promise<boolean> {
    const named = this.#named.get(delivery) ?? new Map<string, boolean>();
    this.#named.set(delivery, named);
    return this.#inTurn(async () => {
      const wasThere = await this.#set(name, true);
      named.set(name, wasThere);
      return wasThere;
    });
  }

  /** Resolves in the order of the calls, and never fails. */
  unmark(delivery: object, which: "own" | "all"): Promise<void> {
    return this.#inTurn(async () => {
      const named = this.#named.get(delivery) ?? new Map<string, boolean>();
      for (const [name, wasThere] of named) {
        if (wasThere && which === "own") continue;
        named.delete(name);
        await this.#set(name, false).catch(() => {});
      }
      if (named.size === 0) this.#named.delete(delivery);
    });
  }

  async #set(identity: string, isRunning: boolean): Promise<boolean> {
    const state = ours.safeParse(await this.#link.getState());
    // Another program's state is left as it is.
    if (!state.success) return false;
    const before = state.data?.["ackord-running"] ?? [];
    if (before.includes(identity) === isRunning) return isRunning;
    const after = isRunning ? [...before, identity] : before.filter((other) => other !== identity);
    await this.#link.setState(after.length > 0 ? { "ackord-running": after } : null);
    return !isRunning;
  }
}
