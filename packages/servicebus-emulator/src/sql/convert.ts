import rhea from "rhea";
import { textOf, types, type Value } from "../wire/codec.js";
import { bigintOf, longValue, TICKS_AT_EPOCH, TICKS_PER_MILLISECOND } from "../wire/long.js";
import { isKnown, type Known, SqlError, type SqlValue, timeValue } from "./sql-value.js";

const TIME_SPAN = "com.microsoft:timespan";
const DATE_WITH_OFFSET = "com.microsoft:datetime-offset";
const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Such a time is UTC, and not this machine's. */
const WITHOUT_ZONE = /[T ][\d:.]+$/;
/** As .NET writes one: `[-][d.]hh:mm[:ss[.fff]]`. */
const TIME_SPAN_TEXT = /^(-)?(?:(\d+)\.)?(\d\d?):(\d\d?)(?::(\d\d?(?:\.\d+)?))?$/;

export function fromAmqp(field: Value | undefined): SqlValue {
  if (field === undefined || field.value === null) return field && null;
  const { value, type, descriptor } = field;
  const integer = bigintOf(field);
  if (integer !== undefined) {
    if (textOf(descriptor) === TIME_SPAN)
      return timeValue("time span", Number(integer / TICKS_PER_MILLISECOND));
    if (textOf(descriptor) !== DATE_WITH_OFFSET) return integer;
    return timeValue("date", Number((integer - TICKS_AT_EPOCH) / TICKS_PER_MILLISECOND));
  }
  if (type?.name === "Boolean") return Boolean(value);
  if (type?.name === "Uuid") return { type: "GUID", value: rhea.uuid_to_string(value as Buffer) };
  if (value instanceof Date && !isNaN(+value)) return timeValue("date", +value);
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  return { type: "opaque value", value: field };
}

export function toAmqp(value: Known | null): Value {
  if (typeof value === "bigint") return longValue(value);
  if (typeof value === "number") return types.wrap_double(value);
  if (typeof value !== "object" || value === null) return types.wrap(value);
  switch (value.type) {
    case "date":
      return types.wrap_timestamp(value.value);
    case "time span":
      return types.wrap_described(longValue(BigInt(value.value) * TICKS_PER_MILLISECOND), TIME_SPAN);
    case "GUID":
      return types.wrap_uuid(rhea.string_to_uuid(value.value));
    case "opaque value":
      return value.value as Value;
  }
}

/** SQL has no literal for a date, a time span or a GUID, so a string that replaces one is read as one. */
export function convertLike(present: SqlValue, value: SqlValue): SqlValue {
  if (typeof present === "number" && typeof value === "bigint") return Number(value);
  if (typeof value !== "string" || !isKnown(present) || typeof present !== "object") return value;
  switch (present.type) {
    case "date":
      return timeValue("date", Date.parse(WITHOUT_ZONE.test(value) ? `${value}Z` : value));
    case "time span":
      return timeValue("time span", millisecondsIn(value));
    case "GUID":
      if (GUID.test(value)) return { type: "GUID", value: value.toLowerCase() };
      throw new SqlError("The GUID is invalid.");
    case "opaque value":
      return value;
  }
}

function millisecondsIn(text: string): number {
  const [, minus, days = 0, hours, minutes, seconds = 0] = TIME_SPAN_TEXT.exec(text) ?? [];
  const total = ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
  return total * (minus ? -1000 : 1000);
}
