import { z } from "zod";

/** A way to sign in, as SASL names it but in lower case. */
export type AuthMechanism = "plain" | "amqplain" | "external";

/** What the query of a URL says. */
export interface UrlParameters {
  /** Under amqplib's names. */
  readonly tuning: {
    readonly heartbeat?: number;
    readonly frameMax?: number;
    readonly channelMax?: number;
    readonly maxFrameSize?: number;
    readonly locale?: string;
  };
  readonly connectionTimeout?: number | undefined;
  /** In order of preference. */
  readonly mechanisms?: readonly AuthMechanism[] | undefined;
  readonly tls?: UrlTls | undefined;
}

/** The URL's TLS parameters, under their own names. */
export type UrlTls = z.output<typeof tlsParameters>;

const whole = (bits: number): z.ZodType<number, string> =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) < 2 ** bits, "a whole number in AMQP's range")
    .transform(Number);

/** AMQP allows no smaller frames. */
const frameSize = whole(32).refine((size) => size === 0 || size >= 4_096, "0 or at least 4096");

const filled = z.string().min(1, "filled in");

const tuningParameters = z
  .object({
    heartbeat: whole(16),
    frameMax: frameSize,
    // A bus checks its destinations on a second channel.
    channelMax: whole(16).refine((most) => most !== 1, "0 or at least 2"),
    maxFrameSize: frameSize,
    locale: filled,
  })
  .partial();

const tlsParameters = z
  .object({
    cacertfile: filled,
    certfile: filled,
    keyfile: filled,
    /** Of the key. */
    password: z.string(),
    verify: z.enum(["verify_peer", "verify_none"], "verify_peer or verify_none"),
    server_name_indication: filled,
    /** Means nothing to a client, but is in many URLs. */
    fail_if_no_peer_cert: z.string(),
  })
  .partial();

const schema = z.object({
  tuning: tuningParameters,
  tls: tlsParameters,
  connection_timeout: whole(31).optional(),
  auth_mechanism: z.array(z.enum(["plain", "amqplain", "external"], "plain, amqplain or external")),
});

/** RabbitMQ's spellings of amqplib's parameters. */
const SPELLINGS = new Map([
  ["frame_max", "frameMax"],
  ["channel_max", "channelMax"],
]);

const TLS_NAMES = Object.keys(tlsParameters.shape);
const NAMES = [...Object.keys(tuningParameters.shape), "connection_timeout", "auth_mechanism", ...TLS_NAMES];

/** Reads the parameters that RabbitMQ and amqplib document, or says what is wrong. It quotes no value. */
export function parseParameters(query: URLSearchParams, isSecure: boolean): UrlParameters | string {
  const given = Object.fromEntries([...query].map(([name, value]) => [SPELLINGS.get(name) ?? name, value]));
  const unknown = Object.keys(given).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) return `has the unknown parameter "${unknown}"; use ${NAMES.join(", ")}`;
  const forTls = TLS_NAMES.find((name) => name in given);
  if (forTls && !isSecure) return `has the parameter "${forTls}", which needs amqps://`;

  const auth_mechanism = query.getAll("auth_mechanism").map((name) => name.toLowerCase());
  const { data, error } = schema.safeParse({ ...given, tuning: given, tls: given, auth_mechanism });
  if (!data) {
    const { path, message } = error.issues[0]!;
    return `has a ${path.findLast((key) => typeof key === "string")} that is not ${message}`;
  }
  return {
    tuning: data.tuning,
    connectionTimeout: data.connection_timeout,
    mechanisms: auth_mechanism.length > 0 ? data.auth_mechanism : undefined,
    tls: forTls ? data.tls : undefined,
  };
}
