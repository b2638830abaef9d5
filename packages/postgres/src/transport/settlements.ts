import type { Settlement } from "@ackord/core/adapter";
import type { Connection } from "./connection.js";
import type { Fetched } from "./fetch-cursor.js";
import type { OpenQueue } from "./open-queue.js";
import { leaseEnded } from "./poller.js";
import type { QueueDelivery } from "./queue-delivery.js";
import type { StoredRow } from "./envelope.js";

interface RowId {
  readonly lane: number;
  readonly id: number;
}

/** The settlements that go in one statement. Sending them twice does no harm. */
export class Settlements {
  #completed: RowId[] = [];
  #returned: object[] = [];
  #waiting: { promise: Promise<void>; resolve(): void; reject(error: unknown): void } | undefined;

  get isEmpty(): boolean {
    return this.#completed.length + this.#returned.length === 0;
  }

  get hasReturns(): boolean {
    return this.#returned.length > 0;
  }

  /** Settles when the database has taken them, or a try has failed. */
  get answer(): Promise<void> {
    if (this.#waiting) return this.#waiting.promise;
    let ends!: { resolve: () => void; reject: (error: unknown) => void };
    const promise = new Promise<void>((resolve, reject) => (ends = { resolve, reject }));
    this.#waiting = { promise, ...ends };
    return promise;
  }

  add(delivery: QueueDelivery, settlement: Settlement): void {
    if (settlement.kind !== "complete") return void this.#returned.push(delivery.returnedAs(settlement));
    this.#completed.push({ lane: delivery.lane, id: delivery.id });
  }

  addAll(failed: Settlements): void {
    this.#completed = this.#completed.concat(failed.#completed);
    this.#returned = this.#returned.concat(failed.#returned);
  }

  refuse(error: unknown): void {
    this.#waiting?.reject(error);
    this.#waiting = undefined;
  }

  /**
   * Then calls `fetch`, if the lease may still fetch. Gives `null` if the lease has ended.
   *
   * @param kept - For a receiver that is leaving: the ids that it still holds. All others go back.
   */
  async send(
    connection: Connection,
    { lease, queue }: OpenQueue,
    kept: readonly number[] | undefined,
    fetch: ((settle: string) => string) | undefined,
  ): Promise<Partial<Fetched> | null> {
    try {
      const settle = `${connection.schema}.queue_settle(${lease}, ${queue}, $1::text::bigint[], $2::text::bigint[],
        $3::text::bigint[], $4::text::json, nullif($5::text, '')::bigint[])`;
      const [head, ...chunks] = (await connection.askForParts(
        fetch ? fetch(settle) : `concat(case when ${settle} is null then 'null' else '{}' end)`,
        ...runsOf(this.#completed),
        JSON.stringify(this.#returned),
        kept ? `{${kept.join()}}` : "",
      )) as [Partial<Fetched> | null, ...StoredRow[][]];
      const answer =
        head?.more === undefined ? head : { ...head, rows: ([] as StoredRow[]).concat(...chunks) };
      if (answer) this.#waiting?.resolve();
      else this.refuse(leaseEnded());
      return answer;
    } catch (error) {
      this.refuse(error);
      throw error;
    }
  }
}

/** As three arrays: the lane, first id and last id of each run of consecutive ids. A run costs one index search. */
function runsOf(rows: RowId[]): string[] {
  const lanes: number[] = [];
  const firsts: number[] = [];
  const lasts: number[] = [];
  for (const { lane, id } of rows.sort((a, b) => a.id - b.id)) {
    if (lane !== lanes.at(-1) || id - 1 !== lasts.at(-1)) {
      lanes.push(lane);
      firsts.push(id);
    }
    lasts[lanes.length - 1] = id;
  }
  return [lanes, firsts, lasts].map((numbers) => `{${numbers.join()}}`);
}
