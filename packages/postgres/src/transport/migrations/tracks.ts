import type { Track } from "../../migrations/migrations.js";
import { leases } from "./001-leases.js";
import { parked } from "./001-parked.js";
import { receiving } from "./001-receiving.js";
import { sending } from "./001-sending.js";
import { tables } from "./001-tables.js";
import { transactions } from "./001-transactions.js";
import { outboxShortcut } from "./outbox-shortcut.js";

/** The transport's schema. It has versions of its own, so that a store alone gets none of its tables. */
export const QUEUES: Track = {
  table: "queue_migrations",
  migrations: [
    (schema) =>
      [tables, sending, receiving, leases, parked, transactions].map((part) => part(schema)).join(""),
  ],
};

/** For a transport on a store. It comes after the store's migrations and {@link QUEUES}. */
export const SHORTCUT: Track = { table: "queue_shortcut_migrations", migrations: [outboxShortcut] };
