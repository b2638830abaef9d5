import { inspectSagas, type Saga, type SagaContent, type SagaRepair } from "@ackord/core";
import { stringifyJson } from "@ackord/core/internal";
import { CODECS, decodingProblem } from "../body-codecs.js";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { readInput } from "../read-input.js";
import { note, print, printJson, printLine } from "../terminal/output.js";
import { table, timeCell } from "../terminal/table.js";
import { loadApplication } from "../topology/load-application.js";
import { type DatabaseFlags, openStore } from "./open-store.js";

interface RepairFlags extends DatabaseFlags {
  readonly dryRun?: boolean;
  readonly json?: boolean;
  readonly module?: string;
  readonly payload?: string;
}

const WORDS = {
  fire: ["Fired the timeout of", "Would fire the timeout of"],
  set: ["Set the state of", "Would set the state of"],
  complete: ["Completed", "Would complete"],
  delete: ["Deleted", "Would delete"],
} as const;

/** The third argument is the type for `fire`, and the file for `set`. */
export async function repairInstance(
  action: keyof typeof WORDS,
  [name = "", key = "", third]: readonly string[],
  flags: RepairFlags,
): Promise<void> {
  const { dryRun = false, module, payload } = flags;
  const sagas = inspectSagas(await openStore(flags));
  const repairs = sagas.repair(module === undefined ? name : await loadSaga(module, name));
  let repair: SagaRepair | undefined;
  if (action === "set") repair = await repairs.set(key, await readJson(third), { dryRun });
  else if (action !== "fire") repair = await repairs[action](key, { dryRun });
  else
    repair = await repairs.fire(key, { dryRun, type: third, payload: payload && (await readJson(payload)) });
  if (!repair) throw new CommandError(`Saga "${name}" has no instance "${key}"`, EXIT.noMatch);
  if (action === "set" && module === undefined)
    note("No schema has checked this state. Pass --module for that");
  if (flags.json) return printJson({ dryRun, ...repair });
  await printLine(`${WORDS[action][dryRun ? 1 : 0]} ${name} "${key}"`);
  await print(
    table([
      ["", "STATUS", "TIMEOUTS", "STATE"],
      toRow("Before", repair.before),
      toRow("After", repair.after),
    ]),
  );
}

async function loadSaga(file: string, name: string): Promise<Saga> {
  const saga = (await loadApplication(file)).endpoints.find(
    (each) => each.name === name && "startedBy" in each,
  );
  if (saga) return saga as Saga;
  throw usageError(`"${file}" exports no saga "${name}"`);
}

async function readJson(file: string | undefined): Promise<unknown> {
  const path = file === "-" ? undefined : file;
  const subject = path === undefined ? "standard input" : `"${path}"`;
  if (path === undefined && process.stdin.isTTY) note("Type the JSON, and end it with Ctrl-D");
  const bytes = await readInput(path, subject);
  if (bytes.length === 0) throw usageError(`Cannot read ${subject} as JSON: it is empty`);
  try {
    return CODECS.json.decode(bytes, "application/json");
  } catch (error) {
    throw usageError(`Cannot read ${subject} as JSON: ${decodingProblem(error)}`);
  }
}

function toRow(label: string, content: SagaContent | undefined): string[] {
  if (!content) return [label, "deleted", "-", "-"];
  const timeouts = content.timeouts.map(({ type, due }) => `${type} at ${timeCell(due)}`).join(", ");
  return [
    label,
    content.completed ? "completed" : "running",
    timeouts || "-",
    stringifyJson(content.state) ?? "null",
  ];
}
