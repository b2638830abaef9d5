import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import { isBuiltInJson } from "./codecs.js";
import { copyContainers, isContainedIn } from "./containers.js";
import { sift, type Validated } from "./ignored-fields/sift.js";
import { describeIssues, type MessageType } from "./message-type.js";
import { validateDecoded } from "./parse-json.js";
import { awaited, runSteps, type Steps } from "./steps.js";
import { survivesJson } from "./survives-json.js";
import { validate } from "./validate.js";
import { isThenable } from "../base/synchronous.js";

type Result = StandardSchemaV1.Result<unknown>;

/** The body to come, once an asynchronous schema has answered. Meanwhile about `bytes` are held for it. */
export type LaterBody = Promise<Buffer> & { readonly bytes?: number };

const MAX_FIELDS_NAMED = 10;

/**
 * Validates a payload and gives its body: the schema's input, without the fields that the schema ignores. It throws
 * or rejects if the payload may not go, and gives a promise only for an asynchronous schema. The caller may change the
 * payload once this has returned.
 */
export function encodePayload(type: MessageType, payload: unknown): Buffer | LaterBody {
  const result = validate(type.schema, payload);
  if (isThenable(result)) return encodeLater(type, payload, result);
  const validated = { input: payload, output: outputOf(type, result) };
  const isWhole = isContainedIn(payload, validated.output);
  if (!isBuiltInJson(type.codec))
    return isWhole ? encode(type, payload) : runSteps(withoutIgnored(type, validated));

  let body: Buffer;
  try {
    body = encode(type, payload);
  } catch (error) {
    if (isWhole) throw error;
    // What JSON cannot hold, such as an entity's way back to its parent, may be in a field that is not sent.
    const sifted = runSteps(withoutIgnored(type, validated));
    const check = (smaller: Buffer): Buffer | Promise<Buffer> => runSteps(asReceived(type, smaller));
    return isThenable(sifted) ? sifted.then(check) : check(sifted);
  }
  if (!survivesJson(payload)) return runSteps(asReceived(type, body));
  return isWhole ? body : runSteps(withoutIgnored(type, validated, body));
}

/** All that is needed of the payload is taken before the schema answers. */
function encodeLater(type: MessageType, payload: unknown, pending: Promise<Result>): LaterBody {
  const answer = Promise.resolve(pending);
  // If the codec throws, nothing else waits for the answer.
  answer.catch(() => {});
  const body = encode(type, payload);
  const isChangedByJson = isBuiltInJson(type.codec) && !survivesJson(payload);
  const input = isChangedByJson ? undefined : copyContainers(payload);
  const later = answer.then((result) => {
    const validated = { input, output: outputOf(type, result) };
    return runSteps(isChangedByJson ? asReceived(type, body) : withoutIgnored(type, validated, body));
  });
  return Object.assign(later, { bytes: body.length });
}

/** Consumers validate what they parse, in which a `Date` has become a string, and `toJSON` has had its say. */
function* asReceived(type: MessageType, body: Buffer): Steps<Buffer> {
  const input = type.codec.decode(body, undefined);
  const result = validateDecoded(type.schema, input);
  const output = outputOf(type, yield* awaited(result), "once it has been through JSON, ");
  return yield* withoutIgnored(type, { input, output }, body);
}

/** `body` is that of the whole input, if it has been encoded already. */
function* withoutIgnored(type: MessageType, validated: Validated, body?: Buffer): Steps<Buffer> {
  const { value, unsure } = yield* sift(type.schema, validated);
  if (unsure.length === 0) return body && value === validated.input ? body : encode(type, value);
  const names = unsure.slice(0, MAX_FIELDS_NAMED).map((path) => z.core.toDotPath(path));
  if (unsure.length > names.length) names.push(`and ${unsure.length - names.length} more`);
  throw new TypeError(
    `the schema of "${type.type}" transforms the payload in a way that hides whether it uses these fields: ` +
      `${names.join(", ")}. Leave them out, or give each a type in the schema`,
  );
}

function encode({ codec }: MessageType, payload: unknown): Buffer {
  const bytes = codec.encode(payload);
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
}

function outputOf({ type }: MessageType, result: Result, when = ""): unknown {
  if (result.issues) throw new TypeError(when + describeIssues(type, result.issues));
  return result.value;
}
