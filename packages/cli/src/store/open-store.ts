import {
  type MigratableStore,
  parseOptions,
  positiveDuration,
  STORE_PACKAGES,
  type StoreModule,
  type StorePackage,
} from "@ackord/core/internal";
import { usageError } from "../command-error.js";

/** The flags that say which store a command is about. */
export interface DatabaseFlags {
  readonly database?: string;
  readonly schema?: string;
  readonly connectTimeout: string;
}

/** The flags of a command that traces. */
export interface AuditFlags extends DatabaseFlags {
  readonly audit?: readonly string[];
}

export function databaseUrlOf({ database }: DatabaseFlags): string | undefined {
  return (database ?? process.env["DATABASE_URL"])?.trim() || undefined;
}

/** It connects at its first use. */
export async function openStore(flags: DatabaseFlags): Promise<MigratableStore> {
  const url = databaseUrlOf(flags);
  if (url === undefined) throw usageError("No database is given. Set DATABASE_URL, or pass --database");
  return openAt(url, flags.database === undefined ? "DATABASE_URL" : "--database", flags);
}

/** Other services' stores. Each is in the schema that follows its URL's `#`, or else in that of `--schema`. */
export function openAudits({ audit = [], ...flags }: AuditFlags): Promise<MigratableStore[]> {
  return Promise.all(
    audit.map((given) => {
      const [, url = "", schema = flags.schema] = /^(.*?)(?:#([^#@/]+))?$/s.exec(given.trim())!;
      return openAt(url, "--audit", { ...flags, schema });
    }),
  );
}

async function openAt(url: string, source: string, flags: DatabaseFlags): Promise<MigratableStore> {
  const known = packageFor(url);
  if (!known) {
    const starts = STORE_PACKAGES.flatMap(({ schemes }) => schemes.map((scheme) => `${scheme}://`));
    const hint = /^["']/.test(url) ? ", and not with a quotation mark" : "";
    throw usageError(`${source} must start with ${starts.join(" or ")}${hint}`);
  }
  const store = await load(known);
  const problem = store.problemWith(url);
  if (problem !== undefined) throw usageError(`${source} ${problem}`);
  const connectTimeout = parseOptions("--connect-timeout", positiveDuration, flags.connectTimeout);
  return store.openStore({ url, schema: flags.schema, connectTimeout });
}

/** For what needs no connection. A URL only says which kind of store is meant. */
export async function offlineStore(flags: DatabaseFlags): Promise<MigratableStore> {
  const store = await load(packageFor(databaseUrlOf(flags) ?? "") ?? STORE_PACKAGES[0]!);
  return store.openStore({ url: undefined, schema: flags.schema, connectTimeout: undefined });
}

function packageFor(url: string): StorePackage | undefined {
  return STORE_PACKAGES.find(({ schemes }) =>
    schemes.some((scheme) => url.toLowerCase().startsWith(`${scheme}://`)),
  );
}

function load({ module }: StorePackage): Promise<StoreModule> {
  return import(module) as Promise<StoreModule>;
}
