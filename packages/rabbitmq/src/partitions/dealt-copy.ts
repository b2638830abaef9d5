import { deserialize, serialize } from "node:v8";
import type { Message, MessageProperties } from "amqplib";
import type { WireProperties } from "../connection/amqplib-internals.js";
import { isShort, tableProblem } from "../limits.js";
import { widenIntegers } from "../send/widen-integers.js";

const ROUTING_KEY = "ackord-dealt-routing-key";
/** A partition must not let the message jump ahead. */
const PRIORITY = "ackord-dealt-priority";
/** An earlier dealer may have made a copy too. */
const REDELIVERED = "ackord-dealt-redelivered";
/** The properties could not be written as such, and take this many bytes at the start of the body. */
const WRAPPED = "ackord-dealt-wrapped";

export const DEALT_HEADERS: readonly string[] = [ROUTING_KEY, PRIORITY, REDELIVERED, WRAPPED];

/** These would reroute or miscount the copy, or make its partition check its delay again. */
const LEFT_BEHIND = /^(CC|BCC|x-(delivery|acquired)-count|x-((first|last)-)?death(-\w+)?|ackord-dealt-.*)$/;

/** A message on its way to its partition, with its properties as amqplib writes them to the wire. */
export interface DealtCopy {
  readonly body: Buffer;
  readonly properties: WireProperties;
}

/** Copies any message at all, since none may be skipped. `headerRoom` is what a frame can hold, in bytes. */
export function dealtCopy({ content, fields, properties }: Message, headerRoom: number): DealtCopy {
  // The broker refuses the id of another user.
  const { headers: all = {}, priority, userId: _, ...kept } = properties;
  const theirs = Object.fromEntries(Object.entries(all).filter(([name]) => !LEFT_BEHIND.test(name)));
  const ours = {
    [ROUTING_KEY]: fields.routingKey,
    [PRIORITY]: priority,
    [REDELIVERED]: fields.redelivered || undefined,
  };
  const headers = Object.assign(widenIntegers(theirs), ours);
  const always = { mandatory: true, deliveryMode: 2 };
  // Text that was not UTF-8 grows when it is decoded.
  const fits = Object.values(kept).every((value) => typeof value !== "string" || isShort(value));
  if (fits && tableProblem(headers, headerRoom) === undefined)
    return { body: content, properties: Object.assign(kept, always, { headers }) };

  const wrapping = serialize({ ...kept, headers: theirs });
  return {
    body: Buffer.concat([wrapping, content]),
    properties: { ...always, headers: { ...ours, [WRAPPED]: wrapping.length } },
  };
}

/** Makes a dealt copy look as the message did when it reached its endpoint's queue. Any other is left as it is. */
export function restoreDealt(message: Message): void {
  const { headers } = message.properties;
  if (typeof headers?.[ROUTING_KEY] !== "string") return;
  message.fields.routingKey = headers[ROUTING_KEY];
  message.fields.redelivered ||= headers[REDELIVERED] === true;
  if (typeof headers[WRAPPED] === "number") unwrap(message, headers[WRAPPED]);
  if (typeof headers[PRIORITY] === "number") message.properties.priority = headers[PRIORITY] & 0xff;
}

function unwrap(message: Message, length: number): void {
  try {
    const inner = deserialize(message.content.subarray(0, length)) as MessageProperties;
    const headers = { ...inner.headers, ...message.properties.headers, [WRAPPED]: undefined };
    message.properties = { ...inner, headers };
    message.content = message.content.subarray(length);
  } catch {
    // No dealer wrote it. Core parks it as it is, as a message that cannot be read.
  }
}
