import { inspectAudit } from "@ackord/core";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { type DatabaseFlags, openStore } from "../store/open-store.js";
import { print, printJson } from "../terminal/output.js";
import { drawTrace } from "./draw-trace.js";

export async function runTrace(
  id: string,
  flags: DatabaseFlags & { readonly json?: boolean },
): Promise<void> {
  if (id.trim() === "") throw usageError("Give an id, a correlation id or a key");
  const audit = inspectAudit(await openStore(flags));
  let trace = await audit.trace(id);
  // A pasted id often has a space at one end.
  if (trace.messages.length === 0 && id !== id.trim()) trace = await audit.trace(id.trim());
  await (flags.json ? printJson(trace) : print(drawTrace(trace)));
  if (trace.messages.length > 0) return;
  throw new CommandError(
    `No record has the id, correlation id or key "${id}". It may not have been handled yet, be past the retention, or have gone to a service with no audit`,
    EXIT.noMatch,
  );
}
