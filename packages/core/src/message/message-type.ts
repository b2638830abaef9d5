import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { ConfigurationError } from "../base/errors.js";
import type { WritableFormat } from "./format.js";
import { assertNoProblem, topicNameProblem, typeNameProblem } from "../base/names.js";
import { callback, objectWith, parseOptions } from "../base/options.js";
import { type Codec, type CodecName, CODECS, isolated } from "./codecs.js";
import { type Upcasts, upcastsFitVersion, versionOptions } from "./versions.js";
import { assertNames, formerlyOption, namesOf } from "./former-names.js";

/** A kind of message. Publishers pass an `Input`, which goes on the wire, and handlers get an `Output`. */
export interface MessageType<Input = unknown, Output = Input> {
  /** The type's name. */
  readonly type: string;
  /** Checks the payload when it is sent, and again when it is received. */
  readonly schema: StandardSchemaV1<Input, Output>;
  /** Turns the payload into the body and back. */
  readonly codec: Codec;
  /** The version that `schema` describes. Missing counts as 1. */
  readonly version?: number;
  /** Brings the payloads of earlier versions up to date. */
  readonly upcast?: Upcasts;
  /** The envelope that it is sent in, if any. */
  readonly format?: WritableFormat | undefined;
  /** Gives the key of an `Input`. */
  readonly key?: (payload: never) => unknown;
  /** The topic that it shares with other types. */
  readonly topic?: string;
  /** Whether its payloads are encrypted. */
  readonly encrypted?: boolean | "accept-clear";
  /** Its earlier names, the oldest first. */
  readonly formerly?: readonly string[];
  /** The name that its messages carry, if that is not its first. */
  readonly sendAs?: string;
}

/** Options for {@link defineMessage}. */
export interface MessageOptions<Input = unknown> {
  /** Default `"json"`. */
  readonly codec?: CodecName | Codec;
  /** Raise it when a consumer with the old schema would refuse or misread the new payload. Default 1. */
  readonly version?: number;
  /** For each earlier version that may still arrive, the step to the next. Default none. */
  readonly upcast?: Upcasts;
  /** Sends it in another library's envelope, such as `asCloudEvent({ source })`. Default none. */
  readonly format?: WritableFormat;
  /** What an ordered endpoint orders by, such as an account's id: 1 to 128 characters. Default none. */
  readonly key?: (payload: Input) => string;
  /** A key's order holds among the publishes of one topic. It is named as a type is. Default the type's own name. */
  readonly topic?: string;
  /**
   * Encrypts its payloads with the bus's `keys`, and parks a message of it that comes as clear text. `"accept-clear"`
   * encrypts too, and still takes clear text, for a type that is already in use. Default false.
   */
  readonly encrypted?: boolean | "accept-clear";
  /** Its earlier names, the oldest first. A message under any of its names is the same message. Default none. */
  readonly formerly?: readonly string[];
  /** Which of its names its messages carry. Change it once every consumer knows that name. Default the oldest. */
  readonly sendAs?: string;
}

const messageOptions = z
  .strictObject({
    codec: z
      .union(
        [
          z.enum(["json", "text", "bytes"]).transform((name) => CODECS[name]),
          objectWith<Codec>("encode", "decode")
            .refine((codec) => typeof codec.contentType === "string")
            .transform(isolated),
        ],
        'must be "json", "text", "bytes", or an object with contentType, encode and decode',
      )
      .default(CODECS.json),
    format: objectWith<WritableFormat>("read", "write").optional(),
    ...versionOptions,
    key: callback<NonNullable<MessageType["key"]>>().exactOptional(),
    topic: z.string().exactOptional(),
    encrypted: z
      .literal([true, false, "accept-clear"], 'must be true, false or "accept-clear"')
      .exactOptional(),
    formerly: formerlyOption.exactOptional(),
    sendAs: z.string().exactOptional(),
  })
  .check(upcastsFitVersion);

/**
 * Defines a kind of message.
 *
 * @param type - Up to 190 letters, digits, `.`, `-` and `_`.
 * @param schema - Any Standard Schema, such as one from zod, Valibot or ArkType.
 */
export function defineMessage<Input, Output>(
  type: string,
  schema: StandardSchemaV1<Input, Output>,
  options: MessageOptions<NoInfer<Input>> = {},
): MessageType<Input, Output> {
  assertNoProblem(typeNameProblem(type));
  if (typeof schema?.["~standard"]?.validate !== "function") {
    throw new ConfigurationError(`The schema of "${type}" is not a Standard Schema`);
  }
  const settings = parseOptions(`options for "${type}"`, messageOptions, options);
  if (settings.topic !== undefined) assertNoProblem(topicNameProblem(settings.topic));
  const names = namesOf({ type, ...settings });
  assertNames(names, typeNameProblem);
  if (!names.includes(settings.sendAs ?? type))
    throw new ConfigurationError(`The sendAs of "${type}" must be its name, or one in its formerly`);
  return Object.freeze({ type, schema, ...settings });
}

export function isMessageType(value: unknown): value is MessageType {
  const candidate = value as Partial<MessageType> | null | undefined;
  return (
    typeof candidate?.type === "string" && candidate.schema !== undefined && candidate.codec !== undefined
  );
}

const MAX_ISSUES_SHOWN = 5;

/** Names the fields that a payload got wrong. */
export function describeIssues(type: string, issues: readonly StandardSchemaV1.Issue[]): string {
  return `the payload does not fit the schema of "${type}" (${listIssues(issues)})`;
}

export function listIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  const shown = issues
    .slice(0, MAX_ISSUES_SHOWN)
    .map(({ path, message }) => (path?.length ? `${z.core.toDotPath(path)}: ${message}` : message));
  if (issues.length > shown.length) shown.push(`and ${issues.length - shown.length} more`);
  return shown.join("; ");
}
