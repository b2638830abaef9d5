import type { EndpointSettings } from "../endpoints/endpoint-options.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import { retryCopy } from "../../message/copies.js";
import { countHeader, HEADER } from "../../message/wire-headers.js";
import type { Run } from "../../receive/processor.js";
import type { Delivery } from "../../seam/receiver.js";

/**
 * Brokers count every delivery, whether or not a handler saw it. A message that has used half of its deliveries
 * and has not started is renewed, which leaves the other half for renewals that fail and for real runs.
 */
export function isWorn({ deliveryCount, custody }: Delivery, { maxDeliveries }: EndpointSettings): boolean {
  return custody !== "deleted" && deliveryCount * 2 >= maxDeliveries;
}

/** Sends a copy to the back of the queue, where its deliveries count from 1. Says whether the broker has it. */
export async function renew(services: EndpointServices, incoming: Incoming, run: Run): Promise<boolean> {
  const { publisher, reporter } = services;
  // A broker that blocks publishers is waiting for its consumers.
  if (!publisher.health().ok) return false;
  const { endpoint, id, type, message } = incoming;
  const copy = retryCopy(
    incoming,
    countHeader(message, HEADER.attempts),
    0,
    countHeader(message, HEADER.deferrals),
  );
  if (await sendPersistently(services, [copy], run, 1)) return false;
  reporter.emit("released", { endpoint, id, type });
  return true;
}
