export { describeConformance } from "./describe-conformance.js";
export type { BrokerControls, ConformanceBroker, ConformanceHarness, ForeignMessage } from "./harness.js";
