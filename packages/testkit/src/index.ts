export { exploreFaults, type ExploreSummary } from "./explore/explore-faults.js";
export type { ExploreOptions } from "./explore/explore-options.js";
export { FaultExplorationError } from "./explore/fault-exploration-error.js";
export type { FaultStep } from "./explore/fault-step.js";
export {
  startFaultProxy,
  type FaultDirection,
  type FaultProxy,
  type FaultProxyTarget,
} from "./fault-proxy.js";
export type { BrokerLikeness } from "./faults/broker-profile.js";
export { createTestBus } from "./test-bus/create-test-bus.js";
export { faultPoint } from "./test-bus/handler-run.js";
export type { FaultName, Faults, OutboxTestBus, TestBus, TestBusOptions } from "./test-bus/test-bus.js";
export { VirtualClock } from "./virtual-clock.js";
