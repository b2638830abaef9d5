export type { AccessRight } from "./access.js";
export type {
  EmulatorQueueOptions,
  EmulatorTopicOptions,
  ServiceBusEmulatorOptions,
} from "./emulator-options.js";
export type { ServiceBusEmulator, ServiceBusEmulatorFaults } from "./service-bus-emulator.js";
export { startServiceBusEmulator } from "./start-service-bus-emulator.js";
