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
  readonly #marked = new Map<object, string>();
  /** Each change reads the state and then writes it, so they take turns. */
  readonly #inTurn = pLimit(1);

  constructor(link: SessionLink) {
    this.#link = link;
  }

  /** Says whether the mark was already there. */
  mark(delivery: object, identity: string): Promise<boolean> {
    this.#marked.set(delivery, identity);
    return this.#set(identity, true);
  }

  /** Resolves in the order of the calls, and never fails. */
  async unmark(delivery: object): Promise<void> {
    const identity = this.#marked.get(delivery);
    if (identity !== undefined) this.#set(identity, false).catch(() => {});
    this.#marked.delete(delivery);
    await this.#inTurn(() => {});
  }

  #set(identity: string, isRunning: boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      const state = ours.safeParse(await this.#link.getState());
      // Another program's state is left as it is.
      if (!state.success) return false;
      const before = state.data?.["ackord-running"] ?? [];
      if (before.includes(identity) === isRunning) return isRunning;
      const after = isRunning ? [...before, identity] : before.filter((other) => other !== identity);
      await this.#link.setState(after.length > 0 ? { "ackord-running": after } : null);
      return !isRunning;
    });
  }
}
