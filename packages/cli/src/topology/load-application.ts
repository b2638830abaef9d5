import { Console } from "node:console";
import { stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { BodyStore, Endpoint, Keys, MessageType } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { answerWithin, definitionOf, firstNameAmong, type TimeLimit } from "@ackord/core/internal";
import { codeOf, messageOf, usageError } from "../command-error.js";
import { systemReason } from "../read-input.js";

/** What a module exports. Any of its message types may be published. */
export interface Application {
  readonly endpoints: readonly Endpoint[];
  readonly publishes: readonly MessageType[];
  /** Its `keys` and `bodyStore`, as `connect` takes them. */
  readonly wrapping: { readonly keys?: Keys; readonly bodyStore?: BodyStore };
}

/** Enough for a CommonJS module that exports an object of arrays. */
const MAX_DEPTH = 5;

/** Someone may name the file that runs the application, and that may await its end. */
const LOAD_LIMIT: TimeLimit = {
  clock: systemClock,
  timeout: 60_000,
  timedOut: () =>
    new Error("it is still running after a minute. It should define endpoints, and start nothing"),
};

/** How Node fails on TypeScript that it cannot run, or on a `.js` import that means a `.ts` file. */
const NEEDS_LOADER: ReadonlySet<unknown> = new Set([
  "ERR_UNKNOWN_FILE_EXTENSION",
  "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX",
  "ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING",
  "ERR_MODULE_NOT_FOUND",
]);

export async function loadApplication(file: string): Promise<Application> {
  const found = [...new Set(exportedValues(await importFile(file), MAX_DEPTH))];
  const [keys, bodyStore] = [found.find(isKeys), found.find(isBodyStore)];
  if (found.length === 0) throw usageError(`"${file}" exports no endpoint and no message type`);
  return {
    endpoints: found.filter(isEndpoint),
    publishes: found.filter(isMessageType),
    wrapping: { ...(keys && { keys }), ...(bodyStore && { bodyStore }) },
  };
}

/** The name that an endpoint's queues have, which for one that the module has renamed is its first. */
export function firstNameIn(application: Application | undefined, name: string): string {
  return firstNameAmong(application?.endpoints.flatMap((each) => definitionOf(each) ?? []) ?? [], name);
}

async function importFile(file: string): Promise<unknown> {
  const stats = await stat(file).catch((error: unknown) => {
    throw usageError(`Cannot load "${file}": ${systemReason(error)}`);
  });
  if (stats.isDirectory()) throw usageError(`Cannot load "${file}": it is a directory`);
  // What the module logs must stay out of a definitions file.
  globalThis.console = new Console(process.stderr);
  try {
    return await answerWithin<unknown>(LOAD_LIMIT, () => import(pathToFileURL(file).href));
  } catch (error) {
    const needsLoader = /\.[cm]?tsx?$/.test(file) && NEEDS_LOADER.has(codeOf(error));
    const advice = needsLoader
      ? '. For TypeScript, name the compiled file, or give a loader, as in NODE_OPTIONS="--import tsx"'
      : "";
    throw usageError(`Cannot load "${file}": ${messageOf(error)}${advice}`);
  }
}

/** Looks inside arrays, plain objects and module namespaces, but not inside instances such as a database pool. */
function exportedValues(value: unknown, depth: number, name = ""): object[] {
  if (typeof value !== "object" || value === null) return [];
  if (isEndpoint(value) || isMessageType(value)) return [value];
  // Many clients have a `get` and a `put`, so these two go by their names as well.
  if ((name === "keys" && isKeys(value)) || (name === "bodyStore" && isBodyStore(value))) return [value];
  const isPlain = Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return isPlain && depth > 0
    ? Object.entries(value).flatMap(([key, each]) => exportedValues(each, depth - 1, key))
    : [];
}

/** By shape, since the module may use another copy of core than this command does. */
function isEndpoint(value: Partial<Endpoint>): value is Endpoint {
  return (
    typeof value.name === "string" && Array.isArray(value.messages) && typeof value.otherwise === "function"
  );
}

function isMessageType(value: Partial<MessageType>): value is MessageType {
  return typeof value.type === "string" && "schema" in value && typeof value.codec?.encode === "function";
}

function isKeys(value: Partial<Keys>): value is Keys {
  return "current" in value && typeof value.get === "function";
}

function isBodyStore(value: Partial<BodyStore>): value is BodyStore {
  return typeof value.put === "function" && typeof value.get === "function";
}
