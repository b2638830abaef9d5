import type { TestProject } from "vitest/node";
import { HOW_TO_GET_POSTGRES, locatePostgres } from "./locate-postgres.js";
import { startPgBouncer, startPostgres } from "./postgres-server.js";

/**
 * Vitest calls this only when a `.postgres.test.ts` file is about to run. With `ACKORD_PGBOUNCER` set to that
 * program's path, the tests go through it.
 */
export default async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  if (!(await locatePostgres())) {
    const problem = `the *.postgres.test.ts files, since there is no database. ${HOW_TO_GET_POSTGRES}`;
    if (process.env["CI"]) throw new Error(`CI must not skip ${problem}`);
    console.warn(`Skipping ${problem}`);
    project.provide("postgres", undefined);
    return undefined;
  }
  const server = await startPostgres({ fsync: "off", deadlock_timeout: "100ms" });
  const program = process.env["ACKORD_PGBOUNCER"];
  const bouncer = program ? await startPgBouncer(program, server) : undefined;
  const { host, port, url } = bouncer ?? server;
  const { adminUrl } = server;
  project.provide("postgres", { host, port, url, adminUrl });
  return async () => {
    await bouncer?.close();
    await server.close();
  };
}

declare module "vitest" {
  interface ProvidedContext {
    postgres:
      | { readonly host: string; readonly port: number; readonly url: string; readonly adminUrl: string }
      | undefined;
  }
}
