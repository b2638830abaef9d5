import { askForRow } from "./answer.js";

/* A rollback to a savepoint also takes back a setting that is local to the transaction. */
const SETTING = "'ackord.mark'";

/** An SQL expression that starts a transaction at mark 0. */
export const FIRST_MARK: string = `set_config(${SETTING}, '0', true)`;

/** Its row has the `mark` that is in force and the present `role`. With `next`, that mark then takes over. */
export function readMark(next?: number): string {
  return askForRow({
    mark: `current_setting(${SETTING}, true)`,
    role: "current_setting('role')",
    ...(next !== undefined && { next: `set_config(${SETTING}, '${next}', true)` }),
  });
}
