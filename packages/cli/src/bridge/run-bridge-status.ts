import { type BridgeStatus, bridgeStatus } from "@ackord/bridge";
import { hideSecrets } from "@ackord/core/safe-text";
import { CommandError, EXIT } from "../command-error.js";
import { type DatabaseFlags, databaseUrlOf, openStore } from "../store/open-store.js";
import { print, printJson, printLine } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { type BridgeFlags, brokerOf, endpointsOf } from "./bridge-flags.js";

const HEADINGS = ["ENDPOINT", "LIVES ON", "WAITING", "DELAYED", "PARKED", "CONSUMERS"];

export async function printBridgeStatus(module: string, flags: BridgeFlags & DatabaseFlags): Promise<void> {
  const from = await brokerOf(flags, "from");
  const stores = databaseUrlOf(flags) === undefined ? undefined : [await openStore(flags)];
  const found = await bridgeStatus({ from, stores, ...(await endpointsOf(module, flags, "moved")) });
  const status = { ...found, reasons: found.reasons.map((each) => hideSecrets(each)) };
  // JSON would leave out a count that the broker cannot tell.
  if (flags.json) await printJson(JSON.parse(JSON.stringify(status, (_, value: unknown) => value ?? null)));
  else await printForPeople(status);
  if (!status.safeToSwitchOff) throw new CommandError("The old broker is still needed", EXIT.needsAttention);
}

async function printForPeople({
  endpoints,
  store,
  reasons,
  notes,
  safeToSwitchOff,
}: BridgeStatus): Promise<void> {
  const rows = endpoints.map(({ endpoint, moved, waiting, delayed, parked, consumers }) => [
    endpoint,
    moved ? "new" : "old",
    ...[waiting, delayed, parked, consumers].map((count) => String(count ?? "cannot tell")),
  ]);
  await print(table([HEADINGS, ...rows]));
  if (store)
    await print(
      `\n${table([
        ["OUTBOX ROWS", "TIMERS"],
        [String(store.outboxRows), String(store.timers)],
      ])}`,
    );
  await print(
    safeToSwitchOff ? "\nIt is safe to switch the old broker off.\n" : "\nKeep the old broker running:\n",
  );
  for (const reason of reasons) await printLine(`  ${reason}`);
  for (const line of notes) await printLine(`Note: ${line}`);
}
