import { type EndpointPause, inspectPauses, StoreError } from "@ackord/core";
import type { DatabaseFlags } from "../store/open-store.js";
import { note } from "../terminal/output.js";

/** A DATABASE_URL may be that of a database with no store, so only `--database` can make the command fail. */
export async function readPauses(flags: DatabaseFlags): Promise<EndpointPause[]> {
  if (flags.database === undefined && !process.env["DATABASE_URL"]?.trim()) return [];
  try {
    const { openStore } = await import("../store/open-store.js");
    return await inspectPauses(await openStore(flags));
  } catch (error) {
    if (flags.database !== undefined) throw error;
    if (error instanceof StoreError) note(`Paused endpoints cannot be named: ${error.message}`);
    return [];
  }
}
