import { print, printLine } from "../terminal/output.js";
import { type DatabaseFlags, offlineStore, openStore } from "./open-store.js";

export async function migrate(flags: DatabaseFlags): Promise<void> {
  await (await openStore(flags)).migrate();
  await printLine("The schema is up to date");
}

export async function printSql(flags: DatabaseFlags): Promise<void> {
  await print((await offlineStore(flags)).migrationSql());
}
