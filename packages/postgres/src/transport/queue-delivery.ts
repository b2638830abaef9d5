import type { Delivery, RawMessage, Settlement } from "@ackord/core/adapter";
import { asciiJson } from "@ackord/core/internal";
import type { Connection } from "./connection.js";
import { laneKey, type StoredRow, toRawMessage } from "./envelope.js";
import type { Held } from "./holdings.js";
import type { OpenQueue } from "./open-queue.js";

/** What a delivery needs of its receiver. */
export interface DeliveryOwner {
  readonly connection: Connection;
  readonly open: OpenQueue;
  settle(delivery: QueueDelivery, settlement: Settlement): Promise<void> | undefined;
}

/** A row that a receiver holds. */
export class QueueDelivery implements Delivery, Held {
  readonly id: number;
  readonly lane: number;
  readonly bytes: number;
  readonly message: RawMessage;
  readonly deliveryCount: number;
  readonly custody = "dead-letters" as const;
  /** Set once a store's transaction has committed its completion. */
  isRemoved = false;
  readonly #owner: DeliveryOwner;
  /** The marks that this delivery has left. */
  #marks: string[] | undefined;

  constructor(row: StoredRow, owner: DeliveryOwner) {
    this.id = row[0];
    this.lane = row[1];
    this.deliveryCount = row[2];
    this.message = toRawMessage(row);
    this.bytes = this.message.body.length;
    this.#owner = owner;
  }

  get identity(): string {
    return `${this.#owner.open.broker}-${this.id}`;
  }

  get redelivered(): boolean {
    return this.deliveryCount > 1;
  }

  get connection(): Connection {
    return this.#owner.connection;
  }

  /** The four numbers by which a statement finds the row, as long as the lease holds it. */
  get address(): string {
    const { lease, queue } = this.#owner.open;
    return [lease, queue, this.lane, this.id].join();
  }

  settle(settlement: Settlement): Promise<void> | undefined {
    return this.#owner.settle(this, settlement);
  }

  async markRun(name: string): Promise<boolean> {
    const mark = laneKey(name);
    const wasThere = await this.#mark(mark, []);
    if (!wasThere) (this.#marks ??= []).push(mark);
    return wasThere;
  }

  async endRun(): Promise<void> {
    if (this.#marks?.length && !this.isRemoved) await this.#mark("", this.#marks.splice(0));
  }

  /** Tells `queue_settle` of a settlement that keeps the row. */
  returnedAs(settlement: Exclude<Settlement, { kind: "complete" }>): object {
    const { id, lane, deliveryCount: deliveries } = this;
    const row = { id, lane, marks: this.#marks };
    if (settlement.kind === "release") return { ...row, unstarted: settlement.unstarted ?? false };
    const { reason, description } = settlement;
    return { ...row, unstarted: false, why: asciiJson({ reason, description, deliveries, at: new Date() }) };
  }

  async #mark(added: string, removed: readonly string[]): Promise<boolean> {
    const { connection } = this;
    const { found } = await connection.ask<{ found: boolean }>(
      `${connection.schema}.queue_mark(${this.address}, nullif($1::text, ''), $2::text::json)`,
      added,
      JSON.stringify(removed),
    );
    return found;
  }
}
