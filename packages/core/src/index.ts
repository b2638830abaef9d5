export type { BatchItem, BatchOptions } from "./batches/batch-handler.js";
export { applyTopology, type ApplyTopologyOptions } from "./bus/apply-topology.js";
export type { Bus, BusHealth, CloseOptions, EndpointControl } from "./bus/bus.js";
export type { ConnectOptions } from "./bus/connect-options.js";
export { connect } from "./bus/connected-bus.js";
export type { Clock, Timer } from "./clock.js";
export type { EndpointOptions } from "./endpoint/endpoint-options.js";
export { defineEndpoint, type Endpoint, type TransactionalContext } from "./endpoint/endpoint.js";
export type {
  Added,
  AdditionsOf,
  Handler,
  HandlerContext,
  MessageContext,
  Middleware,
  Next,
  RawHandler,
} from "./endpoint/handler-context.js";
export type {
  HandlerFailure,
  RecoveryAction,
  RecoveryPolicy,
  RetryOptions,
} from "./recovery/recovery-policy.js";
export {
  AckordError,
  ConfigurationError,
  PermanentError,
  PublishError,
  type PublishErrorDetails,
  type PublishOutcome,
  StoreError,
  type StoreOutcome,
  TransportError,
  type TransportErrorOptions,
} from "./errors.js";
export type { EndpointStatus } from "./failed/endpoint-status.js";
export type { FailedFilter } from "./failed/failed-filter.js";
export type { FailedMessage } from "./failed/failed-message.js";
export type { FailedMessages } from "./failed/failed-messages.js";
export { type FailureGroup, FailureGroups, type GroupError } from "./failed/failure-groups.js";
export { type ReadableContent, readableContent } from "./failed/readable.js";
export type { RemovalOptions, ReplayOptions } from "./failed/removal-options.js";
export { asCloudEvent, type CloudEventOptions, cloudEvents } from "./formats/cloud-events.js";
export type {
  Format,
  FormatReading,
  MessageContents,
  MessageDraft,
  WritableFormat,
  WrittenMessage,
} from "./formats/format.js";
export { massTransit } from "./formats/mass-transit.js";
export { nServiceBus } from "./formats/n-service-bus.js";
export { asNestMessage, type NestPattern, nestTransport } from "./formats/nest-transport.js";
export type { FormatOptions } from "./formats/type-names.js";
export { memory, type MemoryOptions, type MemoryStats, type MemoryTransport } from "./memory/memory.js";
export type { BodyEncoding } from "./message/body-text.js";
export type { FailedError } from "./message/causes.js";
export {
  memoryStore,
  type MemoryStore,
  type MemoryStoreOptions,
  type MemoryTransaction,
} from "./memory/memory-store.js";
export type { Codec, CodecName } from "./message/codecs.js";
export { defineMessage, type MessageOptions, type MessageType } from "./message/message-type.js";
export type { Upcasts } from "./message/versions.js";
export type {
  BusEvents,
  CriticalEvent,
  Listener,
  Listeners,
  Logger,
  DeliveryEvent,
  OutboxEvent,
  SendEvent,
} from "./observe/events.js";
export type { Duration } from "./options.js";
export { inspectOutbox, type OutboxEntry, type OutboxInspector } from "./outbox/inspect-outbox.js";
export type { Outbox, OutboxBus, OutboxResult } from "./outbox/outbox.js";
export type { RelayOptions } from "./outbox/relay-options.js";
export type { OutboxHealth } from "./outbox/relay.js";
export type { BeforeSend, OutgoingSend } from "./publish/outgoing-headers.js";
export type { PublisherHealth } from "./publish/publisher.js";
export type { PublishOptions, PublishResult, SendOptions } from "./publish/send-options.js";
export type { ThrottleOptions, WindowOptions } from "./publish/window-options.js";
export type { DeliveryStage } from "./receive/processor.js";
export type { EndpointHealth, InFlightMessage } from "./receive/pump.js";
export type { CompletionOutcome, CompletionStore, TrackingOptions } from "./receive/tracking-options.js";
export type { QueueCounts } from "./seam/counts.js";
export {
  type RemoteError,
  RequestError,
  type RequestErrorDetails,
  type RequestOutcome,
} from "./requests/request-error.js";
export type { RequestLimits, RequestOptions } from "./requests/request-options.js";
export { defineRequest, type RequestType } from "./requests/request-type.js";
export type { RequestsHealth } from "./requests/requests-health.js";
export { defineSaga } from "./saga/define-saga.js";
export { inspectSagas, type SagaEntry, type SagaFilter, type SagaInspector } from "./saga/inspect-sagas.js";
export type { SagaInstance, SagaInstances } from "./saga/saga-instances.js";
export type { Saga, SagaContext, SagaOptions } from "./saga/saga.js";
export type { RawMessage } from "./seam/messages.js";
export type { OutboxStatus, Store } from "./seam/store.js";
export type { BrokerEntity, TopologyDescription } from "./seam/topology.js";
export type { Transport, TransportAdapter } from "./seam/transport.js";
export { selectTransport, type TransportConfig } from "./select-transport.js";
export type { StoreHealth } from "./store/store-link.js";
export type { InspectOptions } from "./store/store-reader.js";
export { describeTopology, type TopologyOptions } from "./topology.js";
