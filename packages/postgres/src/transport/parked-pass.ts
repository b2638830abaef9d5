import { setImmediate } from "node:timers/promises";
import type { ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import type { Connection } from "./connection.js";
import { type StoredRow, toRawMessage } from "./envelope.js";
import { dropLease, type OpenQueue } from "./open-queue.js";
import type { Poller, Watched } from "./poller.js";

/** One pass over parked rows. With a lease it claims those that it wants, which hides them from no reader. */
export class ParkedPass implements ParkedReader, Watched {
  readonly lease: number;
  readonly #connection: Connection;
  readonly #poller: Poller;
  readonly #open: OpenQueue;
  readonly #wanted: (parked: ParkedMessage) => boolean;
  #after = 0;
  #removal: { readonly ids: number[]; readonly done: Promise<void> } | undefined;
  #loss: Error | undefined;

  constructor(
    connection: Connection,
    poller: Poller,
    open: OpenQueue,
    wanted: (parked: ParkedMessage) => boolean,
  ) {
    this.lease = open.lease;
    this.#connection = connection;
    this.#poller = poller;
    this.#open = open;
    this.#wanted = wanted;
    if (this.lease) poller.add(this);
  }

  async next(): Promise<readonly ParkedMessage[]> {
    const { queue, lastParked } = this.#open;
    for (;;) {
      if (this.#loss) throw this.#loss;
      const { rows } = await this.#connection.ask<{ rows: StoredRow[] }>(
        `${this.#connection.schema}.queue_read_parked(${queue}, ${this.#after}, ${lastParked ?? 0})`,
      );
      const last = rows.at(-1);
      if (!last) return [];
      this.#after = last[0];
      const found = rows.map((row) => this.#toParked(row));
      const batch = this.lease ? await this.#claim(found.filter(this.#wanted)) : found;
      if (batch.length > 0) return batch;
    }
  }

  lose(error: Error, hasEnded: boolean): void {
    if (hasEnded) this.#loss = error;
  }

  async close(): Promise<void> {
    this.#poller.remove(this);
    if (this.lease) await dropLease(this.#connection, this.#open);
  }

  #toParked(row: StoredRow): ParkedMessage {
    const [id, , , , , why] = row;
    return {
      message: toRawMessage(row),
      ref: String(id),
      deadLetter: why ? { ...why, at: new Date(why.at) } : undefined,
      remove: () => this.#remove(id),
    };
  }

  async #claim(wanted: readonly ParkedMessage[]): Promise<ParkedMessage[]> {
    if (wanted.length === 0) return [];
    const { claimed } = await this.#connection.ask<{ claimed: number[] }>(
      `${this.#connection.schema}.queue_claim_parked(${this.lease}, ${this.#open.queue}, $1::text::bigint[])`,
      `{${wanted.map(({ ref }) => ref).join()}}`,
    );
    return wanted.filter(({ ref }) => claimed.includes(Number(ref)));
  }

  /** The removals of one turn share a statement. */
  #remove(id: number): Promise<void> {
    const removeAll = async (ids: readonly number[]): Promise<void> => {
      await setImmediate();
      this.#removal = undefined;
      const call = `${this.#connection.schema}.queue_remove_parked(${this.#open.queue}, $1::text::bigint[])`;
      await this.#connection.ask(call, `{${ids.toSorted((a, b) => a - b).join()}}`);
    };
    const ids: number[] = [];
    this.#removal ??= { ids, done: removeAll(ids) };
    this.#removal.ids.push(id);
    return this.#removal.done;
  }
}
