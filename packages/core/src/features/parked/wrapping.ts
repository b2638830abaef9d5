import { isWrapped, keyIdOf, labelsOf } from "../../message/wrapping.js";
import type { RawMessage } from "../../seam/messages.js";
import { referenceOf } from "../bodies/reference.js";

/** What a parked message says of a payload that is encrypted, or in a body store, or both. */
export interface Wrapping {
  /** The key that it is encrypted with. */
  readonly keyId?: string;
  /** Where it is in the body store, and its bytes there. */
  readonly stored?: { readonly key: string; readonly size: number };
  /** The payload's own. */
  readonly contentType: string;
  /** Of its type's schema. */
  readonly version: string;
}

export function wrappingOf(message: RawMessage): Wrapping | undefined {
  if (!isWrapped(message)) return undefined;
  const [keyId, reference] = [keyIdOf(message), referenceOf(message)];
  const stored = reference && { key: reference.key, size: reference.size };
  return { ...(keyId !== undefined && { keyId }), ...(stored && { stored }), ...labelsOf(message) };
}
