import { z } from "zod";

/** The most bytes in an AMQP name, routing key, header name or text property. */
export const SHORT_STRING = 255;

/** amqplib encodes a table into a buffer of this size. */
export const LARGEST_TABLE = 65_536;

/** RabbitMQ 4 closes the channel of a larger body, unless it is configured otherwise. */
export const maxMessageSize: z.ZodType<number, number | undefined> = z
  .int()
  .positive()
  .default(16 * 2 ** 20);

export function isShort(text: string): boolean {
  // A UTF-16 unit takes at most three bytes, so most strings need no counting.
  return text.length <= SHORT_STRING / 3 || Buffer.byteLength(text) <= SHORT_STRING;
}

export function textProblem(field: string, text: unknown): string | undefined {
  if (text === undefined || text === null) return undefined;
  if (typeof text !== "string") return `${field} must be a string`;
  return isShort(text) ? undefined : `${field} has ${Buffer.byteLength(text)} bytes, and AMQP allows 255`;
}

export function bodyProblem(body: Buffer, limit: number): string | undefined {
  return body.length > limit
    ? `the body has ${body.length} bytes, and maxMessageSize is ${limit}`
    : undefined;
}

/**
 * Says which header amqplib would throw on or silently mangle, or the broker would close the connection over.
 * Sizes are upper bounds. The walk ends at `limit` bytes, so a cycle or deep nesting does no harm.
 */
export function tableProblem(table: Readonly<Record<string, unknown>>, limit: number): string | undefined {
  let size = 4;
  for (const name in table) {
    const value = table[name];
    if (value === undefined) continue;
    const taken = typeof value === "string" ? 5 + Buffer.byteLength(value) : measure(value, limit);
    if (typeof taken === "string") return `the header ${label(name)} holds ${taken}, which AMQP cannot carry`;
    if (!isShort(name)) return `the name of the header ${label(name)} has more than 255 bytes`;
    size += 1 + Buffer.byteLength(name) + taken;
    if (size > limit) return `the header ${label(name)} takes the headers past the limit of ${limit} bytes`;
  }
  return undefined;
}

function label(name: string): string {
  return JSON.stringify(name.slice(0, 60));
}

/** Gives the encoded size of a value, or a phrase for what is wrong with it. */
function measure(root: unknown, limit: number): number | string {
  const open = [root];
  let size = 0;
  while (open.length > 0 && size <= limit) {
    const value = open.pop();
    if (typeof value === "string" || Buffer.isBuffer(value)) {
      size += 5 + Buffer.byteLength(value);
    } else if (typeof value === "number") {
      if (!Number.isFinite(value)) return String(value);
      size += 9;
    } else if (typeof value === "boolean" || value === null) {
      size += 2;
    } else if (typeof value !== "object") {
      return value === undefined ? "undefined in an array" : `a ${typeof value}`;
    } else if (Array.isArray(value)) {
      if (value.length + open.length > limit) return Infinity;
      size += 5;
      for (const item of value) open.push(item);
    } else {
      const taken = measureObject(value as Record<string, unknown>, open);
      if (typeof taken === "string") return taken;
      size += taken;
    }
  }
  return size;
}

function measureObject(object: Record<string, unknown>, open: unknown[]): number | string {
  const kind = Object.prototype.toString.call(object).slice("[object ".length, -1);
  if (kind !== "Object") return `a ${kind}`;
  let table = object;
  // This is amqplib's notation for a value with an explicit type, and how it decodes timestamps and decimals.
  if (Object.hasOwn(object, "!")) {
    const { "!": type, value } = object;
    if (type !== "table") {
      if (type === "float" && !Number.isFinite(Math.fround(Number(value))))
        return "a float that is not finite";
      if (/^(double|float64|number)$/.test(String(type))) open.push(Number(value));
      else if (typeof value !== "bigint") open.push(value);
      return 9;
    }
    table = value as Record<string, unknown>;
  }
  let size = 5;
  for (const name in table) {
    if (table[name] === undefined) continue;
    if (!isShort(name)) return "a key of more than 255 bytes";
    size += 1 + Buffer.byteLength(name);
    open.push(table[name]);
  }
  return size;
}
