import rhea from "rhea";
import { BrokerError } from "../broker-error.js";
import { endOfValue } from "./end-of-value.js";

/** An AMQP value that still knows its type. Lists and maps hold an array of these. */
export interface Value {
  readonly value: unknown;
  readonly type?: { readonly name: string };
  readonly descriptor?: Value;
}

/** The fields of an AMQP list, such as a performative. Trailing ones may be missing. */
export type Fields = readonly (Value | undefined)[];

export interface Writer {
  readonly buffer: Buffer;
  position: number;
  write(value: Value): void;
  write_bytes(bytes: Buffer): void;
  write_uint(value: number, width: 1 | 2 | 4): void;
  toBuffer(): Buffer;
}

/** rhea's type system, with the parts that its declarations leave out. */
export const types = rhea.types as typeof rhea.types & {
  Reader: new (bytes: Buffer) => { position: number; read(): Value };
  Writer: new (bytes: Buffer) => Writer;
  List32(items: Fields): Value;
  Map32(keysAndValues: Fields): Value;
};

export function decode(bytes: Buffer, start = 0): { readonly value: Value; readonly end: number } {
  const end = endOfValue(bytes, start);
  const reader = new types.Reader(bytes);
  reader.position = start;
  return { value: reader.read(), end };
}

export function createWriter(expectedSize = 256): Writer {
  return new types.Writer(Buffer.allocUnsafe(expectedSize));
}

export function encode(...values: Value[]): Buffer {
  const writer = createWriter();
  for (const value of values) writer.write(value);
  return writer.toBuffer();
}

export function described(code: number, value: Value): Value {
  return types.described(types.wrap_ulong(code), value) as Value;
}

export function composite(code: number, fields: Fields): Value {
  return described(code, types.List32(fields));
}

export function symbolMap(entries: Readonly<Record<string, Value>>): Value {
  return types.Map32(Object.entries(entries).flatMap(([key, value]) => [types.wrap_symbol(key), value]));
}

export function errorValue({ condition, message }: BrokerError): Value {
  return composite(0x1d, [types.wrap_symbol(condition), types.wrap_string(message)]);
}

export function fieldsOf(list: Value | undefined): Fields {
  return Array.isArray(list?.value) ? (list.value as Fields) : [];
}

export function entriesOf(map: Value | undefined): Map<string, Value> {
  const items = fieldsOf(map);
  const entries = new Map<string, Value>();
  for (let index = 0; index + 1 < items.length; index += 2) {
    entries.set(String(items[index]!.value), items[index + 1]!);
  }
  return entries;
}

export function textOf(field: Value | undefined): string | undefined {
  return typeof field?.value === "string" ? field.value : undefined;
}

/** Also reads a timestamp, as milliseconds. */
export function numberOf(field: Value | undefined): number | undefined {
  const value = field?.value instanceof Date ? field.value.getTime() : field?.value;
  return Number.isFinite(value) ? (value as number) : undefined;
}

export function requireNumber(field: Value | undefined, name: string): number {
  const value = numberOf(field);
  if (value === undefined || !Number.isInteger(value) || value < 0) {
    throw new BrokerError("malformed", `The field '${name}' must be a whole number.`);
  }
  return value;
}

/** AMQP has two encodings of a boolean, and rhea reads one of them as a number. */
export function flagOf(field: Value | undefined): boolean {
  return Boolean(field?.value);
}
