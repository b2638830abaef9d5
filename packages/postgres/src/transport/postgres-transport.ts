import type { BrokerProfile, Transport, TransportAdapter } from "@ackord/core/adapter";
import { migrationSql } from "../migrations/migrations.js";
import { quoteSchema } from "../quote-schema.js";
import { entitiesOf } from "./inventory.js";
import { QUEUES, SHORTCUT } from "./migrations/tracks.js";
import {
  addressOf,
  checkSize,
  parseLike,
  parseSettings,
  POSTGRES_SCHEME,
  type PostgresTransportOptions,
} from "./options.js";
import { PostgresDriver } from "./postgres-driver.js";

export type { PostgresTransportOptions } from "./options.js";

/** Queues in PostgreSQL. */
export interface PostgresTransport extends Transport {
  /** Creates or upgrades the transport's tables, and is safe to run again. With `store`, run the store's first. */
  migrationSql(): string;
}

function createTransport(options: PostgresTransportOptions): PostgresTransport {
  // The settings stay in this closure, so that logging the transport prints no password.
  const settings = parseSettings(options);
  const { source, schema } = settings;
  const address = "url" in source ? addressOf(source.url) : undefined;
  const tracks = address ? [QUEUES] : [QUEUES, SHORTCUT];
  return {
    name: "postgres",
    title: "PostgreSQL",
    ...(address && {
      server: { address: address.hostname || "localhost", port: Number(address.port || 5432) },
    }),
    describe: (topology) => ({ transport: "postgres", entities: entitiesOf(topology, settings) }),
    createDriver: (context) => new PostgresDriver(settings, context),
    migrationSql: () => tracks.map((track) => migrationSql(quoteSchema(schema), track)).join("\n"),
  };
}

function profile(settings: object): BrokerProfile {
  const maxBodyBytes = parseLike(settings);
  return {
    check: (message) => checkSize(message, maxBodyBytes),
    prefetchFactor: 2,
    lease: Infinity,
    expiry: "channel",
    answersAcks: true,
  };
}

/**
 * PostgreSQL as the broker. Call it with options, or pass it to `selectTransport`. It opens no connection until a bus
 * uses it.
 */
export const postgresTransport: ((options: PostgresTransportOptions) => PostgresTransport) &
  TransportAdapter<PostgresTransportOptions> = Object.assign(createTransport, {
  transport: "postgres",
  stringForm: "postgres://…",
  fromString: (url: string) => (POSTGRES_SCHEME.test(url) ? createTransport({ url }) : undefined),
  address: { option: "url", standIn: "postgres://database.invalid" },
  profile,
});
