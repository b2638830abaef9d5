export {
  startFaultProxy,
  type FaultDirection,
  type FaultProxy,
  type FaultProxyTarget,
} from "./fault-proxy.js";
export { VirtualClock } from "./virtual-clock.js";
