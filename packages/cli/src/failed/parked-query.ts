import type { FailedFilter, FailedMessage, FailedMessages } from "@ackord/core";
import { CommandError, EXIT } from "../command-error.js";

/** The flags that pick parked messages. */
export interface FilterFlags extends Omit<FailedFilter, "refs" | "ids"> {
  readonly ref?: readonly string[];
  readonly id?: readonly string[];
}

const MAX_NAMED = 10;

/** A filter that notes which refs, ids and group it has seen, so that a wrong one cannot pass in silence. */
export class ParkedQuery {
  readonly filter: FailedFilter;
  /** How many kinds of filter were given. */
  readonly kinds: number;
  readonly #endpoint: string;
  /** As flags, with their values. */
  readonly #unseen: Set<string>;

  constructor(endpoint: string, flags: FilterFlags) {
    const { ref, id, type, error, since, until, correlationId, group, limit, all } = flags;
    const narrowing = { refs: ref, ids: id, type, error, since, until, correlationId, group };
    this.filter = { ...narrowing, limit, all };
    this.kinds = Object.values(narrowing).filter((value) => value !== undefined).length;
    this.#endpoint = endpoint;
    this.#unseen = new Set(flagsFor(ref ?? [], id ?? [], group));
  }

  /** How many of them no message has matched so far. */
  get unseen(): number {
    return this.#unseen.size;
  }

  /** Gives each match to `visit`, one at a time, and then their count. */
  async browse(parked: FailedMessages, visit: (message: FailedMessage) => unknown): Promise<number> {
    let count = 0;
    for await (const message of parked.browse(this.filter)) {
      this.#see(message);
      count++;
      await visit(message);
    }
    return count;
  }

  /** Looks for each of them, past any limit, and no further than it must. */
  async search(parked: FailedMessages): Promise<void> {
    for await (const message of parked.browse({ ...this.filter, limit: undefined })) {
      this.#see(message);
      if (this.unseen === 0) return;
    }
  }

  /** @param consequence - Ends the error's sentence. */
  assertAllSeen(consequence: string = ""): void {
    if (this.unseen === 0) return;
    const names = [...this.#unseen];
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
    const others = this.kinds > 1 ? " together with the other filters" : "";
    const missing = `${names.slice(0, MAX_NAMED).join(", ")}${more}${others}`;
    throw new CommandError(
      `No parked message of "${this.#endpoint}" matches ${missing}${consequence}`,
      EXIT.noMatch,
    );
  }

  #see({ ref, id }: FailedMessage): void {
    for (const flag of flagsFor([ref], [id], this.filter.group)) this.#unseen.delete(flag);
  }
}

function flagsFor(refs: readonly string[], ids: readonly string[], group: string | undefined): string[] {
  const groups = group === undefined ? [] : [`--group ${group}`];
  return [...refs.map((ref) => `--ref ${ref}`), ...ids.map((id) => `--id ${id}`), ...groups];
}
