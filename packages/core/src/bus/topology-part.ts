import type { Clock } from "../base/clock.js";
import { type Link, Reconnector } from "../base/reconnector.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import type { BusPart } from "../base/part.js";

/** Declares when it connects, and tries again through an outage. */
export function topologyPart(
  driver: Driver,
  topology: Topology,
  clock: Clock,
): Required<Pick<BusPart, "connect">> {
  return {
    connect: (timeout) =>
      throughOutages(clock, timeout, (signal, progress) => driver.declare(topology, signal, progress)),
  };
}

/** Repeats a driver's call until it succeeds, fails for good, or the broker has been away for `timeout`. */
export async function throughOutages<Result>(
  clock: Clock,
  timeout: number,
  call: (signal: AbortSignal, progress: () => void) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;
  const tries = new Reconnector<Link>({
    clock,
    criticalAfter: Infinity,
    observer: undefined,
    create: () => ({
      open: async (signal, progress) => void (result = await call(signal, progress)),
      retire: () => {},
    }),
  });
  await tries.connect(timeout);
  tries.stop();
  return result as Result;
}
