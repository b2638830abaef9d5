import { convertLike, fromAmqp, toAmqp } from "../sql/convert.js";
import type { Row } from "../sql/evaluate.js";
import { asText, isKnown, type Known, SqlError, type SqlValue, timeValue, typeOf } from "../sql/sql-value.js";
import type { Property } from "../sql/syntax.js";
import { type Fields, types, type Value } from "../wire/codec.js";
import {
  annotationsOf,
  applicationPropertiesOf,
  type Content,
  PARTITION_KEY,
  rewrite,
  SCHEDULED_TIME,
  systemPropertiesOf,
} from "./content.js";
import type { Arrival } from "./stored-message.js";

/** The system properties that hold text: Service Bus's name for each, and its place in an AMQP message. */
export const TEXT_PROPERTIES = {
  CorrelationId: 5,
  MessageId: 0,
  To: 2,
  ReplyTo: 4,
  Label: 3,
  SessionId: 10,
  ReplyToSessionId: 12,
  ContentType: 6,
} as const;

/** What its topic knows of a message. */
export interface Publication extends Arrival {
  readonly enqueuedAt: number;
  /** The topic's, which the message's own can only shorten. */
  readonly timeToLive: number;
}

interface SystemProperty {
  get(row: MessageRow): SqlValue;
  /** Missing if it is read-only. */
  set?(row: MessageRow, value: Known | null): Content;
}

/** .NET's `TimeSpan.MaxValue` and `DateTime.MaxValue`, which stand for "never". */
const LONGEST_SPAN = 922_337_203_685_477;
const LAST_DATE = Date.UTC(10_000, 0) - 1;

const integer = (value: number | undefined): SqlValue => (value === undefined ? undefined : BigInt(value));
const lifeOf = ({ content, timeToLive }: Publication): number => Math.min(content.timeToLive, timeToLive);

const SYSTEM_PROPERTIES = new Map(
  Object.entries<SystemProperty>({
    ...Object.fromEntries(Object.entries(TEXT_PROPERTIES).map(([name, index]) => [name, textField(index)])),
    PartitionKey: annotation(PARTITION_KEY, textIn),
    ViaPartitionKey: annotation("x-opt-via-partition-key", textIn),
    ScheduledEnqueueTimeUtc: annotation(SCHEDULED_TIME, (value) => timeValue("date", timeIn("date", value))),
    TimeToLive: {
      get: ({ message }) => timeValue("time span", Math.min(lifeOf(message), LONGEST_SPAN)),
      set({ message }, value) {
        const timeToLive = value === null ? Infinity : timeIn("time span", value);
        if (timeToLive <= 0) throw new SqlError("A time to live must be more than zero.");
        return rewrite(message.content, { timeToLive });
      },
    },
    EnqueuedTimeUtc: { get: ({ message }) => timeValue("date", message.enqueuedAt) },
    ExpiresAtUtc: {
      get: ({ message }) => timeValue("date", Math.min(message.enqueuedAt + lifeOf(message), LAST_DATE)),
    },
    SequenceNumber: { get: ({ message }) => integer(message.enqueueSequenceNumber) },
    EnqueuedSequenceNumber: { get: ({ message }) => integer(message.enqueueSequenceNumber) },
    Size: { get: ({ message }) => integer(message.content.size) },
    DeadLetterSource: { get: ({ message }) => message.deadLetterSource },
    // Rules run before any delivery.
    DeliveryCount: { get: () => 0n },
    State: { get: () => "Active" },
    LockToken: { get: () => undefined },
    LockedUntilUtc: { get: () => undefined },
  }).map(([name, property]) => [name.toLowerCase(), property]),
);

/** A message as rules see it. Its sections are decoded only if a rule asks, and once for all of them. */
export class MessageRow implements Row<MessageRow> {
  readonly message: Publication;
  #system: Fields | undefined;
  #user: ReadonlyMap<string, Value> | undefined;

  constructor(message: Publication) {
    this.message = message;
  }

  get system(): Fields {
    return (this.#system ??= systemPropertiesOf(this.message.content));
  }

  get user(): ReadonlyMap<string, Value> {
    return (this.#user ??= applicationPropertiesOf(this.message.content));
  }

  get(scope: Property["scope"], name: string): SqlValue {
    return scope === "sys" ? systemProperty(name).get(this) : fromAmqp(this.user.get(this.#keyFor(name)));
  }

  with(scope: Property["scope"], name: string, value: SqlValue): MessageRow {
    const content = scope === "sys" ? this.#setSystem(name, value ?? null) : this.#setUser(name, value);
    return new MessageRow({ ...this.message, content });
  }

  #setSystem(name: string, value: Known | null): Content {
    const content = systemProperty(name).set?.(this, value);
    if (!content) throw new SqlError(`The system property '${name}' cannot be set.`);
    return content;
  }

  #setUser(name: string, value: SqlValue): Content {
    const user = new Map(this.user);
    const converted = convertLike(this.get("user", name), value);
    if (converted === undefined) user.delete(this.#keyFor(name));
    else user.set(this.#keyFor(name), toAmqp(converted));
    return rewrite(this.message.content, { user });
  }

  /** The name as the message spells it. */
  #keyFor(name: string): string {
    if (this.user.has(name)) return name;
    const wanted = name.toLowerCase();
    return [...this.user.keys()].find((key) => key.toLowerCase() === wanted) ?? name;
  }
}

function systemProperty(name: string): SystemProperty {
  const property = SYSTEM_PROPERTIES.get(name.toLowerCase());
  if (!property) throw new SqlError(`There is no system property '${name}'.`);
  return property;
}

function textField(index: number): SystemProperty {
  return {
    get({ system }) {
      // AMQP lets an id be a number or a UUID, which Service Bus shows as text.
      const value = fromAmqp(system[index]);
      return isKnown(value) && typeOf(value) !== "opaque value" ? asText(value) : (value ?? undefined);
    },
    set(row, value) {
      const system = [...row.system];
      const text = value === null ? null : textIn(value);
      system[index] =
        text !== null && index === TEXT_PROPERTIES.ContentType ? types.wrap_symbol(text) : toAmqp(text);
      return rewrite(row.message.content, { system });
    },
  };
}

function annotation(key: string, convert: (value: Known) => Known): SystemProperty {
  return {
    get: ({ message }) => fromAmqp(annotationsOf(message.content).get(key)),
    set({ message: { content } }, value) {
      const annotations = annotationsOf(content).set(key, toAmqp(value === null ? null : convert(value)));
      return rewrite(content, { annotations });
    },
  };
}

function textIn(value: Known): string {
  if (typeOf(value) !== "opaque value") return asText(value);
  throw new SqlError("An opaque value cannot be made a string.");
}

function timeIn(type: "date" | "time span", value: Known): number {
  const time = convertLike(timeValue(type, 0), value);
  if (typeof time === "object" && time?.type === type) return time.value as number;
  throw new SqlError(`Expected a ${type}, and got the type ${typeOf(value)}.`);
}
