/** What every worker's program has: its settings, a store, and a way to report to its parent. */

import { setTimeout as sleep } from "node:timers/promises";
import { type Bus, type Listeners, StoreError, type TransportConfig } from "@ackord/core";
import { postgresStore, type PostgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";

/** How a scenario varies its workers' program. */
export interface Variant {
  /** Multiplies the work of a program that sets its own amount. */
  readonly scale?: number;
  readonly partitions?: number | undefined;
  /** For a bridge: its two brokers, and the endpoints that live on the second. */
  readonly move?: {
    readonly from: TransportConfig;
    readonly to: TransportConfig;
    readonly moved: readonly string[];
  };
}

/** What a worker is started with. */
export interface WorkerSettings extends Variant {
  readonly role: string;
  readonly broker: TransportConfig;
  readonly database: string;
}

const CALLERS = 4;
const AFTER_FAILURE = 200;

export const settings: WorkerSettings = JSON.parse(process.argv[2] ?? "") as WorkerSettings;
export const pool: pg.Pool = new pg.Pool({ connectionString: settings.database, max: 20 });
export const store: PostgresStore<pg.PoolClient> = postgresStore(fromPg(pool));

export function mark(name: string): void {
  process.send?.(name, () => {});
}

export const listeners: Listeners = {
  down: () => mark("down"),
  storeDown: () => mark("storeDown"),
  suppressed: () => mark("suppressed"),
  parked: ({ error }) => (mark("parked"), console.error(`parked: ${error.stack}`)),
  critical: ({ message }) => (mark("critical"), console.error(`critical: ${message}`)),
};

/** Runs until SIGTERM, with several callers of `request`, as a web server would have. */
export async function serve(bus: Pick<Bus, "close">, request?: () => Promise<unknown>): Promise<void> {
  let isStopping = false;
  const stopped = new Promise<void>((resolve) =>
    process.once("SIGTERM", () => ((isStopping = true), resolve())),
  );
  const call = async (): Promise<void> => {
    for (;;) {
      if (!request || isStopping) return stopped;
      await request().catch((error: unknown) => {
        mark(error instanceof StoreError ? error.outcome : "failed");
        return sleep(AFTER_FAILURE);
      });
    }
  };
  process.on("disconnect", () => process.exit(1));
  mark("ready");
  await Promise.all(Array.from({ length: CALLERS }, call));
  await bus.close();
  await pool.end();
  // With no call to exit, a socket or timer that the bus left behind keeps the process alive.
  process.channel?.unref();
}
