import { z } from "zod";
import { type Clock, systemClock } from "../../base/clock.js";
import { StoreError } from "../../base/errors.js";
import { answerWithin } from "../../base/wait.js";
import { objectWith, parseOptions } from "../../base/options.js";
import type { Store, StoreDriver, StoreTransaction } from "../../seam/store.js";
import { storeOption } from "./store-option.js";

const ANSWER_TIMEOUT = 60_000;
/** Shorter than any wait for an answer, so that a repair which times out has been rolled back. */
const REPAIR_TIMEOUT = 12_000;

/** Options for looking into a store. */
export interface InspectOptions {
  /** That of the buses, if they have one of their own. */
  readonly clock?: Clock;
}

const inspectOptions = z.strictObject({ clock: objectWith<Clock>("now").default(() => systemClock) });

/** Makes one call to a store's driver, and bounds the wait. */
export type AskStore = <Value>(request: (driver: StoreDriver) => Promise<Value>) => Promise<Value>;

/** A way to a store that needs no bus. Its first call checks the schema, and creates nothing. */
export function storeReader(store: Store, options: InspectOptions): AskStore {
  const context = parseOptions("options", inspectOptions, options);
  const driver = parseOptions("store", storeOption, store).createDriver(context);
  const timedOut = (): Error =>
    new StoreError("unavailable", `The database did not answer within ${ANSWER_TIMEOUT} ms`);
  let isChecked = false;
  return (request) =>
    answerWithin({ clock: systemClock, timeout: ANSWER_TIMEOUT, timedOut }, async () => {
      if (!isChecked) await driver.prepare("existing");
      isChecked = true;
      return request(driver);
    });
}

/** Runs an operator's change in a transaction of its own. */
export function repair<Value>(
  ask: AskStore,
  work: (transaction: StoreTransaction, driver: StoreDriver) => Promise<Value>,
): Promise<Value> {
  return ask(async (driver) => {
    const abandon = new AbortController();
    const reason = `The change was not made within ${REPAIR_TIMEOUT} ms. Another transaction may be in its way`;
    const timer = systemClock.setTimer(REPAIR_TIMEOUT, () =>
      abandon.abort(new StoreError("unavailable", reason)),
    );
    let value: Value | undefined;
    await driver
      .transaction([], async (transaction) => ((value = await work(transaction, driver)), []), abandon.signal)
      .finally(() => timer.cancel());
    return value as Value;
  });
}
