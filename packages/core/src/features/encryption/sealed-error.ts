import { cut } from "../../base/cut.js";
import { type FailedError, readCauses, writeCauses } from "../../message/causes.js";
import { type Key, seal, unseal } from "./cipher.js";

const MESSAGE = "The error's text is encrypted";
const PREFIX = "encrypted:";
const CONTEXT = ["ackord error"];
/** In base64, this fits the 6,000 bytes that a parked copy has for a stack. */
const MAX_BYTES = 4_400;

/** Stands for an error that may quote a payload. It keeps the name, and has the rest encrypted in place of a stack. */
export function sealError(error: Error, key: Key): Error {
  // It is written as a cause, and a cause's `code` would be put before its message.
  const { errors } = error as Partial<AggregateError>;
  const cause = { name: error.name, message: error.message, stack: error.stack, cause: error.cause, errors };
  const json = writeCauses(new Error("", { cause }), MAX_BYTES) ?? "{}";
  const stack = PREFIX + seal(key, CONTEXT, Buffer.from(json)).toString("base64");
  const name = /^\w+$/.test(error.name) ? cut(error.name, 100) : "Error";
  return Object.assign(new Error(MESSAGE), { name, stack });
}

/** Gives any other error as it is. */
export function unsealError(error: FailedError, key: Key): FailedError {
  if (!isSealed(error)) return error;
  const json = unseal(key, CONTEXT, Buffer.from(error.stack?.slice(PREFIX.length) ?? "", "base64"));
  return readCauses(json?.toString()).cause ?? error;
}

function isSealed({ message, stack }: FailedError): boolean {
  return message === MESSAGE && stack?.startsWith(PREFIX) === true;
}
