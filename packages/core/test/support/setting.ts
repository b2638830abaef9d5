import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { connect, defineMessage } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { ScriptedBroker } from "./scripted-broker.ts";

export { gate } from "../../../testkit/src/conformance/gate.ts";

export const Job = defineMessage("job", z.object({ n: z.number() }));
export const Done = defineMessage("done", z.object({ n: z.number() }));

export const FULL = { outcome: "rejected", reason: "queue full", retry: "later" };
export const BUSY = { outcome: "rejected", reason: "server busy", retry: "resend" };
export const NO_QUEUE = { outcome: "unroutable", reason: "no such queue", retry: "never" };

const EVENTS =
  "handled retried parked discarded suppressed released leaseLost settlementFailed trackingFailed critical expired requestFailed";

/** Lets the event loop run until a bus on an in-process broker has nothing left to do. */
export async function quiet(turns = 40) {
  for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
}

export function collectGarbage() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

/** Follows a promise, so that a test can see that it has not settled. */
export function watch(promise) {
  const seen = { outcome: "pending", error: undefined, value: undefined };
  promise.then(
    (value) => Object.assign(seen, { outcome: "confirmed", value }),
    (error) => Object.assign(seen, { outcome: error.outcome ?? "failed", error }),
  );
  return seen;
}

/** A bus on a virtual clock, with its events recorded. The scripted broker feeds the endpoint named "work". */
export async function start({
  transport = new ScriptedBroker(),
  clock = new VirtualClock(),
  ...options
} = {}) {
  const events = Object.fromEntries(EVENTS.split(" ").map((name) => [name, []]));
  const on = Object.fromEntries(
    Object.keys(events).map((name) => [name, (event) => events[name].push(event)]),
  );
  const bus = await connect({ transport, clock, on, ...options });
  onTestFinished(async () => {
    const closed = bus.close({ timeout: 0 });
    await clock.advance(30_000);
    await closed;
  });
  const advance = async (duration) => {
    await quiet();
    await clock.advance(duration);
    await quiet();
  };
  return { bus, broker: transport, clock, events, advance };
}
