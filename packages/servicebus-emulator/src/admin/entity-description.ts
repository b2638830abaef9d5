import { z } from "zod";
import { entityPathOf } from "../broker/entity-path.js";
import type { Entity } from "../broker/entity.js";
import { Queue } from "../broker/queue.js";
import { DEFAULT_SETTINGS, type Settings } from "../broker/settings.js";
import { Topic } from "../broker/topic.js";
import { childrenOf, type Resource, validate } from "./atom.js";
import { authorizationRules, describeAuthorizationRules } from "./authorization-rules.js";
import { formatTimeSpan, timeSpan } from "./time-span.js";

const flag = z.stringbool();
const integer = z
  .string()
  .regex(/^-?\d+$/, "must be a whole number")
  .transform(Number);
const address = z.string().transform(entityPathOf);

const settings = z
  .object({
    LockDuration: timeSpan,
    MaxSizeInMegabytes: integer,
    RequiresDuplicateDetection: flag,
    RequiresSession: flag,
    DefaultMessageTimeToLive: timeSpan,
    DeadLetteringOnMessageExpiration: flag,
    DeadLetteringOnFilterEvaluationExceptions: flag,
    DuplicateDetectionHistoryTimeWindow: timeSpan,
    MaxDeliveryCount: integer,
    EnableBatchedOperations: flag,
    Status: z.enum(["Active", "Disabled", "SendDisabled", "ReceiveDisabled"]),
    SupportOrdering: flag,
    AutoDeleteOnIdle: timeSpan,
    EnablePartitioning: flag,
    EnableExpress: flag,
    AuthorizationRules: authorizationRules,
    ForwardTo: address,
    ForwardDeadLetteredMessagesTo: address,
    UserMetadata: z.string().max(1024),
    MaxMessageSizeInKilobytes: integer,
  })
  .partial();

/** A description is complete: what it leaves out goes back to the default, on an update too. */
export function readSettings(description: unknown): Settings {
  return { ...DEFAULT_SETTINGS, ...validate(settings, childrenOf(description)) };
}

export function describeEntity(entity: Entity, host: string): Resource {
  const { settings, kind, path, messages } = entity;
  const deadLetters = entity instanceof Queue ? entity.deadLetters.count : 0;
  const url = (target: string | undefined): string | undefined => target && `sb://${host}/${target}`;
  const receiving = kind !== "Topic" && {
    LockDuration: formatTimeSpan(settings.LockDuration),
    RequiresSession: settings.RequiresSession,
    DeadLetteringOnMessageExpiration: settings.DeadLetteringOnMessageExpiration,
    MaxDeliveryCount: settings.MaxDeliveryCount,
    MessageCount: messages.count + deadLetters,
    ForwardTo: url(settings.ForwardTo),
    ForwardDeadLetteredMessagesTo: url(settings.ForwardDeadLetteredMessagesTo),
  };
  const sending = kind !== "Subscription" && {
    MaxSizeInMegabytes: entity.megabytes,
    RequiresDuplicateDetection: settings.RequiresDuplicateDetection,
    DuplicateDetectionHistoryTimeWindow: formatTimeSpan(settings.DuplicateDetectionHistoryTimeWindow),
    SizeInBytes: entity.usage.bytes,
    AuthorizationRules: describeAuthorizationRules(settings.AuthorizationRules),
    SupportOrdering: settings.SupportOrdering,
    EnablePartitioning: settings.EnablePartitioning,
    EnableExpress: settings.EnableExpress,
    MaxMessageSizeInKilobytes: Math.ceil(entity.maxMessageSize / 1024),
  };
  const description = {
    ...receiving,
    ...sending,
    ...(kind === "Subscription" && {
      DeadLetteringOnFilterEvaluationExceptions: settings.DeadLetteringOnFilterEvaluationExceptions,
    }),
    ...(entity instanceof Topic && { SubscriptionCount: entity.subscriptions.size }),
    DefaultMessageTimeToLive: formatTimeSpan(settings.DefaultMessageTimeToLive),
    EnableBatchedOperations: settings.EnableBatchedOperations,
    Status: settings.Status,
    UserMetadata: settings.UserMetadata,
    AutoDeleteOnIdle: formatTimeSpan(settings.AutoDeleteOnIdle),
    EntityAvailabilityStatus: "Available",
    CreatedAt: new Date(entity.createdAt).toISOString(),
    UpdatedAt: new Date(entity.updatedAt).toISOString(),
    AccessedAt: new Date(entity.accessedAt ?? "0001-01-01T00:00:00Z").toISOString(),
    CountDetails: {
      "@xmlns:d2p1": "http://schemas.microsoft.com/netservices/2011/06/servicebus",
      "d2p1:ActiveMessageCount": messages.count - messages.scheduledCount,
      "d2p1:DeadLetterMessageCount": deadLetters,
      "d2p1:ScheduledMessageCount": messages.scheduledCount,
      "d2p1:TransferMessageCount": 0,
      "d2p1:TransferDeadLetterMessageCount": 0,
    },
  };
  const name = kind === "Subscription" ? path.slice(path.lastIndexOf("/") + 1) : path;
  return { path, name, element: `${kind}Description`, description };
}
