export { type Bridge, type BridgeHealth, startBridge } from "./bridge.js";
export { type DelayedReport, moveDelayed, type MoveDelayedOptions } from "./move-delayed.js";
export type { BridgeOptions } from "./options.js";
export type { RouteHealth } from "./route.js";
export { bridgeStatus, type BridgeStatus, type BridgeStatusOptions, type EndpointLeft } from "./status.js";
export type { StoreLeft } from "./store-status.js";
