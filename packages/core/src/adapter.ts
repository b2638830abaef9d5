/** What an adapter needs: the contracts that it implements, and the parts of core that it may offer alone. */

export { systemClock } from "./base/clock.js";
export { synchronous } from "./base/synchronous.js";
export { toError } from "./base/errors.js";
export { gatherWrites } from "./base/gather-writes.js";
export type { LinkObserver, LinkStatus } from "./base/reconnector.js";
export {
  type AnswerOptions,
  answerWithin,
  backOff,
  GAVE_UP,
  sleep,
  soon,
  type TimeLimit,
  within,
} from "./base/wait.js";
export { payloadOf } from "./features/formats/open-message.js";
export { Reporter, reporterOptions } from "./base/reporter.js";
export { callback, duration, objectWith, parseOptions, positiveDuration } from "./base/options.js";
export type { ConfirmationWindowOptions, SubmitOptions } from "./send/confirmation-window-options.js";
export { ConfirmationWindow } from "./send/confirmation-window.js";
export { windowOptions, type WindowSettings } from "./send/window-options.js";
export { isMarkedFor } from "./message/send-id-mark.js";
export { keyOrder } from "./features/ordering/key-order.js";
export type { MessageLabel, Run } from "./receive/job.js";
export type { Processor } from "./receive/processor.js";
export { Pump, type PumpOptions } from "./receive/pump.js";
export { trackingOptions, type TrackingSettings } from "./receive/admission/tracking-options.js";
export type { BrokerProfile } from "./seam/broker-profile.js";
export { TRANSPORT_PACKAGES, transportName, type TransportPackage } from "./seam/transport-packages.js";
export type { Counts, QueueCounts } from "./seam/counts.js";
export type { DriverFeatures, Replies } from "./seam/features.js";
export { asciiJson } from "./features/transactions/ascii-json.js";
export { retention } from "./features/transactions/retention.js";
export type {
  Hold,
  HoldChange,
  HoldCheck,
  HoldDriver,
  HoldId,
  HoldQuery,
  HoldRecord,
  HoldSurvey,
  HoldView,
  WaitingMessage,
} from "./seam/holds.js";
export type { Address, OutgoingMessage, RawMessage } from "./seam/messages.js";
export type { LimitDriver, LimitTerms, PermitAnswer, PermitRequest } from "./seam/limits.js";
export type { PauseDriver } from "./seam/pauses.js";
export type { DeadLetter, ParkedMessage, ParkedReader } from "./seam/parked.js";
export type {
  Delivery,
  FinalSettlement,
  Flow,
  KeySharing,
  OrderedReceiver,
  Receiver,
  ReceiverListener,
  Settlement,
} from "./seam/receiver.js";
export type { SagaDriver, SagaId, SagaLock, SagaQuery, SagaRecord, SagaRow } from "./seam/sagas.js";
export type { ScheduleDriver, ScheduleRow } from "./seam/schedules.js";
export type { SendAttempt, Sender, SenderListener, SendFailure } from "./seam/sender.js";
export type {
  BrokerRows,
  Claim,
  ClaimedRow,
  ClaimRequest,
  ListedRow,
  OutboxCount,
  OutboxDriver,
  OutboxMessage,
  OutboxRow,
  RowRelease,
} from "./seam/outbox.js";
export { StoreFullError } from "./seam/store-full-error.js";
export {
  type MigratableStore,
  STORE_PACKAGES,
  type StoreAddress,
  type StoreModule,
  type StorePackage,
} from "./seam/store-packages.js";
export type { StoreContext, StoreDriver, StoreTransaction } from "./seam/store.js";
export type {
  BrokerTimers,
  TimerChange,
  TimerDriver,
  TimerDue,
  TimerQuery,
  TimerRow,
} from "./seam/timers.js";
export type { BrokerEntity, EndpointTopology, Topology, TopologyDescription } from "./seam/topology.js";
export type { AddressOptions, Driver, DriverContext, Transport, TransportAdapter } from "./seam/transport.js";
export type { Whereabouts } from "./seam/whereabouts.js";
export { stringifyJson } from "./message/stringify-json.js";
export { unwrapWith } from "./features/bodies/unwrap-with.js";
