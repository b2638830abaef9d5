export type { BatchItem, BatchOptions } from "./features/batches/batch-handler.js";
export { applyTopology, type ApplyTopologyOptions } from "./bus/apply-topology.js";
export type { Bus, BusHealth, CloseOptions, EndpointControl, OutboxBus } from "./bus/bus.js";
export type { ConnectOptions } from "./bus/connect-options.js";
export { connect } from "./bus/connected-bus.js";
export type { Clock, Timer } from "./base/clock.js";
export type { EndpointOptions } from "./features/endpoints/endpoint-options.js";
export {
  type HoldEntry,
  type HoldFilter,
  type HoldInspector,
  inspectHolds,
} from "./features/holds/inspect-holds.js";
export type { OrderOptions } from "./features/ordering/order-options.js";
export { defineEndpoint, type Endpoint, type TransactionalContext } from "./features/endpoints/endpoint.js";
export type { Added, AdditionsOf, Handler, MessageContext, Next } from "./receive/attempt/message-context.js";
export type {
  HandlerFailure,
  RecoveryAction,
  RecoveryPolicy,
  RetryOptions,
} from "./receive/recovery/recovery-policy.js";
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
} from "./base/errors.js";
export type { EndpointStatus } from "./features/parked/endpoint-status.js";
export type { FailedFilter } from "./features/parked/failed-filter.js";
export type { FailedMessage } from "./features/parked/failed-message.js";
export type { FailedMessages } from "./features/parked/failed-messages.js";
export { type FailureGroup, FailureGroups, type GroupError } from "./features/parked/failure-groups.js";
export { type ReadableContent, readableContent } from "./features/parked/readable.js";
export type { RemovalOptions, ReplayOptions } from "./features/parked/removal-options.js";
export { asCloudEvent, type CloudEventOptions, cloudEvents } from "./features/formats/cloud-events.js";
export type {
  Format,
  FormatReading,
  MessageContents,
  MessageDraft,
  RemoteError,
  WritableFormat,
  WrittenMessage,
} from "./message/format.js";
export { dataContract } from "./features/formats/data-contract.js";
export { massTransit } from "./features/formats/mass-transit.js";
export { nServiceBus } from "./features/formats/n-service-bus.js";
export { asNestMessage, type NestPattern, nestTransport } from "./features/formats/nest-transport.js";
export type { FormatOptions } from "./features/formats/type-names.js";
export {
  memory,
  type MemoryOptions,
  type MemoryStats,
  type MemoryTransport,
} from "./features/memory/memory.js";
export type { BodyEncoding } from "./message/body-text.js";
export type { FailedError } from "./message/causes.js";
export {
  memoryStore,
  type MemoryStore,
  type MemoryStoreOptions,
  type MemoryTransaction,
} from "./features/memory/memory-store.js";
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
} from "./base/events.js";
export type { Duration } from "./base/options.js";
export type { AdoptOptions } from "./features/transactions/outbox/adopt.js";
export type { StrandedRows } from "./features/transactions/outbox/census.js";
export {
  inspectOutbox,
  type OutboxEntry,
  type OutboxFilter,
  type OutboxInspector,
  type OutboxSelection,
} from "./features/transactions/outbox/inspect-outbox.js";
export type { Outbox, OutboxResult } from "./features/transactions/outbox/outbox.js";
export type { RelayOptions } from "./features/transactions/outbox/relay-options.js";
export type { TransactionalSendOptions } from "./features/transactions/timer-options.js";
export type { OutboxHealth } from "./features/transactions/outbox/relay.js";
export type { BeforeSend, OutgoingSend } from "./send/outgoing-headers.js";
export type { PublisherHealth } from "./send/publisher.js";
export type { PublishOptions, PublishResult, SendOptions } from "./send/send-options.js";
export type { ThrottleOptions, WindowOptions } from "./send/window-options.js";
export type { DeliveryStage, EndpointHealth, HeldKey, InFlightMessage } from "./base/health.js";
export type {
  CompletionOutcome,
  CompletionStore,
  TrackingOptions,
} from "./receive/admission/tracking-options.js";
export type { QueueCounts } from "./seam/counts.js";
export {
  RequestError,
  type RequestErrorDetails,
  type RequestOutcome,
} from "./features/requests/request-error.js";
export type { RequestLimits, RequestOptions } from "./features/requests/request-options.js";
export { defineRequest, type RequestType } from "./features/requests/request-type.js";
export type { RequestsHealth } from "./features/requests/requests-health.js";
export { defineSaga } from "./features/sagas/define-saga.js";
export {
  inspectSagas,
  type SagaFilter,
  type SagaInspector,
  type SagaSearch,
} from "./features/sagas/inspect-sagas.js";
export type { FireOptions, RepairOptions, SagaRepair, SagaRepairs } from "./features/sagas/repair-sagas.js";
export type { SagaContent, SagaEntry } from "./features/sagas/saga-entry.js";
export type { SagaInstance, SagaInstances } from "./features/sagas/saga-instances.js";
export type { HandlerWithAKeyFunction, Saga, SagaContext, SagaOptions } from "./features/sagas/saga.js";
export {
  defineSchedule,
  type Schedule,
  type ScheduleBuilder,
  type ScheduleOptions,
} from "./features/schedules/define-schedule.js";
export {
  inspectSchedules,
  type ScheduleEntry,
  type ScheduleInspector,
} from "./features/schedules/inspect-schedules.js";
export type { ScheduleHealth } from "./features/schedules/schedule-runner.js";
export {
  inspectTimers,
  type TimerEntry,
  type TimerFilter,
  type TimerInspector,
} from "./features/timers/inspect-timers.js";
export type { TimerStatus } from "./features/timers/overdue.js";
export type { TimersHealth } from "./features/timers/timer-watch.js";
export type { RawMessage } from "./seam/messages.js";
export type { OutboxStatus } from "./seam/outbox.js";
export type { Store } from "./seam/store.js";
export type { BrokerEntity, TopologyDescription } from "./seam/topology.js";
export type { Transport, TransportAdapter } from "./seam/transport.js";
export { selectTransport, type TransportConfig } from "./bus/select-transport.js";
export type { StoreHealth } from "./features/transactions/store-status.js";
export type { InspectOptions } from "./features/transactions/store-reader.js";
export {
  diffTopology,
  type DiffTopologyOptions,
  type LeftOverEntity,
  type TopologyDiff,
} from "./bus/diff-topology.js";
export { describeTopology, type TopologyOptions } from "./bus/topology.js";
export type { LimitedMessage, RateLimit } from "./features/limits/limit-options.js";
export { inspectPauses } from "./features/pausing/pause-note.js";
export type { PauseOptions } from "./features/pausing/pause-options.js";
export type { EndpointPause } from "./seam/pauses.js";
export type { BodyStore, BodyStoreCall } from "./seam/body-store.js";
export {
  azureBlobBodyStore,
  type BlobContainer,
  type BodyStoreOptions,
} from "./features/bodies/azure-blob.js";
export { s3BodyStore, type S3BodyStoreOptions, type S3Objects } from "./features/bodies/s3.js";
export type { Keys } from "./features/encryption/key-ring.js";
export type { Wrapping } from "./features/parked/wrapping.js";
export type { ServiceHealth } from "./receive/outside-service.js";
export type { AuditHealth } from "./features/audit/audit-writer.js";
export { type AuditInspector, inspectAudit } from "./features/audit/inspect-audit.js";
export type {
  AuditOutcome,
  Handling,
  SagaMove,
  Trace,
  TracedMessage,
  TraceGap,
  TraceStep,
} from "./features/audit/trace.js";
