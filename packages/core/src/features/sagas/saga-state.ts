import { toError } from "../../base/errors.js";
import { assertShallow } from "../../message/json-depth.js";
import { sift, type Validated } from "../../message/ignored-fields/sift.js";
import { listIssues } from "../../message/message-type.js";
import { parseJson, validateDecoded } from "../../message/parse-json.js";
import { runSteps } from "../../message/steps.js";
import { stringifyJson } from "../../message/stringify-json.js";
import { upcastFrom } from "../../message/versions.js";
import { EarlyMessageError, UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { SagaRecord } from "../../seam/sagas.js";
import { asciiJson, toAscii } from "../transactions/ascii-json.js";
import type { SagaDefinition } from "./saga-definition.js";
import { UnknownFields } from "./unknown-fields.js";
import { synchronous } from "../../base/synchronous.js";
import type { KeptMessage } from "./timeout-timer.js";

const MAX_STATE_BYTES = 2 ** 20;

/** A timeout that is set. Stored rows depend on this form. */
export interface Timeout {
  /** That of the one message that counts. Release 0.2 left its messages on the broker, where none can be taken back. */
  readonly sendId: string;
  readonly due: number;
  /** The message, for an operator to send again if it is lost. Missing if it is large, or from release 0.2. */
  readonly kept?: KeptMessage | undefined;
}

/** By type. */
export type Timeouts = Map<string, Timeout>;

export function readTimeouts(record: SagaRecord | undefined): Timeouts {
  return new Map(record ? Object.entries(JSON.parse(record.timeouts) as object) : []);
}

export function writeTimeouts(timeouts: Timeouts): string {
  return asciiJson(Object.fromEntries(timeouts));
}

/** A state that shares nothing with any other. With no record it is the initial one. */
export async function loadState(
  saga: SagaDefinition,
  key: string,
  record: SagaRecord | undefined,
): Promise<unknown> {
  return (await readState(saga, key, record)).output;
}

/** A state for a handler to change, and what must be saved with it. */
export interface OpenState {
  readonly state: unknown;
  readonly unknownFields: UnknownFields | undefined;
}

/** Like {@link loadState}, for a step. */
export async function openState(
  saga: SagaDefinition,
  key: string,
  record: SagaRecord | undefined,
): Promise<OpenState> {
  const read = await readState(saga, key, record);
  return { state: read.output, unknownFields: record && (await UnknownFields.of(saga.state, read)) };
}

/** It checks what the next step will read, in which a `Date` has become a string, and a `Map` an empty object. */
export async function serializeState(
  saga: SagaDefinition,
  key: string,
  { state, unknownFields }: OpenState,
): Promise<string> {
  const subject = subjectOf(saga, key);
  const json = toJson(state, subject);
  const checked = await validated(saga, parseJson(json), `As JSON, the new ${subject}`);
  // A field that this handler added and its schema ignores would pass for a newer process's, and be kept for ever.
  const { value: own } = await runSteps(sift(saga.state, checked));
  const whole = unknownFields ? await unknownFields.addTo(own, state, checked) : own;
  return whole === checked.input ? json : toJson(whole, subject);
}

async function readState(
  saga: SagaDefinition,
  key: string,
  record: SagaRecord | undefined,
): Promise<Validated> {
  const subject = subjectOf(saga, key);
  if (!record)
    return validated(
      saga,
      parseJson(toJson(synchronous("initial", saga.initial(key)), subject)),
      `The initial ${subject}`,
    );
  if (record.version > saga.version) {
    const problem = `The stored ${subject} is version ${record.version}, and this process knows up to version ${saga.version}`;
    throw new EarlyMessageError("UnknownVersionError", problem);
  }
  let value: unknown;
  try {
    value = upcastFrom(record.version, parseJson(record.state), saga);
  } catch (cause) {
    const problem = `The stored ${subject} cannot be read: ${toError(cause).message}`;
    throw new UnreadableMessageError("SagaStateError", problem, cause);
  }
  return validated(saga, value, `The stored ${subject}`);
}

export function toJson(state: unknown, subject: string): string {
  try {
    const text = stringifyJson(state);
    if (text === undefined) throw new TypeError(`it is of type ${typeof state}`);
    const bytes = Buffer.byteLength(text);
    if (bytes > MAX_STATE_BYTES)
      throw new RangeError(`it has ${bytes} bytes, and the limit is ${MAX_STATE_BYTES}`);
    assertShallow(text);
    return toAscii(text);
  } catch (cause) {
    const problem = `The ${subject} cannot be saved: ${toError(cause).message}`;
    throw new UnreadableMessageError("SagaStateError", problem, cause);
  }
}

async function validated({ state }: SagaDefinition, input: unknown, subject: string): Promise<Validated> {
  const result = await validateDecoded(state, input);
  if (!result.issues) return { input, output: result.value };
  throw new UnreadableMessageError(
    "SagaStateError",
    `${subject} does not fit its schema (${listIssues(result.issues)})`,
  );
}

function subjectOf({ name }: SagaDefinition, key: string): string {
  return `state of saga "${name}" for ${JSON.stringify(key)}`;
}
