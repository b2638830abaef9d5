import type { SideChannels } from "../connection/side-channels.js";
import { declareEntities } from "./declare-entities.js";
import { DUE, KEEP_UNDELIVERABLE, delayCascade, delayRouters, exchangeExit } from "./delay-cascade.js";
import { identify } from "./entities.js";
import { isVersion01, migrateVersion01 } from "./migrate-version-0-1.js";

/** Creates what every delay shares, and the last hop to each of `exchanges`, which must exist. */
export async function declareDelays(side: SideChannels, exchanges: readonly string[]): Promise<void> {
  const declared = await declareEntities(side, [
    ...delayCascade(),
    ...delayRouters(),
    ...exchanges.flatMap((name) => exchangeExit(name)),
  ]);
  const isOurs = declared.get(identify({ kind: "exchange", name: DUE })) === "ours";
  if (!isOurs && (await isVersion01(side))) await migrateVersion01(side, exchanges);
  else await declareEntities(side, [KEEP_UNDELIVERABLE]);
}
