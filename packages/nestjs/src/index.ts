export { AckordBus } from "./ackord-bus.js";
export { AckordModule } from "./ackord-module.js";
export {
  type ContextOf,
  type EndpointRef,
  type HandlerDecorator,
  OnBatch,
  OnMessage,
  OnOtherMessage,
  OnRequest,
} from "./decorators.js";
export { endpointsOf } from "./endpoints-of.js";
export { AckordHealthIndicator, type AckordHealthResult } from "./health-indicator.js";
export type { AckordModuleAsyncOptions, AckordModuleOptions } from "./module-options.js";
