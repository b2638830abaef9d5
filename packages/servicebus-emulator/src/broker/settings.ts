import { BrokerError } from "../broker-error.js";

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
  readonly ForwardTo?: string;
  readonly ForwardDeadLetteredMessagesTo?: string;
  readonly UserMetadata?: string;
  readonly MaxMessageSizeInKilobytes?: number;
}

const MINUTE = 60_000;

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
};

// Azure's, but for the least lock duration and size, which are lower so that a test can reach them.
const RANGES = [
  ["LockDuration", 1, 5 * MINUTE, "more than zero and at most 5 minutes"],
  ["MaxSizeInMegabytes", 1, 81_920, "from 1 to 81920"],
  ["DefaultMessageTimeToLive", 1000, Infinity, "at least 1 second"],
  ["DuplicateDetectionHistoryTimeWindow", 20_000, 7 * 24 * 60 * MINUTE, "from 20 seconds to 7 days"],
  ["MaxDeliveryCount", 1, 2 ** 31 - 1, "from 1 to 2147483647"],
  ["AutoDeleteOnIdle", 5 * MINUTE, Infinity, "at least 5 minutes"],
  ["MaxMessageSizeInKilobytes", 1, 102_400, "from 1 to 102400"],
] as const;

export function checkSettings(settings: Settings): void {
  if (settings.RequiresSession) throw BrokerError.unsupported("sessions");
  for (const [name, least, most, range] of RANGES) {
    const value = settings[name] ?? least;
    if (value < least || value > most) throw new BrokerError("bad-argument", `${name} must be ${range}.`);
  }
}
