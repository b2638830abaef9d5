/** What Ackord's own packages share. It is no public API, and may change in any release. */

export { toError } from "./base/errors.js";
export { gatherWrites } from "./base/gather-writes.js";
export { callback, duration, objectWith, parseOptions, positiveDuration } from "./base/options.js";
export { Reporter, reporterOptions } from "./base/reporter.js";
export { synchronous } from "./base/synchronous.js";
export {
  answerWithin,
  backOff,
  GAVE_UP,
  sleep,
  soon,
  type TimeLimit,
  unlessAborted,
  within,
} from "./base/wait.js";
export { unwrapWith } from "./features/bodies/unwrap-with.js";
export { definitionOf } from "./features/endpoints/endpoint.js";
export { payloadOf } from "./features/formats/open-message.js";
export { keyOrder } from "./features/ordering/key-order.js";
export { assertOldestNames } from "./features/parked/later-names.js";
export { refOfFailure } from "./features/parked/refs.js";
export { firstNameAmong } from "./features/renames/aliases.js";
export { sagaOf } from "./features/sagas/saga-definition.js";
export { ownerOfTimer } from "./features/sagas/timeout-timer.js";
export { getMeter } from "./features/telemetry/instruments.js";
export { asciiJson } from "./features/transactions/ascii-json.js";
export { retention } from "./features/transactions/retention.js";
export { namesOf, sentNameOf } from "./message/former-names.js";
export { parseJson } from "./message/parse-json.js";
export { isMarkedFor } from "./message/send-id-mark.js";
export { stringifyJson } from "./message/stringify-json.js";
// The declaration of options that include `trackingOptions` must be able to name `TrackingSettings`.
export { trackingOptions, type TrackingSettings } from "./receive/admission/tracking-options.js";
export type { MessageLabel, Run } from "./receive/job.js";
export type { Processor } from "./receive/processor.js";
export { Pump } from "./receive/pump.js";
export {
  type MigratableStore,
  STORE_PACKAGES,
  type StoreAddress,
  type StoreModule,
  type StorePackage,
} from "./seam/store-packages.js";
export { TRANSPORT_PACKAGES, transportName, type TransportPackage } from "./seam/transport-packages.js";
export { ConfirmationWindow } from "./send/confirmation-window.js";
export { windowOptions, type WindowSettings } from "./send/window-options.js";
export { cut } from "./base/cut.js";
export { Reconnector } from "./base/reconnector.js";
export { closeDriver } from "./bus/close-driver.js";
export { topologyPart } from "./bus/topology-part.js";
export { topologyOptions, toTopology } from "./bus/topology.js";
export { bodyOptions, StoredBodies } from "./features/bodies/stored-bodies.js";
export type { DefinedEndpoint } from "./features/endpoints/endpoint.js";
export { openEnvelope, readsFormats } from "./features/formats/formats.js";
export { readStatus } from "./features/parked/endpoint-status.js";
export { toFailedMessage } from "./features/parked/failed-message.js";
export { ReplyLink } from "./features/requests/reply-link.js";
export { answersRequests } from "./features/requests/request-type.js";
export { isRequest } from "./features/requests/responder.js";
export { storeReader } from "./features/transactions/store-reader.js";
export { parkedCopies } from "./message/copies.js";
export { derivedId, identifier } from "./message/identifier.js";
export { keyOfMessage, laneOfUndelayed } from "./message/keys.js";
export { countHeader, expiryOf, HEADER, textHeader } from "./message/wire-headers.js";
export { type Incoming, recognize } from "./receive/attempt/incoming.js";
export type { Job } from "./receive/job.js";
export { COMPLETE, type Outcome, RELEASE } from "./receive/outcomes.js";
export { Publisher } from "./send/publisher.js";
export { describeSending, describeSpan, describeStep } from "./features/audit/wording.js";
