export { rabbitmq } from "./rabbitmq.js";
export { removePartitions } from "./partitions/remove-partitions.js";
export type {
  RabbitMqBinding,
  RabbitMqCredentials,
  RabbitMqEndpointOptions,
  RabbitMqOptions,
  RabbitMqTlsOptions,
  RabbitMqTypeOptions,
} from "./rabbitmq-options.js";
export { ConfirmationError, type ReturnedMessage } from "./publisher/confirmation-error.js";
export {
  ConfirmationPublisher,
  type ConfirmationPublisherOptions,
  type ConfirmedPublishOptions,
} from "./publisher/confirmation-publisher.js";
