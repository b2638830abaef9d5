import { diffTopology, type DiffTopologyOptions, type LeftOverEntity } from "@ackord/core";
import { NoAccessError } from "@ackord/core/adapter";
import { printableBlock } from "@ackord/core/safe-text";
import { withFlag } from "../broker/with-flag.js";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { note, print, printJson } from "../terminal/output.js";
import { describeEntity } from "./describe-entity.js";

export async function runDiff(options: DiffTopologyOptions, asJson: boolean): Promise<void> {
  const diff = await diffTopology(options).catch((error: unknown) => {
    if (!(error instanceof NoAccessError)) throw error;
    throw usageError(withFlag(error));
  });
  const { missing, leftOver, pruned } = diff;
  const whyKept = ({ kept }: LeftOverEntity): string => (kept ? printableBlock(`Kept: ${kept}`, "    ") : "");
  const lines = [
    ...missing.map((entity) => describeEntity(entity, "missing: ")),
    ...leftOver.map((entity) => describeEntity(entity, "left over: ") + whyKept(entity)),
    ...pruned.map((entity) => describeEntity(entity, "pruned: ")),
  ];
  await (asJson ? printJson({ transport: options.transport.name, ...diff }) : print(lines.join("")));
  if (missing.length + leftOver.length === 0)
    return note("The broker has what the module needs, and nothing is left over");
  const counts = [
    missing.length > 0 && `${missing.length} missing (see --apply)`,
    leftOver.length > 0 && `${leftOver.length} left over${options.prune ? "" : " (see --prune)"}`,
  ];
  throw new CommandError(`The broker differs: ${counts.filter(Boolean).join(", ")}`, EXIT.needsAttention);
}
