export { describeConformance } from "./describe-conformance.js";
export type { BrokerControls, ConformanceBroker, ConformanceHarness, ForeignMessage } from "./harness.js";
export { describeStoreConformance } from "./store/describe-store-conformance.js";
export type { StoreHarness, StoreUnderTest } from "./store/store-harness.js";
