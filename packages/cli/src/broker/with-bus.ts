import { type Bus, connect, type ConnectOptions, type Transport } from "@ackord/core";
import { parseOptions, positiveDuration } from "@ackord/core/internal";
import { watchForInterruption } from "../interruption.js";
import { type BrokerFlags, chooseTransport } from "./choose-transport.js";
import { type Application, loadApplication } from "../topology/load-application.js";

/** By then the work has had its answer, so closing is only a courtesy to the broker. */
const CLOSE_TIMEOUT = "2s";
/** The last records are written as the bus closes. */
const CLOSE_TIMEOUT_WITH_AUDIT = "6s";

/** Where to connect, and how long to try. */
export async function connectionOf(
  flags: BrokerFlags,
): Promise<{ readonly transport: Transport; readonly connectTimeout: number }> {
  const connectTimeout = parseOptions("--connect-timeout", positiveDuration, flags.connectTimeout);
  return { transport: await chooseTransport(flags), connectTimeout };
}

/** Runs `work` on a bus that has no endpoints, and so receives nothing. `work` must heed `interrupted`. */
export async function withBus<Result>(
  flags: BrokerFlags & { readonly module?: string },
  topology: ConnectOptions["topology"],
  work: (bus: Bus, interrupted: AbortSignal, application: Application | undefined) => Promise<Result>,
  options: Pick<ConnectOptions, "audit" | "on"> = {},
): Promise<Result> {
  // The broker is chosen first, so that a module which loads a .env file cannot point us at another.
  const connection = await connectionOf(flags);
  const application = flags.module === undefined ? undefined : await loadApplication(flags.module);
  // An outage that matters fails the work, which then names it.
  const bus = await connect({ ...connection, ...application?.wrapping, ...options, topology, logger: false });
  try {
    return await work(bus, watchForInterruption(), application);
  } finally {
    await bus.close({ timeout: options.audit ? CLOSE_TIMEOUT_WITH_AUDIT : CLOSE_TIMEOUT });
  }
}
