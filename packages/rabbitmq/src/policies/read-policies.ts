import { z } from "zod";
import type { BrokerAddress } from "../connection/broker-address.js";
import { ManagementApi } from "../connection/management-api.js";
import { LONGEST_LEVEL, UNDELIVERABLE } from "../topology/delay-cascade.js";
import { NO_DELIVERY_LIMIT } from "../topology/entities.js";
import type { PolicyFault } from "./policy-faults.js";

const LONGEST_DELAY = 366 * 86_400_000;

const definition = z.record(z.string(), z.unknown());

/** The API gives an empty list for no policy, and nothing until it has the queue's first statistics. */
const queueInfo = z.object({
  effective_policy_definition: z.union([
    definition,
    z.tuple([]).transform((): z.output<typeof definition> => ({})),
  ]),
  arguments: definition.catch({}),
  /** From RabbitMQ 4, the limit in force, whatever set it: a number, or `"unlimited"`. */
  delivery_limit: z.unknown().optional(),
});

/** What a queue is for, which decides the keys that harm it. */
export type QueueRole = "delay" | "error" | "ordered";

/**
 * Reads from the management API what the policies on the delay queues and on `queues` put at risk. It rejects with a
 * permanent error if the API refuses the user.
 */
export async function readPolicies(
  managementUrl: string,
  address: BrokerAddress,
  queues: ReadonlyMap<string, QueueRole>,
  signal: AbortSignal,
): Promise<Set<PolicyFault>> {
  const api = new ManagementApi(managementUrl, address);
  const faults = new Set<PolicyFault>();
  const shared = [
    [LONGEST_LEVEL, "delay"],
    [UNDELIVERABLE, "error"],
  ] as const;
  for (const [queue, role] of [...shared, ...queues]) {
    const info = queueInfo.parse(await api.queues(`/${encodeURIComponent(queue)}`, "policies", signal));
    const holds = role === "ordered" ? onOrderedQueue(info) : onKeepingQueue(info, role === "delay");
    for (const fault of Object.keys(holds) as PolicyFault[]) if (holds[fault]) faults.add(fault);
  }
  return faults;
}

type QueueInfo = z.output<typeof queueInfo>;

/** Whether each fault holds. */
type Findings = Partial<Record<PolicyFault, boolean>>;

function onKeepingQueue(info: QueueInfo, isDelay: boolean): Findings {
  const policy = info.effective_policy_definition;
  const refuses = policy["overflow"] === "reject-publish";
  const isLimited = "max-length" in policy || "max-length-bytes" in policy;
  const byPolicy = isDeliveryLimit(policy["delivery-limit"]);
  return {
    "message-ttl": "message-ttl" in policy,
    expires: "expires" in policy,
    // A queue that refuses messages loses none.
    "max-length": isLimited && !refuses,
    "delivery-limit": !isDelay && byPolicy,
    "own-delivery-limit":
      !isDelay && !byPolicy && isDeliveryLimit(info.delivery_limit ?? info.arguments["x-delivery-limit"]),
    "delayed-retry": !isDelay && delaysRetries(policy),
    overflow: isDelay && "overflow" in policy && !refuses,
    "dead-letter-routing-key": isDelay && "dead-letter-routing-key" in policy,
  };
}

function onOrderedQueue(info: QueueInfo): Findings {
  const policy = info.effective_policy_definition;
  return {
    "delayed-retry": delaysRetries(policy),
    "ordered-delivery-limit": isDeliveryLimit(policy["delivery-limit"]),
    "ordered-consumer-timeout": Number(policy["consumer-timeout"]) < LONGEST_DELAY,
  };
}

function isDeliveryLimit(value: unknown): boolean {
  return typeof value === "number" && value >= 0 && value < NO_DELIVERY_LIMIT;
}

/** The other `delayed-retry-*` keys do nothing without a type. */
function delaysRetries(policy: z.output<typeof definition>): boolean {
  return (policy["delayed-retry-type"] ?? "disabled") !== "disabled";
}
