/** What Ackord's own packages share. It is no public API, and may change in any release. */

export { toError } from "./base/errors.js";
export { gatherWrites } from "./base/gather-writes.js";
export { callback, duration, objectWith, parseOptions, positiveDuration } from "./base/options.js";
export type { LinkObserver, LinkStatus } from "./base/reconnector.js";
export { Reporter, reporterOptions } from "./base/reporter.js";
export { synchronous } from "./base/synchronous.js";
export {
  type AnswerOptions,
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
export { sagaOf } from "./features/sagas/saga-definition.js";
export { asciiJson } from "./features/transactions/ascii-json.js";
export { retention } from "./features/transactions/retention.js";
export { firstNameOf, namesOf, sentNameOf } from "./message/former-names.js";
export { isMarkedFor } from "./message/send-id-mark.js";
export { stringifyJson } from "./message/stringify-json.js";
export { trackingOptions, type TrackingSettings } from "./receive/admission/tracking-options.js";
export type { MessageLabel, Run } from "./receive/job.js";
export type { Processor } from "./receive/processor.js";
export { Pump, type PumpOptions } from "./receive/pump.js";
export {
  type MigratableStore,
  STORE_PACKAGES,
  type StoreAddress,
  type StoreModule,
  type StorePackage,
} from "./seam/store-packages.js";
export { TRANSPORT_PACKAGES, transportName, type TransportPackage } from "./seam/transport-packages.js";
export type { ConfirmationWindowOptions, SubmitOptions } from "./send/confirmation-window-options.js";
export { ConfirmationWindow } from "./send/confirmation-window.js";
export { windowOptions, type WindowSettings } from "./send/window-options.js";
