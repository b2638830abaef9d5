import { readFileSync } from "node:fs";

/** Linux counts in hundredths of a second. */
const TICK = 10_000;

/** The microseconds of user and system time that another process has used. */
export function processCpu(pid: number): number {
  const afterName = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!;
  const [user, system] = afterName.split(" ").slice(11).map(Number);
  return (user! + system!) * TICK;
}
