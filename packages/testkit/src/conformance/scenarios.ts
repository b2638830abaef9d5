import type { Scenario } from "./scenario.js";
import { bareMessageFails } from "./scenarios/foreign/bare-message-fails.js";
import { consumerIsNotOurs } from "./scenarios/foreign/consumer-is-not-ours.js";
import { messagesUseOtherCodecs } from "./scenarios/foreign/messages-use-other-codecs.js";
import { producerRepeatsAnId } from "./scenarios/foreign/producer-repeats-an-id.js";
import { producerSendsTextAndDigits } from "./scenarios/foreign/producer-sends-text-and-digits.js";
import { producerSetsNoType } from "./scenarios/foreign/producer-sets-no-type.js";
import { unreadableMessagesAreReplayed } from "./scenarios/foreign/unreadable-messages-are-replayed.js";
import { keyWaitsForARetry } from "./scenarios/ordering/key-waits-for-a-retry.js";
import { limitedKeysFillThePrefetch } from "./scenarios/ordering/limited-keys-fill-the-prefetch.js";
import { keyedMessagesAreParked } from "./scenarios/ordering/keyed-messages-are-parked.js";
import { keysArePublishedAtOnce } from "./scenarios/ordering/keys-are-published-at-once.js";
import { keysChangeHands } from "./scenarios/ordering/keys-change-hands.js";
import { queueCannotKeepOrder } from "./scenarios/ordering/queue-cannot-keep-order.js";
import { socketsAreCutUnderKeys } from "./scenarios/ordering/sockets-are-cut-under-keys.js";
import { bodyCannotBeRead } from "./scenarios/parking/body-cannot-be-read.js";
import { brokerToolsMoveAMessageBack } from "./scenarios/parking/broker-tools-move-a-message-back.js";
import { errorQueueIsBrowsedAgainAndAgain } from "./scenarios/parking/error-queue-is-browsed-again-and-again.js";
import { failingMessageIsAtTheSizeLimit } from "./scenarios/parking/failing-message-is-at-the-size-limit.js";
import { filtersPickParkedMessages } from "./scenarios/parking/filters-pick-parked-messages.js";
import { parkedMessageIsReplayed } from "./scenarios/parking/parked-message-is-replayed.js";
import { replayIsNotConfirmed } from "./scenarios/parking/replay-is-not-confirmed.js";
import { replayedMessagesFailAgain } from "./scenarios/parking/replayed-messages-fail-again.js";
import { answersComeOutOfOrder } from "./scenarios/publishing/answers-come-out-of-order.js";
import { bodyIsTooLarge } from "./scenarios/publishing/body-is-too-large.js";
import { brokerIsDown } from "./scenarios/publishing/broker-is-down.js";
import { brokerIsSilent } from "./scenarios/publishing/broker-is-silent.js";
import { confirmsAreLost } from "./scenarios/publishing/confirms-are-lost.js";
import { delayedMessagesAreTakenEarly } from "./scenarios/publishing/delayed-messages-are-taken-early.js";
import { delayedPublishesHaveNoSubscriber } from "./scenarios/publishing/delayed-publishes-have-no-subscriber.js";
import { destinationIsMissing } from "./scenarios/publishing/destination-is-missing.js";
import { messageHasIdsAndHeaders } from "./scenarios/publishing/message-has-ids-and-headers.js";
import { messagesAreDelayed } from "./scenarios/publishing/messages-are-delayed.js";
import { optionsCannotBeSent } from "./scenarios/publishing/options-cannot-be-sent.js";
import { publishHasNoSubscriber } from "./scenarios/publishing/publish-has-no-subscriber.js";
import { publisherEndsOnceConfirmed } from "./scenarios/publishing/publisher-ends-once-confirmed.js";
import { queueIsFull } from "./scenarios/publishing/queue-is-full.js";
import { socketsAreCutUnderTraffic } from "./scenarios/publishing/sockets-are-cut-under-traffic.js";
import { twoEndpointsHandleAType } from "./scenarios/publishing/two-endpoints-handle-a-type.js";
import { batchHasBadMessages } from "./scenarios/receiving/batch-has-bad-messages.js";
import { concurrencyIsRaised } from "./scenarios/receiving/concurrency-is-raised.js";
import { connectionGoesSilent } from "./scenarios/receiving/connection-goes-silent.js";
import { consumersCompete } from "./scenarios/receiving/consumers-compete.js";
import { endpointIsPaused } from "./scenarios/receiving/endpoint-is-paused.js";
import { handlersKeepFailing } from "./scenarios/receiving/handlers-keep-failing.js";
import { keyIsOverItsLimit } from "./scenarios/receiving/key-is-over-its-limit.js";
import { handlerSendsMessages } from "./scenarios/receiving/handler-sends-messages.js";
import { handlersSendIsUnroutable } from "./scenarios/receiving/handlers-send-is-unroutable.js";
import { handlersSendsMeetAnOutage } from "./scenarios/receiving/handlers-sends-meet-an-outage.js";
import { linkDiesOnALiveConnection } from "./scenarios/receiving/link-dies-on-a-live-connection.js";
import { messageHasExpired } from "./scenarios/receiving/message-has-expired.js";
import { oneHandlerIsSlow } from "./scenarios/receiving/one-handler-is-slow.js";
import { callerHasGone } from "./scenarios/requests/caller-has-gone.js";
import { callerReconnects } from "./scenarios/requests/caller-reconnects.js";
import { requestIsMadeTwice } from "./scenarios/requests/request-is-made-twice.js";
import { requestsFail } from "./scenarios/requests/requests-fail.js";
import { twoProcessesMakeRequests } from "./scenarios/requests/two-processes-make-requests.js";
import { messageNeverGetsSettled } from "./scenarios/retries/message-never-gets-settled.js";
import { onErrorDecides } from "./scenarios/retries/on-error-decides.js";
import { retryCopyIsNotConfirmed } from "./scenarios/retries/retry-copy-is-not-confirmed.js";
import { twoDelayedRetriesInARow } from "./scenarios/retries/two-delayed-retries-in-a-row.js";
import { brokerNeverAnswers } from "./scenarios/shutdown/broker-never-answers.js";
import { handlerNeverEnds } from "./scenarios/shutdown/handler-never-ends.js";
import { handlersAreRunning } from "./scenarios/shutdown/handlers-are-running.js";
import { messagesArriveDuringTheDrain } from "./scenarios/shutdown/messages-arrive-during-the-drain.js";
import { brokerIsNotUpYet } from "./scenarios/starting/broker-is-not-up-yet.js";
import { existingTopologyIsMissing } from "./scenarios/starting/existing-topology-is-missing.js";
import { processesStartAtOnce } from "./scenarios/starting/processes-start-at-once.js";
import { topologyWasAppliedBeforehand } from "./scenarios/starting/topology-was-applied-beforehand.js";
import { acksAreLost } from "./scenarios/tracking/acks-are-lost.js";
import { anotherProcessHasFinishedIt } from "./scenarios/tracking/another-process-has-finished-it.js";
import { connectionIsCutUnderHandlers } from "./scenarios/tracking/connection-is-cut-under-handlers.js";
import { distinctMessagesShareAnId } from "./scenarios/tracking/distinct-messages-share-an-id.js";
import { endpointsShareAStore } from "./scenarios/tracking/endpoints-share-a-store.js";
import { failuresOverflowTheTracker } from "./scenarios/tracking/failures-overflow-the-tracker.js";
import { handlerOutlivesItsLock } from "./scenarios/tracking/handler-outlives-its-lock.js";
import { redeliveryMeetsARunningHandler } from "./scenarios/tracking/redelivery-meets-a-running-handler.js";
import { sendIdIsRepeated } from "./scenarios/tracking/send-id-is-repeated.js";

/** The whole suite, in the order in which it starts. */
export const SCENARIOS: readonly Scenario[] = [
  twoEndpointsHandleAType,
  publishHasNoSubscriber,
  destinationIsMissing,
  answersComeOutOfOrder,
  messageHasIdsAndHeaders,
  optionsCannotBeSent,
  bodyIsTooLarge,
  publisherEndsOnceConfirmed,
  queueIsFull,
  messagesAreDelayed,
  delayedMessagesAreTakenEarly,
  delayedPublishesHaveNoSubscriber,
  socketsAreCutUnderTraffic,
  confirmsAreLost,
  brokerIsDown,
  brokerIsSilent,
  sendIdIsRepeated,
  distinctMessagesShareAnId,
  handlerOutlivesItsLock,
  redeliveryMeetsARunningHandler,
  connectionIsCutUnderHandlers,
  acksAreLost,
  endpointsShareAStore,
  anotherProcessHasFinishedIt,
  failuresOverflowTheTracker,
  twoDelayedRetriesInARow,
  retryCopyIsNotConfirmed,
  onErrorDecides,
  messageNeverGetsSettled,
  handlerSendsMessages,
  handlersSendIsUnroutable,
  handlersSendsMeetAnOutage,
  consumersCompete,
  oneHandlerIsSlow,
  endpointIsPaused,
  handlersKeepFailing,
  keyIsOverItsLimit,
  concurrencyIsRaised,
  linkDiesOnALiveConnection,
  connectionGoesSilent,
  keysArePublishedAtOnce,
  keyWaitsForARetry,
  limitedKeysFillThePrefetch,
  keyedMessagesAreParked,
  keysChangeHands,
  socketsAreCutUnderKeys,
  queueCannotKeepOrder,
  batchHasBadMessages,
  messageHasExpired,
  twoProcessesMakeRequests,
  requestsFail,
  requestIsMadeTwice,
  callerReconnects,
  callerHasGone,
  parkedMessageIsReplayed,
  brokerToolsMoveAMessageBack,
  replayedMessagesFailAgain,
  replayIsNotConfirmed,
  filtersPickParkedMessages,
  errorQueueIsBrowsedAgainAndAgain,
  failingMessageIsAtTheSizeLimit,
  bodyCannotBeRead,
  messagesUseOtherCodecs,
  producerSendsTextAndDigits,
  consumerIsNotOurs,
  producerSetsNoType,
  bareMessageFails,
  unreadableMessagesAreReplayed,
  producerRepeatsAnId,
  handlersAreRunning,
  messagesArriveDuringTheDrain,
  handlerNeverEnds,
  brokerNeverAnswers,
  processesStartAtOnce,
  brokerIsNotUpYet,
  existingTopologyIsMissing,
  topologyWasAppliedBeforehand,
];
