import type { RawMessage } from "@ackord/core/adapter";

/** RabbitMQ gives this type to a message from an AMQP 1.0 producer whose body it has left in that encoding. */
export const AMQP_1_TYPE = "amqp-1.0";

/** The descriptors of a value section, a data section and a footer. */
const VALUE = 0x00_53_77;
const DATA = 0x00_53_75;
const FOOTER = 0x00_53_78;

/** By constructor, the bytes that give the length of a binary, a string or a symbol. */
const LENGTH_BYTES = new Map(
  [0xa0, 0xa1, 0xa3].flatMap(
    (short) =>
      [
        [short, 1],
        [short + 0x10, 4],
      ] as const,
  ),
);

/** Unwraps a body that is one string or binary. Any other is left as it is, and its encoding is named. */
export function readAmqp1Body(body: Buffer): Partial<RawMessage> {
  const section = (at: number): number | undefined =>
    body.length > at + 3 ? body.readUIntBE(at, 3) : undefined;
  const width = LENGTH_BYTES.get(body[3] ?? 0);
  if ((section(0) === VALUE || section(0) === DATA) && width && body.length >= 4 + width) {
    const end = 4 + width + body.readUIntBE(4, width);
    if (end === body.length || section(end) === FOOTER)
      return { body: body.subarray(4 + width, end), type: undefined };
  }
  return { contentEncoding: AMQP_1_TYPE };
}
