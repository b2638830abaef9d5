import { readFileSync } from "node:fs";
import type { Profiler, Runtime } from "node:inspector";
import { fileURLToPath } from "node:url";
import { table } from "./tables.js";

/** Where profiles and results are saved. */
export const FOLDER: string = fileURLToPath(new URL("../../.cache/bench/", import.meta.url));

/** Where a process spent 1% or more of its busy time. V8 counts `JSON.parse` and `JSON.stringify` as part of their caller. */
export function profileTable(path: string): string {
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(path, "utf8")) as Required<Profiler.Profile>;
  const parts = new Map(nodes.map(({ id, callFrame }) => [id, partOf(callFrame)]));
  const times = new Map<string, number>();
  let busy = 0;
  for (const [index, id] of samples.entries()) {
    const part = parts.get(id)!;
    if (part === "(idle)") continue;
    times.set(part, (times.get(part) ?? 0) + timeDeltas[index]!);
    busy += timeDeltas[index]!;
  }
  const rows = [...times]
    .filter(([, time]) => time >= busy / 100)
    .sort(([, a], [, b]) => b - a)
    .map(([part, time]) => [part, `${Math.round((100 * time) / busy)}%`]);
  return table(["Part", "Share"], rows);
}

function partOf({ url, functionName }: Runtime.CallFrame): string {
  if (functionName.startsWith("(")) return functionName;
  if (url === "" && /^write(v|Buffer)$/.test(functionName)) return "Writing to the socket";
  if (url === "" || url.startsWith("node:")) return "Node's buffers, streams and other built-ins";
  if (/\/(codecs|parse-json|order)\.js$/.test(url)) return "JSON";
  const dependency = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1];
  return dependency ?? (/\/bench\/(dist|store)\//.test(url) ? "The benchmark" : "Ackord");
}
