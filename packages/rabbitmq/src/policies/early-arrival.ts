import type { Clock } from "@ackord/core";
import type { Message } from "amqplib";
import { isDelayQueue } from "../topology/delay-cascade.js";
import { DELAY_STAMP, lastDeath } from "../wire-format.js";
import type { PolicyFault } from "./policy-faults.js";

/** How far a sender's clock may be ahead of ours. A TTL below this shows in the probe. */
const CLOCK_ALLOWANCE = 60_000;

/** Gives the header by which a receiver can tell that a delay was cut short, if the delay is long enough for that. */
export function delayStamp(now: number, delay: number): string | undefined {
  return delay > CLOCK_ALLOWANCE ? `${Math.round(now)}+${delay}` : undefined;
}

/** Says whether a delivery has left the delay queues before its time. */
export function earlyArrival(message: Message, clock: Clock): PolicyFault | undefined {
  const death = lastDeath(message);
  if (!death || !isDelayQueue(death.queue)) return undefined;
  if (death.reason === "maxlen") return "max-length";
  const [start = NaN, delay = NaN] = String(message.properties.headers?.[DELAY_STAMP]).split("+").map(Number);
  const waited = clock.now() - start;
  return waited >= 0 && waited < delay - CLOCK_ALLOWANCE ? "early" : undefined;
}
