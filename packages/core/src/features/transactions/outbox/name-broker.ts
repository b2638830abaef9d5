import { systemClock } from "../../../base/clock.js";
import { TransportError } from "../../../base/errors.js";
import { answerWithin, backOff, sleep } from "../../../base/wait.js";
import type { OutboxDriver } from "../../../seam/outbox.js";
import type { Driver } from "../../../seam/transport.js";

const FIRST_BACK_OFF = 50;
const LONGEST_BACK_OFF = 2_000;

/** Makes one bounded call to an outbox. */
export type AskOutbox = <Value>(request: (outbox: OutboxDriver) => Promise<Value>) => Promise<Value>;

/** Gives the name by which an outbox knows a driver's broker. It waits up to `timeout` for a broker that is down. */
export async function nameBroker(
  driver: Driver,
  ask: AskOutbox,
  timeout: number,
  signal?: AbortSignal,
): Promise<string> {
  const known = await ask((outbox) => outbox.brokers());
  const name = await identify(driver, known, timeout, signal);
  if (known.includes(name)) return name;
  const transient = driver.features.whereabouts?.transient ?? false;
  await ask((outbox) => outbox.enrol(name, transient));
  // Processes that start together may each enrol a name for one broker. All of them go by the first.
  const all = await ask((outbox) => outbox.brokers());
  const rivals = all.slice(0, all.indexOf(name)).filter((other) => !known.includes(other));
  return rivals.length > 0 ? identify(driver, [...rivals, name], timeout, signal) : name;
}

async function identify(
  { features, system }: Driver,
  known: readonly string[],
  timeout: number,
  signal: AbortSignal | undefined,
): Promise<string> {
  const whereabouts = features.whereabouts;
  if (!whereabouts) return system;
  const deadline = systemClock.monotonic() + timeout;
  for (let failures = 1; ; failures++) {
    try {
      const limit = { clock: systemClock, timeout: Math.max(1, deadline - systemClock.monotonic()) };
      return await answerWithin(limit, (abandoned) => whereabouts.identify(known, abandoned), { signal });
    } catch (error) {
      const delay = backOff(failures, FIRST_BACK_OFF, LONGEST_BACK_OFF);
      const isFinal = signal?.aborted || (error instanceof TransportError && error.permanent);
      if (isFinal || systemClock.monotonic() + delay >= deadline) throw error;
      await sleep(systemClock, delay, signal);
    }
  }
}
