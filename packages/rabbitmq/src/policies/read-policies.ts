import { z } from "zod";
import type { BrokerAddress } from "../connection/broker-address.js";
import { ManagementApi } from "../connection/management-api.js";
import { LONGEST_LEVEL, UNDELIVERABLE, isDelayQueue } from "../topology/delay-cascade.js";
import type { PolicyFault } from "./policy-faults.js";

const definition = z.record(z.string(), z.unknown());

/** The API gives an empty list for no policy, and nothing until it has the queue's first statistics. */
const queueInfo = z.object({
  effective_policy_definition: z.union([definition, z.tuple([]).transform(() => ({}))]),
});

/**
 * Reads from the management API what the policies on the delay queues and on `errorQueues` put at risk. It rejects
 * with a permanent error if the API refuses the user.
 */
export async function readPolicies(
  managementUrl: string,
  address: BrokerAddress,
  errorQueues: Iterable<string>,
  signal: AbortSignal,
): Promise<Set<PolicyFault>> {
  const api = new ManagementApi(managementUrl, address);
  const faults = new Set<PolicyFault>();
  for (const queue of [LONGEST_LEVEL, UNDELIVERABLE, ...errorQueues]) {
    const info = await api.queues(`/${encodeURIComponent(queue)}`, "policies", signal);
    const policy = queueInfo.parse(info).effective_policy_definition;
    for (const fault of faultsOf(policy, isDelayQueue(queue))) faults.add(fault);
  }
  return faults;
}

function faultsOf(policy: Readonly<Record<string, unknown>>, isDelay: boolean): PolicyFault[] {
  const refuses = policy["overflow"] === "reject-publish";
  const isLimited = "max-length" in policy || "max-length-bytes" in policy;
  const holds: Partial<Record<PolicyFault, boolean>> = {
    "message-ttl": "message-ttl" in policy,
    expires: "expires" in policy,
    // A queue that refuses messages loses none.
    "max-length": isLimited && !refuses,
    "delivery-limit": !isDelay && Number(policy["delivery-limit"]) >= 0,
    overflow: isDelay && "overflow" in policy && !refuses,
    "dead-letter-routing-key": isDelay && "dead-letter-routing-key" in policy,
  };
  return (Object.keys(holds) as PolicyFault[]).filter((fault) => holds[fault]);
}
