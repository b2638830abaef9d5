import type { Key } from "../access.js";
import { BrokerError } from "../broker-error.js";
import type { Tier } from "../tier.js";

/** The settings of a queue, topic or subscription, by their admin API names. Durations are milliseconds. */
export interface Settings {
  readonly LockDuration: number;
  readonly MaxSizeInMegabytes: number;
  readonly RequiresDuplicateDetection: boolean;
  readonly RequiresSession: boolean;
  readonly DefaultMessageTimeToLive: number;
  readonly DeadLetteringOnMessageExpiration: boolean;
  readonly DeadLetteringOnFilterEvaluationExceptions: boolean;
  readonly DuplicateDetectionHistoryTimeWindow: number;
  readonly MaxDeliveryCount: number;
  readonly EnableBatchedOperations: boolean;
  readonly Status: "Active" | "Disabled" | "SendDisabled" | "ReceiveDisabled";
  readonly SupportOrdering: boolean;
  readonly AutoDeleteOnIdle: number;
  readonly EnablePartitioning: boolean;
  readonly EnableExpress: boolean;
  readonly AuthorizationRules: readonly Key[];
  readonly ForwardTo?: string;
  readonly ForwardDeadLetteredMessagesTo?: string;
  readonly UserMetadata?: string;
  readonly MaxMessageSizeInKilobytes?: number;
}

const MINUTE = 60_000;
/** The least and most that an entity may set as its own message size. */
const MESSAGE_KILOBYTES = [1024, 102_400] as const;

export const DEFAULT_SETTINGS: Settings = {
  LockDuration: MINUTE,
  MaxSizeInMegabytes: 1024,
  RequiresDuplicateDetection: false,
  RequiresSession: false,
  DefaultMessageTimeToLive: Infinity,
  DeadLetteringOnMessageExpiration: false,
  DeadLetteringOnFilterEvaluationExceptions: true,
  DuplicateDetectionHistoryTimeWindow: 10 * MINUTE,
  MaxDeliveryCount: 10,
  EnableBatchedOperations: true,
  Status: "Active",
  SupportOrdering: true,
  AutoDeleteOnIdle: Infinity,
  EnablePartitioning: false,
  EnableExpress: false,
  AuthorizationRules: [],
};

export function checkSettings(settings: Settings, tier: Tier): void {
  if (settings.RequiresSession && settings.ForwardTo) {
    throw new BrokerError("bad-argument", "An entity that requires sessions cannot have ForwardTo.");
  }
  const { deliveryCount, shortestAutoDelete, entityMegabytes, timeToLive } = tier;
  checkMessageSize(settings.MaxMessageSizeInKilobytes, tier);
  // Azure's, but for the least lock duration and size, which are lower so that a test can reach them.
  const ranges = [
    ["LockDuration", 1, 5 * MINUTE, "more than zero and at most 5 minutes"],
    ["MaxSizeInMegabytes", 1, 81_920, "from 1 to 81920"],
    ["DefaultMessageTimeToLive", 1000, Infinity, "at least 1 second"],
    ["DuplicateDetectionHistoryTimeWindow", 20_000, 7 * 24 * 60 * MINUTE, "from 20 seconds to 7 days"],
    ["MaxDeliveryCount", 1, deliveryCount, `from 1 to ${deliveryCount}`],
    ["AutoDeleteOnIdle", shortestAutoDelete, Infinity, `at least ${shortestAutoDelete / MINUTE} minutes`],
  ] as const;
  const refuse = (name: keyof Settings, range: string): never => {
    throw new BrokerError("bad-argument", `${name} must be ${range}.`);
  };
  for (const [name, least, most, range] of ranges) {
    if (settings[name] < least || settings[name] > most) refuse(name, range);
  }
  if (entityMegabytes?.includes(settings.MaxSizeInMegabytes) === false) {
    refuse("MaxSizeInMegabytes", `one of ${entityMegabytes.join(", ")}`);
  }
  // An unlimited one is what a client gets by default, so it is cut short instead.
  if (settings.DefaultMessageTimeToLive > timeToLive && settings.DefaultMessageTimeToLive < Infinity) {
    refuse("DefaultMessageTimeToLive", `at most ${timeToLive / MINUTE} minutes`);
  }
}

function checkMessageSize(kilobytes: number | undefined, tier: Tier): void {
  // A client that updates an entity sends back the size that it was told.
  if (kilobytes === undefined || kilobytes === Math.ceil(tier.maxMessageSize / 1024)) return;
  const [least, most] = MESSAGE_KILOBYTES;
  if (tier.setsMessageSize && kilobytes >= least && kilobytes <= most) return;
  const where = tier.setsMessageSize ? "" : ", and can be set only on the Premium tier";
  throw new BrokerError(
    "bad-argument",
    `The value for 'MaxMessageSizeInKilobytes' must be between ${least} and ${most}${where}.`,
  );
}
