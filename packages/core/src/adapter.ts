/** The contracts that a transport or a store implements. They may change between releases. */

export { systemClock } from "./base/clock.js";
export type { StopSignal } from "./base/wait.js";
export type { Backlog, BacklogCounts, DelayedMessage } from "./seam/backlog.js";
export type { BrokerProfile } from "./seam/broker-profile.js";
export type { Counts, Progress, QueueCounts } from "./seam/counts.js";
export type { DriverFeatures, Replies } from "./seam/features.js";
export type {
  Hold,
  HoldChange,
  HoldCheck,
  HoldDriver,
  HoldId,
  HoldPortion,
  HoldQuery,
  HoldRecord,
  HoldSurvey,
  HoldView,
  WaitingMessage,
} from "./seam/holds.js";
export type { Comparison, Inventory, LeftOver } from "./seam/inventory.js";
export type { LimitDriver, LimitTerms, PermitAnswer, PermitRequest } from "./seam/limits.js";
export type { Address, Attachment, OutgoingMessage, RawMessage } from "./seam/messages.js";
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
  RowQuery,
  RowVersions,
  RowRelease,
} from "./seam/outbox.js";
export { NoAccessError, NoManagementAddressError } from "./seam/no-access-error.js";
export type { DeadLetter, ParkedMessage, ParkedReader } from "./seam/parked.js";
export type { PauseDriver } from "./seam/pauses.js";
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
export type {
  SagaDriver,
  SagaId,
  SagaLock,
  SagaPlace,
  SagaQuery,
  SagaRecord,
  SagaRow,
} from "./seam/sagas.js";
export type { ScheduleDriver, ScheduleRow } from "./seam/schedules.js";
export type { SendAttempt, Sender, SenderListener, SendFailure } from "./seam/sender.js";
export { StoreFullError } from "./seam/store-full-error.js";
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
export type { AuditDriver, AuditRow, GapNote } from "./seam/audit.js";
