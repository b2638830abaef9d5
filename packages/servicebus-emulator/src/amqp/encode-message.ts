import { Annotation } from "../broker/content.js";
import type { StoredMessage } from "../broker/stored-message.js";
import { composite, createWriter, described, encode, symbolMap, types, type Value } from "../wire/codec.js";
import { Section } from "../wire/split-sections.js";

const STATES = { active: 0, deferred: 1, scheduled: 2 } as const;
const MAX_UINT = 2 ** 32 - 1;
const START_OF_ANNOTATIONS = Buffer.from([0x00, 0x53, Section.annotations, 0xd1]);
const KEYS = Object.fromEntries(
  Object.entries(Annotation).map(([name, key]) => [name, encode(types.wrap_symbol(key))]),
) as Record<keyof typeof Annotation, Buffer>;

/** What depends on how a message is handed out. */
interface Circumstances {
  readonly state?: StoredMessage["state"];
  readonly lockedUntil?: number;
  /** For a message in a management reply, which has no delivery tag to carry its token. */
  readonly lockToken?: Value;
}

/** The message as a receiver gets it: the broker's header and annotations, then the sender's own bytes. */
export function encodeMessage(
  message: StoredMessage,
  { state = message.state, lockedUntil, lockToken }: Circumstances = {},
): Buffer {
  const { content, timeToLive, enqueueSequenceNumber, deadLetterSource } = message;
  const writer = createWriter(content.size + 256);
  writer.write(
    composite(Section.header, [
      types.wrap_boolean(content.durable),
      content.priority === undefined ? undefined : types.wrap_ubyte(content.priority),
      timeToLive <= MAX_UINT ? types.wrap_uint(timeToLive) : undefined,
      content.firstAcquirer === undefined ? undefined : types.wrap_boolean(content.firstAcquirer),
      types.wrap_uint(message.deliveryCount),
    ]),
  );

  if (lockToken) {
    writer.write(described(Section.deliveryAnnotations, symbolMap({ "x-opt-lock-token": lockToken })));
  }

  // The map is written by hand, because the sender's entries are already encoded.
  writer.write_bytes(START_OF_ANNOTATIONS);
  const sizeAt = writer.position;
  writer.write_uint(0, 4);
  writer.write_uint(0, 4);
  writer.write_bytes(content.annotations);
  let items = content.annotationItems;
  const annotate = (key: Buffer, value: Value): void => {
    writer.write_bytes(key);
    writer.write(value);
    items += 2;
  };
  annotate(KEYS.sequenceNumber, types.wrap_long(message.sequenceNumber));
  annotate(KEYS.enqueuedTime, types.wrap_timestamp(message.enqueuedAt));
  annotate(KEYS.state, types.wrap_int(STATES[state]));
  if (lockedUntil !== undefined) annotate(KEYS.lockedUntil, types.wrap_timestamp(lockedUntil));
  if (enqueueSequenceNumber) annotate(KEYS.enqueueSequenceNumber, types.wrap_long(enqueueSequenceNumber));
  if (deadLetterSource) annotate(KEYS.deadLetterSource, types.wrap_string(deadLetterSource));
  writer.buffer.writeUInt32BE(writer.position - sizeAt - 4, sizeAt);
  writer.buffer.writeUInt32BE(items, sizeAt + 4);

  writer.write_bytes(content.properties);
  writer.write_bytes(content.applicationProperties);
  writer.write_bytes(content.body);
  return writer.toBuffer();
}
