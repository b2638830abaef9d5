import {
  type CodecName,
  defineMessage,
  PublishError,
  type PublishResult,
  TransportError,
} from "@ackord/core";
import { duration, parseOptions, positiveDuration } from "@ackord/core/internal";
import { ANY_PAYLOAD, CODECS } from "../body-codecs.js";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { withBus } from "../broker/with-bus.js";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { exitCodeOf } from "../explain-failure.js";
import { printLine } from "../terminal/output.js";
import { readBody } from "./read-body.js";
import { loadApplication } from "../topology/load-application.js";

interface SendArguments {
  /** `undefined` for a publish. */
  readonly endpoint: string | undefined;
  readonly type: string;
  readonly file: string | undefined;
}

interface SendFlags extends BrokerFlags {
  readonly id?: string;
  readonly sendId?: string;
  readonly correlationId?: string;
  readonly header?: readonly string[];
  readonly delay?: string;
  readonly mandatory?: boolean;
  readonly codec: CodecName;
  readonly contentType?: string;
  readonly module?: string;
  readonly timeout: string;
  readonly topology: "create" | "existing";
  readonly json?: boolean;
}

export async function sendMessage(args: SendArguments, flags: SendFlags): Promise<void> {
  const { id, sendId } = await deliver(args, flags).catch((error: unknown) => fail(error, flags));
  const what =
    args.endpoint === undefined ? `Published ${args.type}` : `Sent ${args.type} to ${args.endpoint}`;
  const ids = id === sendId ? `id ${id}` : `id ${id}, send id ${sendId}`;
  await printLine(flags.json ? JSON.stringify({ outcome: "confirmed", id, sendId }) : `${what} (${ids})`);
}

async function deliver({ endpoint, type, file }: SendArguments, flags: SendFlags): Promise<PublishResult> {
  const { id, sendId, correlationId, mandatory, contentType = CODECS[flags.codec].contentType } = flags;
  const codec = { ...CODECS.bytes, contentType };
  const clear = defineMessage(type, ANY_PAYLOAD, { codec });
  const headers = flags.header && toHeaders(flags.header);
  const delay = parseOptions("--delay", duration.optional(), flags.delay);
  const timeout = parseOptions("--timeout", positiveDuration, flags.timeout);
  const body = await readBody(file, flags.codec, contentType);
  return withBus(flags, flags.topology, async (bus, signal) => {
    const message = { ...clear, encrypted: await isEncrypted(type, flags) };
    const options = { id, sendId, correlationId, headers, delay, mandatory, timeout, signal };
    return endpoint === undefined
      ? bus.publish(message, body, options)
      : bus.send(endpoint, message, body, options);
  });
}

async function isEncrypted(type: string, { module }: SendFlags): Promise<boolean> {
  if (module === undefined) return false;
  const { endpoints, publishes } = await loadApplication(module);
  const known = [...publishes, ...endpoints.flatMap(({ messages }) => messages)];
  return known.some((each) => each.type === type && each.encrypted);
}

function toHeaders(pairs: readonly string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, value = ""] = /^([^\s=]+)=(.*)$/s.exec(pair) ?? [];
    // A header may hold a token, so the error does not quote it.
    if (name === undefined)
      throw usageError("A --header must have the form name=value, with no space in the name");
    if (headers.has(name)) throw usageError(`The header "${name}" is given twice`);
    headers.set(name, value);
  }
  return Object.fromEntries(headers);
}

async function fail(thrown: unknown, { json, sendId }: SendFlags): Promise<never> {
  // Only connecting throws a TransportError, and that comes before the publish.
  const error =
    thrown instanceof TransportError
      ? new PublishError({
          outcome: "not-sent",
          reason: thrown.message,
          retryable: false,
          sendId,
          context: 0,
        })
      : thrown;
  if (!(error instanceof PublishError)) throw error;
  // A closed pipe must not take the place of this failure.
  if (json) await printLine(JSON.stringify({ outcome: error.outcome, sendId: error.sendId })).catch(() => {});
  if (error.outcome !== "unknown") throw new CommandError(error.message, exitCodeOf(error.cause));
  const advice = `The broker may have the message. To retry safely, add --send-id ${error.sendId}`;
  throw new CommandError(`${error.message}. ${advice}`, EXIT.unknownOutcome);
}
