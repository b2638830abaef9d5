import type { Duration } from "@ackord/core";
import { callback, duration, parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import { brokerAddresses } from "./connection/broker-address.js";
import { SHORT_STRING, maxMessageSize, tableProblem } from "./limits.js";

/** Options of the RabbitMQ transport. */
export interface RabbitMqOptions {
  /** `amqp(s)://user:password@host:port/vhost`. Several are nodes of one cluster, tried in turn. */
  readonly url: string | readonly string[];
  /** Settings for `amqps://` URLs. By default Node's own certificate authorities are trusted. */
  readonly tls?: RabbitMqTlsOptions;
  /** `"external"` signs in with the client certificate. Default: the URL's `auth_mechanism`, else `"plain"`. */
  readonly authMechanism?: "plain" | "amqplain" | "external";
  /** Asked for each connection, and again before `expiresAt`. Default: the URL's user name and password. */
  readonly credentials?: (options: {
    readonly signal: AbortSignal;
  }) => RabbitMqCredentials | PromiseLike<RabbitMqCredentials>;
  /** The topic exchange that types are published to. Default `"ackord"`. */
  readonly exchange?: string;
  /** The type of endpoint queues. Ordered, error and delay queues are always quorum queues. Default `"quorum"`. */
  readonly queueType?: "quorum" | "classic";
  /** Rounded up to whole seconds; 0 turns heartbeats off. Default: the URL's `heartbeat`, else `"15s"`. */
  readonly heartbeat?: Duration;
  /** How long one URL gets to connect and sign in before the next is tried. Default: its `connection_timeout`, else `"5s"`. */
  readonly handshakeTimeout?: Duration;
  /** The broker's `max_message_size` in bytes, which it does not announce. Default 16 MiB. */
  readonly maxMessageSize?: number;
  /** Wiring to existing queues and exchanges, by endpoint name. Default none. */
  readonly endpoints?: Readonly<Record<string, RabbitMqEndpointOptions>>;
  /** Types that travel through an existing exchange in place of `exchange`, by type name. Default none. */
  readonly types?: Readonly<Record<string, RabbitMqTypeOptions>>;
  /** Looks for policies that put messages at risk, and reports them in the bus's health. Default true. */
  readonly checkPolicies?: boolean;
  /** `http(s)://user:password@host:15672`, to list endpoints, and to read policies in place of an experiment. */
  readonly managementUrl?: string;
}

/** What the `credentials` function gives. */
export interface RabbitMqCredentials {
  /** Default: the URL's. The broker ignores it beside an OAuth 2 token. */
  readonly username?: string | undefined;
  /** A password, or an OAuth 2 token. */
  readonly password: string;
  /** A date or epoch milliseconds. With it, live connections are given a new `password` in time. */
  readonly expiresAt?: Date | number | undefined;
}

/** The options of Node's `tls.connect` that the transport passes on. Keys and certificates are contents, not paths. */
export interface RabbitMqTlsOptions {
  /** The authorities to trust, in PEM. Default: Node's own. */
  readonly ca?: string | Buffer | readonly (string | Buffer)[];
  /** The client's certificate chain, in PEM. Default none. */
  readonly cert?: string | Buffer;
  /** The private key of `cert`, in PEM. Default none. */
  readonly key?: string | Buffer;
  /** PKCS #12, in place of `cert` and `key`. Default none. */
  readonly pfx?: Buffer;
  /** Decrypts `key` or `pfx`. Default none. */
  readonly passphrase?: string;
  /** The name that the broker's certificate must have. Default: the URL's host. */
  readonly servername?: string;
  /** Refuses a certificate that cannot be verified. Default true. */
  readonly rejectUnauthorized?: boolean;
}

/** Where one endpoint reads. */
export interface RabbitMqEndpointOptions {
  /** Default: the endpoint's name. */
  readonly queue?: string;
  /** Default `<endpoint>.error`. */
  readonly errorQueue?: string;
  /** Existing exchanges that also feed the queue. Default none. */
  readonly bindings?: readonly RabbitMqBinding[];
  /** Leaves new messages in the queue, so that the partitions empty and can be replaced. Default false. */
  readonly drainPartitions?: boolean;
}

/** A binding from an existing exchange to an endpoint's queue. */
export interface RabbitMqBinding {
  /** It is never created. */
  readonly exchange: string;
  /** A key or topic pattern. Default `""`. */
  readonly routingKey?: string;
  /** What a headers exchange matches on. Default none. */
  readonly arguments?: Readonly<Record<string, unknown>>;
}

/** Where one type is published, and where the endpoints that handle it are bound. */
export interface RabbitMqTypeOptions {
  /** An existing exchange. */
  readonly exchange: string;
  /** Default: the type's name. */
  readonly routingKey?: string;
}

const key = z.string().refine((text) => Buffer.byteLength(text) <= SHORT_STRING, "must be at most 255 bytes");
const name = key.refine((text) => text !== "", "must not be empty");
const bytes = z.custom<Buffer>((value) => Buffer.isBuffer(value), "must be a Buffer");
const pem = z.union([z.string(), bytes]);

const binding = z.strictObject({
  exchange: name,
  routingKey: key.default(""),
  arguments: z
    .record(z.string(), z.unknown())
    .refine((table) => tableProblem(table, 4096) === undefined, "must be a small table of AMQP values")
    .default({}),
});

const byName = <Value extends z.ZodType>(value: Value): z.ZodType<ReadonlyMap<string, z.output<Value>>> =>
  z
    .record(z.string(), value)
    .default({})
    .transform((record) => new Map(Object.entries(record)));

const schema = z
  .strictObject({
    url: brokerAddresses,
    tls: z
      .strictObject({
        ca: z.union([pem, z.array(pem)]),
        cert: pem,
        key: pem,
        pfx: bytes,
        passphrase: z.string(),
        servername: z.string(),
        rejectUnauthorized: z.boolean(),
      })
      .partial()
      .optional(),
    authMechanism: z.enum(["plain", "amqplain", "external"]).optional(),
    credentials: callback<NonNullable<RabbitMqOptions["credentials"]>>().optional(),
    exchange: name.default("ackord"),
    queueType: z.enum(["quorum", "classic"]).default("quorum"),
    heartbeat: duration.refine((value) => value <= 65_535_000, "must be at most 18 hours").optional(),
    handshakeTimeout: positiveDuration.optional(),
    maxMessageSize,
    endpoints: byName(
      z
        .strictObject({
          queue: name,
          errorQueue: name,
          bindings: z.array(binding),
          drainPartitions: z.boolean(),
        })
        .partial(),
    ),
    types: byName(z.strictObject({ exchange: name, routingKey: key.optional() })),
    checkPolicies: z.boolean().default(true),
    managementUrl: z
      .string()
      .trim()
      .pipe(z.url({ protocol: /^https?$/, error: "must be an http(s):// URL" }))
      .optional(),
  })
  .transform((settings, context) => {
    if (settings.tls && settings.url.some(({ protocol }) => protocol === "amqp")) {
      context.addIssue({ code: "custom", path: ["tls"], message: "needs every URL to start with amqps://" });
    }
    for (const { protocol, mechanisms } of settings.url) {
      if (protocol === "amqps" || (settings.authMechanism ?? mechanisms?.join()) !== "external") continue;
      const message = "must start with amqps:// to sign in with a client certificate";
      context.addIssue({ code: "custom", path: ["url"], message });
    }
    for (const [endpoint, { queue = endpoint, errorQueue = `${endpoint}.error` }] of settings.endpoints) {
      if (queue !== errorQueue) continue;
      const path = ["endpoints", endpoint, "errorQueue"];
      context.addIssue({ code: "custom", path, message: "must differ from the endpoint's queue" });
    }
    return settings;
  });

/** {@link RabbitMqOptions}, validated and with defaults. It holds passwords. */
export type Settings = z.output<typeof schema>;

export function parseSettings(options: RabbitMqOptions): Settings {
  return parseOptions("RabbitMQ options", schema, options);
}
