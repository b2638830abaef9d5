import type { Format } from "../../message/format.js";

/**
 * .NET's older Service Bus client wraps every body with its DataContract serializer, as binary XML ([MC-NBFX]).
 * That is an element, with this namespace, around records of text.
 */
const STRING_ELEMENT = Buffer.from("@\x06string\x083http://schemas.microsoft.com/2003/10/Serialization/");
const ELEMENT = 0x40;
const NAMESPACE = 0x08;
const END_ELEMENT = 0x01;

/** By record type: the bytes of its length, and its charset. The type after each one also ends the element. */
const TEXT_RECORDS: Readonly<Record<number, readonly [number, string]>> = {
  0x98: [1, "utf-8"],
  0x9a: [2, "utf-8"],
  0x9c: [4, "utf-8"],
  0xb6: [1, "utf-16le"],
  0xb8: [2, "utf-16le"],
  0xba: [4, "utf-16le"],
};
const CONSTANT_RECORDS: Readonly<Record<number, string>> = {
  0x80: "0",
  0x82: "1",
  0x84: "false",
  0x86: "true",
  0xa8: "",
};

/** Reads a string that .NET's older Service Bus client sent as binary XML. The type's codec gets the string. */
export function dataContract(): Format {
  return {
    name: ".NET DataContract",
    read({ body }) {
      if (body[0] !== ELEMENT || !isDataContract(body)) return undefined;
      const text = body.subarray(0, STRING_ELEMENT.length).equals(STRING_ELEMENT)
        ? readText(body)
        : undefined;
      if (text === undefined) throw new TypeError("of its binary XML, only a whole string can be read");
      return { body: Buffer.from(text), contentType: "text/plain; charset=utf-8" };
    },
  };
}

/** An element's name is followed by its namespace, whose record type is a control character that no text has. */
function isDataContract(body: Buffer): boolean {
  const at = 2 + (body[1] ?? 0);
  return body[at] === NAMESPACE && body.subarray(at, at + 20).includes("http://schemas.");
}

function readText(body: Buffer): string | undefined {
  let text = "";
  for (let at = STRING_ELEMENT.length; at < body.length;) {
    const type = body.readUInt8(at++);
    const [width, charset] = TEXT_RECORDS[type & ~1] ?? [];
    if (width !== undefined && at + width <= body.length) {
      const start = at + width;
      at = start + body.readUIntLE(at, width);
      if (at > body.length) return undefined;
      text += new TextDecoder(charset, { fatal: true }).decode(body.subarray(start, at));
    } else if (type !== END_ELEMENT) {
      const constant = CONSTANT_RECORDS[type & ~1];
      if (constant === undefined) return undefined;
      text += constant;
    }
    if (type & 1) return at === body.length ? text : undefined;
  }
  return undefined;
}
