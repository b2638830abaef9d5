import { Agent } from "node:http";
import type { Duration } from "@ackord/core";
import { duration, objectWith, parseOptions, positiveDuration } from "@ackord/core/internal";
import type { TokenCredential } from "@azure/service-bus";
import { z } from "zod";
import { adminAddressesOf, connectionString } from "./connection-string.js";
import type { ConnectionString } from "./connection-string.js";
import type { Subscription } from "./entity.js";
import { LONGEST_LOCK } from "./receive/lock-keeper.js";

/**
 * - `"receive-only"`: a message is locked while it is handled, and removed afterwards (peek-lock).
 * - `"receive-and-delete"`: receiving removes it, so a crash loses it. Nothing is tracked.
 */
export type ReceiveMode = "receive-only" | "receive-and-delete";

/** Where one endpoint's messages are. */
export interface EndpointEntities {
  /** The queue that it reads, and that gets its sends, retries and replays. Default: the endpoint's name. */
  readonly queue?: string;
  /** Where its messages are parked. Default: the endpoint's name with `.error`. */
  readonly errorQueue?: string;
  /** The name of the subscriptions that Ackord creates for it. Default: the endpoint's name. */
  readonly subscriptionName?: string;
  /** Existing subscriptions that it reads as well. They are never created or changed. Default: none. */
  readonly subscriptions?: readonly Subscription[];
}

/** The options of {@link azureServiceBus}. Give either `connectionString`, or `namespace` with `credential`. */
export interface AzureServiceBusOptions {
  /** `Endpoint=sb://…`, with a shared access key or signature. */
  readonly connectionString?: string;
  /** The namespace's host name, such as `"acme.servicebus.windows.net"`. */
  readonly namespace?: string;
  /** A credential for Microsoft Entra ID, such as one from `@azure/identity`. */
  readonly credential?: TokenCredential;
  /** For creating entities and checking mandatory publishes. Default: the same access as for messages. */
  readonly adminConnectionString?: string;
  /** Speaks AMQP over WebSockets, on port 443. Default: only with `proxyAgent`, or `TransportType=AmqpWebSockets`. */
  readonly webSockets?: boolean;
  /** Carries every connection, the admin API's too. An example is an `HttpsProxyAgent`. Default: none. */
  readonly proxyAgent?: Agent;
  /** The lock duration of the endpoint queues that Ackord creates, up to five minutes. Default `"1m"`. */
  readonly lockDuration?: Duration;
  /** How long after a delivery its lock is still renewed. 0 turns renewal off. Default: until it is settled. */
  readonly maxLockRenewal?: Duration;
  /** Default `"receive-only"`. */
  readonly receiveMode?: ReceiveMode;
  /** The largest message in bytes, with its properties. Premium allows up to 100 MiB. Default 262,144. */
  readonly maxMessageSize?: number;
  /** How long the broker has to answer. Keep it under the publish timeout. Default `"10s"`, and `"20s"` for a send. */
  readonly operationTimeout?: Duration;
  /** By endpoint name, entities to use in place of the usual ones. Default: none. */
  readonly endpoints?: Readonly<Record<string, EndpointEntities>>;
  /** By a message type or its `topic`, the topic to use in place of `ackord.<that name>`. Default: none. */
  readonly types?: Readonly<Record<string, { readonly topic: string }>>;
  /** The session queue that gets the replies to requests. Buses share it. Default `"ackord-replies"`. */
  readonly replyQueue?: string;
}

/** A way into a namespace. */
export type Access = ConnectionString | { readonly namespace: string; readonly credential: TokenCredential };

/** Validated options, with durations in milliseconds. */
export interface Settings {
  readonly access: Access;
  /** To be tried in this order. */
  readonly adminAccess: readonly Access[];
  readonly webSockets: boolean;
  readonly proxyAgent: Agent | undefined;
  readonly lockDuration: number;
  readonly maxLockRenewal: number;
  readonly receiveMode: ReceiveMode;
  readonly maxMessageSize: number;
  readonly operationTimeout: number;
  readonly sendTimeout: number;
  readonly endpoints: ReadonlyMap<string, EndpointEntities>;
  readonly types: ReadonlyMap<string, { readonly topic: string }>;
  readonly replyQueue: string;
}

const KIB = 1024;
const OPERATION_TIMEOUT = 10_000;
/** When a partition fails, Azure takes up to 15 seconds to put a message in another. */
const SEND_TIMEOUT = 20_000;

export const entityName: z.ZodType<string, string> = z
  .string()
  .max(260)
  .regex(
    /^[a-z\d]([\w./-]*[a-z\d])?$/i,
    "must be letters, digits and . - _ /, with a letter or digit at each end",
  );

const subscriptionName = z
  .string()
  .max(50)
  .regex(
    /^[a-z\d]([\w.-]*[a-z\d])?$/i,
    "must be letters, digits and . - _, with a letter or digit at each end",
  );

export const subscription: z.ZodType<Subscription, Subscription> = z.strictObject({
  topic: entityName,
  subscription: subscriptionName,
});

/** The options that the transport and `ReceiveOnlyPump` share. */
export const receiving = {
  maxLockRenewal: duration.default(Infinity),
  receiveMode: z.enum(["receive-only", "receive-and-delete"]).default("receive-only"),
  operationTimeout: positiveDuration.default(OPERATION_TIMEOUT),
};

const schema = z
  .strictObject({
    ...receiving,
    connectionString: connectionString.optional(),
    namespace: z
      .string()
      .trim()
      .regex(/^[a-z\d-]+(\.[a-z\d-]+)+(:\d+)?$/i, 'must be a host name such as "acme.servicebus.windows.net"')
      .optional(),
    credential: objectWith<TokenCredential>("getToken").optional(),
    adminConnectionString: connectionString.optional(),
    webSockets: z.boolean().optional(),
    proxyAgent: z
      .instanceof(Agent, { error: "must be an http.Agent, such as an HttpsProxyAgent" })
      .optional(),
    operationTimeout: positiveDuration.optional(),
    lockDuration: positiveDuration
      .refine((value) => value <= LONGEST_LOCK, "must be at most five minutes")
      .prefault("1m"),
    maxMessageSize: z
      .int()
      .min(KIB)
      .max(100 * KIB * KIB)
      .default(256 * KIB),
    endpoints: z
      .record(
        z.string(),
        z.strictObject({
          queue: entityName.optional(),
          errorQueue: entityName.optional(),
          subscriptionName: subscriptionName.optional(),
          subscriptions: z.array(subscription).optional(),
        }),
      )
      .default({}),
    types: z.record(z.string(), z.strictObject({ topic: entityName })).default({}),
    replyQueue: entityName.default("ackord-replies"),
  })
  .refine(({ webSockets, proxyAgent }) => webSockets !== false || proxyAgent === undefined, {
    path: ["proxyAgent"],
    message: "needs webSockets, since plain AMQP cannot pass an HTTP proxy",
  })
  .transform(({ connectionString: text, namespace, credential, adminConnectionString, ...rest }, context) => {
    const access = namespace && credential ? { namespace, credential } : text;
    if (access === undefined || (text && (namespace ?? credential))) {
      const message = "give either connectionString, or namespace with credential";
      context.issues.push({ code: "custom", message, input: undefined });
      return z.NEVER;
    }
    return {
      ...rest,
      access,
      adminAccess: adminConnectionString ? [adminConnectionString] : text ? adminAddressesOf(text) : [access],
      webSockets: rest.webSockets ?? (rest.proxyAgent !== undefined || text?.webSockets === true),
      proxyAgent: rest.proxyAgent,
      operationTimeout: rest.operationTimeout ?? OPERATION_TIMEOUT,
      sendTimeout: rest.operationTimeout ?? SEND_TIMEOUT,
      endpoints: new Map(Object.entries(rest.endpoints)),
      types: new Map(Object.entries(rest.types)),
    };
  });

/** Throws a `ConfigurationError` that names what is wrong. */
export function toSettings(options: AzureServiceBusOptions): Settings {
  return parseOptions("Azure Service Bus options", schema, options);
}
