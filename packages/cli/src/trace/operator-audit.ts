import type { ConnectOptions } from "@ackord/core";
import { type DatabaseFlags, databaseUrlOf, openStore } from "../store/open-store.js";
import { note } from "../terminal/output.js";

/**
 * The options with which a bus records replays and discards. A DATABASE_URL may be that of a database with no store,
 * so only a failure of `--database` is worth a word.
 */
export async function operatorAudit(flags: DatabaseFlags): Promise<Pick<ConnectOptions, "audit" | "on">> {
  if (databaseUrlOf(flags) === undefined) return {};
  if (flags.database === undefined)
    return openStore(flags).then(
      (audit) => ({ audit }),
      () => ({}),
    );
  return {
    audit: await openStore(flags),
    on: { auditFailed: ({ error }) => note(`This may be missing from the audit: ${error.message}`) },
  };
}
