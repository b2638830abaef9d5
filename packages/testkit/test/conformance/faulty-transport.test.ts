import type { BrokerLikeness, FaultProxy } from "@ackord/testkit";
import { type ConformanceBroker, describeConformance } from "@ackord/testkit/conformance";
import { profileOf } from "../../src/faults/broker-profile.js";
import { FaultyTransport } from "../../src/faults/faulty-transport.js";
import { createFullQueue, LIMITS, NO_CLIENT, readyIn } from "./memory-broker.js";

const NO_OUTAGES = "its links can be cut, but there are no bytes to hold back or drop, and it is never down";

const unsupported = {
  breakReceiver: "its links all go down together",
  put: NO_CLIENT,
  take: NO_CLIENT,
  moveBack: NO_CLIENT,
  "confirms-are-lost": NO_OUTAGES,
  "broker-is-down": NO_OUTAGES,
  "broker-is-silent": NO_OUTAGES,
  "acks-are-lost": NO_OUTAGES,
  "handlers-sends-meet-an-outage": NO_OUTAGES,
  "connection-goes-silent": NO_OUTAGES,
  "broker-never-answers": NO_OUTAGES,
  "broker-is-not-up-yet": NO_OUTAGES,
};

async function open(like: BrokerLikeness, shortLease: BrokerLikeness): Promise<ConformanceBroker> {
  const memory = { maxMessages: LIMITS.maxMessages };
  const transport = new FaultyTransport({ like: await profileOf(like), memory });
  const shortLocks = new FaultyTransport({ like: await profileOf(shortLease), memory });
  return {
    transport,
    shortLocks,
    maxBodyBytes: LIMITS.maxBodyBytes,
    // Each is a broker of its own, and a scenario uses only one.
    count: (endpoint) => readyIn(transport, endpoint) + readyIn(shortLocks, endpoint),
    createFullQueue: (endpoint) => createFullQueue(transport, endpoint),
    expireLocks: () => transport.expireLocks(),
    network: { cut: () => transport.disconnect(), restore() {} } as FaultProxy,
  };
}

describeConformance("the test bus's broker, like RabbitMQ", {
  open: () =>
    open(
      { transport: "rabbitmq", maxMessageSize: LIMITS.maxBodyBytes },
      { transport: "rabbitmq", consumerTimeout: "1s" },
    ),
  unsupported,
});

describeConformance("the test bus's broker, like Service Bus", {
  open: () =>
    open("azure-servicebus", { transport: "azure-servicebus", lockDuration: "1s", maxLockRenewal: 0 }),
  unsupported,
});
