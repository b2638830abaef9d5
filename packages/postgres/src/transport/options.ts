import { ConfigurationError, type Duration } from "@ackord/core";
import type { OutgoingMessage } from "@ackord/core/adapter";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import type { Database } from "../database.js";
import type { PostgresStore } from "../postgres-store.js";
import { schemaName } from "../quote-schema.js";
import { placeOf } from "../shared-database.js";

/** Options for `postgresTransport`. Give `url` or `store`. */
export interface PostgresTransportOptions {
  /** `postgres://…`, as pg reads it. Each bus opens a pool of its own. */
  readonly url?: string;
  /** Puts the queues in this store's database and schema, and reaches them through its library. */
  readonly store?: PostgresStore<unknown>;
  /** With `url`: the schema that holds the queues. Default the URL's `schema` parameter, or else `"ackord"`. */
  readonly schema?: string;
  /** With `url`: the most connections that a bus uses, besides one that listens. Default 4. */
  readonly poolSize?: number;
  /** How long a process may be dead or cut off before others get its messages. Default `"30s"`. */
  readonly lease?: Duration;
  /** A queue that is created with this rejects sends while it holds so many, parked ones included. Default 10,000,000. */
  readonly maxMessages?: number;
  /** A larger body is `not-sent`. Default 16 MiB, and at most 128 MiB. */
  readonly maxBodyBytes?: number;
}

/** Where the queues are: behind a URL, or in the application's own database. */
export type Source =
  | { readonly url: string; readonly poolSize: number }
  | { readonly database: Database<unknown>; readonly store: PostgresStore<unknown> };

export interface Settings {
  readonly source: Source;
  /** Unquoted. */
  readonly schema: string;
  readonly lease: number;
  readonly maxMessages: number;
  readonly maxBodyBytes: number;
}

export const POSTGRES_SCHEME: RegExp = /^postgres(ql)?:\/\//i;

const maxBodyBytes = z
  .int()
  .min(0)
  .max(128 * 2 ** 20)
  .default(16 * 2 ** 20);

const options = z.strictObject({
  url: z
    .string()
    .trim()
    .regex(POSTGRES_SCHEME, "must start with postgres://")
    .refine((url) => URL.canParse(withHost(url)), "is not a valid URL. Percent-encode its password")
    .optional(),
  store: z.custom<PostgresStore<unknown>>(placeOf, "must be what postgresStore gave").optional(),
  schema: schemaName.optional(),
  poolSize: z.int().min(2).optional(),
  lease: positiveDuration
    .prefault("30s")
    .refine((ms) => ms >= 1_000 && ms < 2 ** 31, "must be from 1s to 24d"),
  maxMessages: z.int().min(0).default(10_000_000),
  maxBodyBytes,
});

export function parseSettings(given: PostgresTransportOptions): Settings {
  const subject = "options for postgresTransport";
  const { url, store, schema, poolSize, ...limits } = parseOptions(subject, options, given);
  const place = placeOf(store);
  if (store && place && (url ?? schema ?? poolSize) === undefined)
    return { ...limits, schema: place.schema, source: { store, database: place.database } };
  if (store)
    throw new ConfigurationError(`Invalid ${subject}: with store, leave out url, schema and poolSize`);
  if (url === undefined) throw new ConfigurationError(`Invalid ${subject}: give url or store`);
  const named = schema ?? addressOf(url).searchParams.get("schema") ?? "ackord";
  return {
    ...limits,
    schema: parseOptions("schema in the URL", schemaName, named),
    source: { url, poolSize: poolSize ?? 4 },
  };
}

/** The limit that the test bus takes on. */
export function parseLike(given: object): number {
  return parseOptions("like", z.strictObject({ maxBodyBytes }), given).maxBodyBytes;
}

export function addressOf(url: string): URL {
  return new URL(withHost(url));
}

/** A URL for a Unix socket may name a user and no host, which only pg's own parser takes. */
function withHost(url: string): string {
  return url.replace("@/", "@localhost/");
}

export function checkSize({ body }: OutgoingMessage, limit: number): string | undefined {
  if (body.length <= limit) return undefined;
  return `the body is too large: it has ${body.length} bytes, and maxBodyBytes is ${limit}`;
}
