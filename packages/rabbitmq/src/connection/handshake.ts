import { readFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { connect, credentials, type ChannelModel } from "amqplib";
import type { RabbitMqCredentials, Settings } from "../rabbitmq-options.js";
import type { BrokerAddress } from "./broker-address.js";
import { codeOf, reasonOf } from "./broker-errors.js";
import { isAtLeast } from "./broker-version.js";
import type { AuthMechanism, UrlTls } from "./url-parameters.js";

const DEFAULT_HEARTBEAT_SECONDS = 15;

/** What amqplib asks for by default. */
const USUAL_FRAME_MAX = 131_072;

/** The smallest that RabbitMQ takes from 4.1. It answers a smaller one with three seconds of silence and a reset. */
const LEAST_FRAME_MAX = 8_192;

const TLS_FAILURE = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY|^ERR_O?SSL_/;

/** The class and method of `connection.close`. Its code and the length of its text follow. */
const CONNECTION_CLOSE = Buffer.from([0, 10, 0, 50]);

/** One try at one URL. */
export interface Handshake {
  readonly settings: Settings;
  readonly address: BrokerAddress;
  /** In place of the URL's. */
  readonly login: RabbitMqCredentials | undefined;
  /** What the broker lists the connection as. */
  readonly name: string;
  /** Destroys the socket. */
  readonly signal: AbortSignal;
}

/** Connects and signs in. It rejects with a `TransportError` whose message is a phrase that names the cause. */
export async function shakeHands(handshake: Handshake): Promise<ChannelModel> {
  const { settings, address } = handshake;
  const mechanisms = settings.authMechanism ? [settings.authMechanism] : (address.mechanisms ?? ["plain"]);
  for (const mechanism of mechanisms) {
    try {
      await checkFrameMax(handshake, mechanism);
      return await open(handshake, mechanism);
    } catch (error) {
      if (!reasonOf(error).startsWith("SASL mechanism")) throw await explain(handshake, mechanism, error);
    }
  }
  const names = mechanisms.join(" or ").toUpperCase();
  throw refusal(`it does not offer the login mechanism ${names}; see auth_mechanisms in rabbitmq.conf`);
}

/** `maxFrameSize` makes amqplib drop the connection over a larger frame, so the broker is asked to send none. */
function frameMaxOf({ tuning: { frameMax = USUAL_FRAME_MAX, maxFrameSize } }: BrokerAddress): number {
  return maxFrameSize ? Math.min(frameMax || Infinity, maxFrameSize) : frameMax;
}

/** Rejects if the URL asks for frames that are too small. To learn the broker's version, it connects without that wish. */
async function checkFrameMax(handshake: Handshake, mechanism: AuthMechanism): Promise<void> {
  const { address } = handshake;
  const frameMax = frameMaxOf(address);
  if (frameMax === 0 || frameMax >= LEAST_FRAME_MAX) return;
  const model = await open({ ...handshake, address: { ...address, tuning: {} } }, mechanism);
  const isTooSmall = isAtLeast(model, "4.1");
  await model.close();
  if (!isTooSmall) return;
  const setting = frameMax === address.tuning.frameMax ? "frameMax (frame_max)" : "maxFrameSize";
  throw refusal(
    `the URL's ${setting} is ${frameMax}, below the broker's minimum of ${LEAST_FRAME_MAX}. Raise it, or leave it out`,
  );
}

async function open(
  { settings, address, login, name, signal }: Handshake,
  mechanism: AuthMechanism,
  socketOptions: object = {},
): Promise<ChannelModel> {
  const { protocol, hostname, port, vhost, tuning } = address;
  const { username = address.username, password } = login ?? address;
  const heartbeat =
    settings.heartbeat === undefined
      ? (tuning.heartbeat ?? DEFAULT_HEARTBEAT_SECONDS)
      : Math.ceil(settings.heartbeat / 1000);
  const options = {
    ...(address.tls && (await tlsOptions(address.tls))),
    ...settings.tls,
    ...socketOptions,
    noDelay: true,
    signal,
    credentials: credentials[mechanism](username, password),
    clientProperties: { connection_name: name },
  };
  const target = {
    protocol,
    hostname,
    port,
    vhost: encodeURIComponent(vhost),
    ...tuning,
    frameMax: frameMaxOf(address),
    heartbeat,
  };
  // The channels report a loss, with this error as its cause.
  return (await connect(target, options)).on("error", () => {});
}

/** The files are read for each connection, so a renewed certificate needs no restart. */
async function tlsOptions(tls: UrlTls): Promise<object> {
  const read = async (parameter: "cacertfile" | "certfile" | "keyfile"): Promise<Buffer | undefined> => {
    const path = tls[parameter];
    if (path === undefined) return undefined;
    return readFile(path).catch((error: unknown) => {
      throw refusal(`the URL's ${parameter} cannot be read: ${reasonOf(error)}`);
    });
  };
  const cert = await read("certfile");
  return {
    ca: await read("cacertfile"),
    cert,
    // As with RabbitMQ's own client, one file may hold both.
    key: (await read("keyfile")) ?? cert,
    passphrase: tls.password,
    rejectUnauthorized: tls.verify !== "verify_none",
    ...(tls.server_name_indication === "disable"
      ? { checkServerIdentity: () => undefined }
      : { servername: tls.server_name_indication }),
  };
}

async function explain(
  handshake: Handshake,
  mechanism: AuthMechanism,
  error: unknown,
): Promise<TransportError> {
  if (error instanceof TransportError) return error;
  const { address, login } = handshake;
  const user =
    mechanism === "external" ? "the certificate's user" : `"${login?.username ?? address.username}"`;
  const reason = reasonOf(error);
  if (reason.startsWith("ACCESS_REFUSED")) {
    return refusal(
      mechanism === "external"
        ? "it refused the client certificate: there is none, or it names no user"
        : `it refused the user name or password of ${user}`,
    );
  }
  if (TLS_FAILURE.test(String(codeOf(error)))) return refusal(`TLS failed: ${reason}`);
  if (!reason.startsWith("Expected ConnectionOpenOk")) return new TransportError(reason);

  const words = await overhearRefusal(handshake, mechanism);
  if (/not found$|refused for user '[^']*'$/.test(words))
    return refusal(`the vhost "${address.vhost}" does not exist, or ${user} is not allowed to open it`);
  // What is left is a limit that others have filled, or a vhost that is down.
  return new TransportError(words, { permanent: words.includes("negotiated") });
}

/**
 * amqplib drops the broker's reason at the last step of the handshake, and offers no socket to read it from. So this
 * tries once more, with Node's `onread` between the socket and amqplib.
 */
async function overhearRefusal(handshake: Handshake, mechanism: AuthMechanism): Promise<string> {
  const chunks: Buffer[] = [];
  const onread = {
    buffer: Buffer.alloc(4_096),
    callback(this: Socket | undefined, length: number, buffer: Buffer): void {
      const chunk = Buffer.from(buffer.subarray(0, length));
      chunks.push(chunk);
      this?.push(chunk);
    },
  };
  await open(handshake, mechanism, { onread })
    .then((model) => model.close())
    .catch(() => {});
  const heard = Buffer.concat(chunks);
  const start = heard.lastIndexOf(CONNECTION_CLOSE);
  if (start < 0) return `it refused to open the vhost "${handshake.address.vhost}"`;
  return heard.toString("utf8", start + 7, start + 7 + (heard[start + 6] ?? 0));
}

function refusal(phrase: string): TransportError {
  return new TransportError(phrase, { permanent: true });
}
