import { randomUUID } from "node:crypto";
import { inspectOutbox, type OutboxStatus } from "@ackord/core";
import type { Claim, ClaimRequest, OutboxMessage, StoreDriver, StoreTransaction } from "@ackord/core/adapter";
import { VirtualClock } from "../../virtual-clock.js";
import type { StoreUnderTest } from "./store-harness.js";

export const LEASE = 3_000;
/** The broker of every message and claim, unless it is told another. */
export const BROKER = "ours";

/** For a test bus. A database on a busy machine must not be taken for a handler that is blocked. */
export const PATIENT = { idleTimeout: "25s", blockedAfter: "20s" } as const;

/** One situation, and what must hold in it. */
export interface StoreScenario {
  readonly name: string;
  readonly needsTwoSessions?: boolean;
  run(stage: StoreStage): Promise<void>;
}

export function message(envelope: string, lane?: string, broker: string = BROKER): OutboxMessage {
  return { broker, lane, envelope, body: Buffer.from(envelope) };
}

export function envelopes({ rows }: Claim): string[] {
  return rows.map(({ envelope }) => envelope);
}

export function ids({ rows }: Claim): string[] {
  return rows.map(({ id }) => id);
}

/** A store's driver on a virtual clock, with short ways to call it. */
export class StoreStage {
  readonly clock: VirtualClock = new VirtualClock();
  readonly app: StoreUnderTest<unknown>;
  readonly driver: StoreDriver;
  /** The relay that `claim` speaks for, unless it is told another. */
  readonly relay: string = randomUUID();

  constructor(app: StoreUnderTest<unknown>) {
    this.app = app;
    this.driver = app.store.createDriver({ clock: this.clock });
  }

  transact(
    keys: readonly string[],
    work: (transaction: StoreTransaction) => Promise<readonly OutboxMessage[]>,
    signal: AbortSignal = new AbortController().signal,
  ): Promise<void> {
    return this.driver.transaction(keys, work, signal);
  }

  /** Commits these keys, and gives those that were there before. */
  async duplicates(...keys: string[]): Promise<string[]> {
    const found: string[] = [];
    await this.transact(keys, async ({ duplicates }) => (found.push(...duplicates), []));
    return found;
  }

  add(...messages: OutboxMessage[]): Promise<void> {
    return this.transact([], async () => messages);
  }

  status(): Promise<OutboxStatus> {
    return inspectOutbox(this.app.store, { clock: this.clock }).status();
  }

  claim(request: Partial<ClaimRequest> = {}): Promise<Claim> {
    return this.driver.outbox.claim({
      relay: this.relay,
      broker: BROKER,
      lease: LEASE,
      rows: 100,
      bytes: 2 ** 20,
      ...request,
    });
  }
}
