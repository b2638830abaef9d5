import { inspectAudit } from "@ackord/core";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { type AuditFlags, databaseUrlOf, openAudits, openStore } from "../store/open-store.js";
import { print, printJson } from "../terminal/output.js";
import { drawTrace } from "./draw-trace.js";

export async function runTrace(id: string, flags: AuditFlags & { readonly json?: boolean }): Promise<void> {
  if (id.trim() === "") throw usageError("Give an id, a correlation id or a key");
  const others = await openAudits(flags);
  const hasOnlyOthers = others.length > 0 && databaseUrlOf(flags) === undefined;
  const audit = inspectAudit(hasOnlyOthers ? others : [await openStore(flags), ...others]);
  let trace = await audit.trace(id);
  // A pasted id often has a space at one end.
  if (trace.messages.length === 0 && id !== id.trim()) trace = await audit.trace(id.trim());
  await (flags.json ? printJson(trace) : print(drawTrace(trace)));
  if (trace.messages.length > 0) return;
  const unread = trace.gaps.find(({ kind }) => kind === "unreadable");
  if (unread) throw new CommandError(`Nothing was found, but not every audit was read`, EXIT.failed);
  throw new CommandError(
    `No record has the id, correlation id or key "${id}". It may not have been handled yet, be past the retention, or have gone to a service with no audit here. --audit adds another service's database`,
    EXIT.noMatch,
  );
}
