import { describeConformance } from "@ackord/testkit/conformance";
import { NO_CLIENT, openMemoryBroker } from "./memory-broker.js";

const NO_LINKS = "an in-process broker has no connection to lose";
const NO_LOCKS = "a delivery is held until it is settled";

describeConformance("memory", {
  open: openMemoryBroker,
  unsupported: {
    network: NO_LINKS,
    breakReceiver: NO_LINKS,
    shortLocks: NO_LOCKS,
    expireLocks: NO_LOCKS,
    put: NO_CLIENT,
    take: NO_CLIENT,
    moveBack: NO_CLIENT,
  },
});
