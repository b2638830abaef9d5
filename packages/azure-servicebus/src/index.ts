export { azureServiceBus } from "./azure-service-bus.js";
export type { Subscription } from "./entity.js";
export type { AzureServiceBusOptions, EndpointEntities, ReceiveMode } from "./options.js";
export type { ErrorDecision, ReceiveContext, ReceiveOnlyPumpOptions } from "./pump/pump-options.js";
export { ReceiveOnlyPump } from "./pump/receive-only-pump.js";
