import { print, printLine } from "../terminal/output.js";
import { type DatabaseFlags, openStore, storeOn } from "./open-store.js";

export async function migrate(flags: DatabaseFlags): Promise<void> {
  await openStore(flags).migrate();
  await printLine("The schema is up to date");
}

export function printSql(flags: DatabaseFlags): Promise<void> {
  return print(storeOn({}, flags).migrationSql());
}
