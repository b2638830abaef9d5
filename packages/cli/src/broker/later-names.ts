import { TransportError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { answerWithin, closeDriver, markerOf } from "@ackord/core/internal";
import { usageError } from "../command-error.js";
import type { BrokerFlags } from "./choose-transport.js";
import { connectionOf } from "./with-bus.js";

const CLOSE_TIMEOUT = 2_000;

/**
 * Call it before saying that nothing is parked under these names, as they were typed. A renamed endpoint parks under its
 * oldest name, so for a later one that answer would be false. A module has put that right already.
 */
export async function assertOldestNames(
  flags: BrokerFlags & { readonly module?: string },
  names: readonly string[],
): Promise<void> {
  if (flags.module !== undefined || names.length === 0) return;
  const { transport, connectTimeout: timeout } = await connectionOf(flags);
  const driver = transport.createDriver({
    clock: systemClock,
    topology: "existing",
    misconfigured: () => {},
  });
  // Reading needs no right that the commands lack, and counting may.
  const exists = async (queue: string, signal: AbortSignal): Promise<boolean> => {
    try {
      const reader = await driver.openParked(queue, "browse", signal, () => false);
      await reader.next().finally(() => reader.close());
      return true;
    } catch (error) {
      if (error instanceof TransportError && error.permanent) return false;
      throw error;
    }
  };
  try {
    for (const name of names) {
      const marker = markerOf(name).name;
      if (await answerWithin({ clock: systemClock, timeout }, (signal) => exists(marker, signal)))
        throw usageError(
          `"${name}" is a later name of a renamed endpoint, as the queue "${marker}" says. Its messages are kept under its oldest name. Give that, or pass --module`,
        );
    }
  } finally {
    await closeDriver(driver, systemClock, CLOSE_TIMEOUT);
  }
}
