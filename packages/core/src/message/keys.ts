import { z } from "zod";
import { parseOptions } from "../base/options.js";
import type { OutgoingMessage, RawMessage } from "../seam/messages.js";
import { identifier } from "./identifier.js";
import type { MessageType } from "./message-type.js";
import { HEADER, textHeader } from "./wire-headers.js";
import { synchronous } from "../base/synchronous.js";

const givenKey = z.object({ key: identifier });

/** Asks the type for the key of a payload. Throws if that is not one that every broker can carry. */
export function keyOfPayload({ type, key }: MessageType, payload: unknown): string | undefined {
  if (!key) return undefined;
  const value = synchronous("a type's key", key(payload as never));
  // The schema takes far longer, and is there for the unusual key and the error.
  if (typeof value === "string" && /^[ -~]{1,128}$/.test(value)) return value;
  return parseOptions(`key of "${type}"`, givenKey, { key: value }).key;
}

/** The key that the producer gave. The broker's own wins, since that is what it keeps in order. */
export function keyOfMessage(message: RawMessage): string | undefined {
  return message.key || textHeader(message, HEADER.key) || undefined;
}

/** Equal for messages that must reach the broker in order. Outbox rows keep it, so the form must not change. */
export function laneOf(
  message: Pick<OutgoingMessage, "route" | "destination" | "key" | "topic">,
): string | undefined {
  const { route, destination, key, topic = destination } = message;
  return key === undefined ? undefined : `${route} ${route === "publish" ? topic : destination} ${key}`;
}

/** A delayed message takes its place when it is due. */
export function laneOfUndelayed(message: OutgoingMessage): string | undefined {
  return message.delay > 0 ? undefined : laneOf(message);
}
