export type { AccessRight } from "./access.js";
export type {
  EmulatorLimits,
  EmulatorQueueOptions,
  EmulatorTopicOptions,
  ServiceBusEmulatorOptions,
} from "./emulator-options.js";
export type {
  ServiceBusEmulator,
  ServiceBusEmulatorFaults,
  ServiceBusEmulatorStats,
} from "./service-bus-emulator.js";
export type { EmulatorProfile } from "./tier.js";
export { startServiceBusEmulator } from "./start-service-bus-emulator.js";
