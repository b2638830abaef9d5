import { randomBytes } from "node:crypto";
import { describe, inject, type ProvidedContext } from "vitest";
import type {} from "./global-setup.js";

const provided = inject("postgres");
const NOWHERE = "postgres://127.0.0.1:1/none";

/** The server that all test files share. Use {@link uniqueSchema}, and change nothing server-wide. */
export const postgres: NonNullable<ProvidedContext["postgres"]> = provided ?? {
  host: "127.0.0.1",
  port: 1,
  url: NOWHERE,
  adminUrl: NOWHERE,
};

/** The shared server's URL, by way of a proxy. */
export function postgresUrlThrough(proxy: { readonly host: string; readonly port: number }): string {
  const through = new URL(postgres.url);
  through.host = `${proxy.host}:${proxy.port}`;
  return through.href;
}

/** A name for a schema or table that no other test uses. */
export function uniqueSchema(): string {
  return `test_${randomBytes(5).toString("hex")}`;
}

/** A suite on the shared server, skipped when there is none. */
export function describeOnPostgres(name: string, suite: () => void): void {
  describe.skipIf(provided === undefined)(name, suite);
}
