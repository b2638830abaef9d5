import { randomUUID } from "node:crypto";
import { BrokerError } from "../broker-error.js";
import {
  composite,
  decode,
  described,
  encode,
  entriesOf,
  type Fields,
  fieldsOf,
  flagOf,
  numberOf,
  symbolMap,
  types,
  type Value,
} from "../wire/codec.js";
import { Section, splitSections } from "../wire/split-sections.js";

const MAX_ID_LENGTH = 128;
const MAX_PROPERTY_SIZE = 32 * 1024;
const MAX_HEADER_SIZE = 64 * 1024;
const EXPIRY_TIME_FIELD = 8;
const NOTHING: Buffer = Buffer.alloc(0);

/** Set by the broker, so a sender's own values, as on a received message that is sent again, are dropped. */
export const Annotation = {
  sequenceNumber: "x-opt-sequence-number",
  enqueueSequenceNumber: "x-opt-enqueue-sequence-number",
  enqueuedTime: "x-opt-enqueued-time",
  lockedUntil: "x-opt-locked-until",
  state: "x-opt-message-state",
  deadLetterSource: "x-opt-deadletter-source",
} as const;
const BROKER_ANNOTATIONS = new Set<string>(Object.values(Annotation));

export const PARTITION_KEY = "x-opt-partition-key";
export const SCHEDULED_TIME = "x-opt-scheduled-enqueue-time";

/** A message as its sender wrote it. The sections stay encoded, so every type comes out as it went in. */
export interface Content {
  readonly size: number;
  readonly durable: boolean;
  readonly priority: number | undefined;
  readonly firstAcquirer: boolean | undefined;
  readonly timeToLive: number;
  readonly scheduledFor: number | undefined;
  /** Only if the sender gave one. */
  readonly messageId: string | undefined;
  readonly sessionId: string | undefined;
  /** The session id, or else the partition key. */
  readonly partitionKey: string | undefined;
  /** The encoded keys and values of the sender's annotations, and how many of those there are. */
  readonly annotations: Buffer;
  readonly annotationItems: number;
  readonly properties: Buffer;
  readonly applicationProperties: Buffer;
  /** With the footer, if there is one. */
  readonly body: Buffer;
}

/** Keeps views of `bytes`. Throws if the message is malformed or over one of Azure's limits. */
export function readContent(bytes: Buffer): Content {
  const sections = splitSections(bytes);
  const section = (code: number): Buffer => sections.find((each) => each.code === code)?.bytes ?? NOTHING;
  // rhea writes the footer before the body, so only the sections before both are in a known order.
  const bodyStart = sections.find(({ code }) => code >= Section.data)?.start ?? bytes.length;
  if (sections.some(({ code, start }) => code < Section.data && start > bodyStart)) {
    throw new BrokerError("malformed", "The message has properties after its body.");
  }
  if (bodyStart > MAX_HEADER_SIZE) {
    throw new BrokerError("quota", `The message's properties exceed ${MAX_HEADER_SIZE} bytes in all.`);
  }
  const [durable, priority, headerTtl, firstAcquirer] = fieldsOf(valueOf(section(Section.header)));
  const annotations = entriesOf(valueOf(section(Section.annotations)));
  const properties = section(Section.properties);
  const system = fieldsOf(valueOf(properties));
  const [messageId, , , , , , , , expiryTime, creationTime, sessionId] = system;
  const applicationProperties = section(Section.applicationProperties);
  checkProperties(entriesOf(valueOf(applicationProperties)));
  checkId("message id", messageId);
  checkId("session id", sessionId);
  const partitionKey = annotations.get(PARTITION_KEY);
  checkId("partition key", partitionKey);

  const kept: Value[] = [];
  for (const [key, value] of annotations) {
    if (!BROKER_ANNOTATIONS.has(key)) kept.push(types.wrap_symbol(key), value);
  }
  // The header holds 49 days at most, so SDKs also give the time to live as the gap between two timestamps.
  const lifetime = (numberOf(expiryTime) ?? NaN) - (numberOf(creationTime) ?? NaN);
  const timeToLive = lifetime > 0 ? lifetime : (numberOf(headerTtl) ?? 0);
  return {
    size: bytes.length,
    durable: flagOf(durable),
    priority: numberOf(priority) === undefined ? undefined : numberOf(priority)! & 0xff,
    firstAcquirer: (firstAcquirer?.value ?? null) === null ? undefined : flagOf(firstAcquirer),
    timeToLive: timeToLive >= 1 ? Math.floor(timeToLive) : Infinity,
    scheduledFor: numberOf(annotations.get(SCHEDULED_TIME)),
    messageId: idOf(messageId),
    sessionId: idOf(sessionId),
    partitionKey: idOf(sessionId) ?? idOf(partitionKey),
    annotations: kept.length === 0 ? NOTHING : encode(...kept),
    annotationItems: kept.length,
    properties: (messageId?.value ?? null) === null ? withNewId(system) : properties,
    applicationProperties,
    body: bytes.subarray(bodyStart),
  };
}

export function systemPropertiesOf(content: Content): Fields {
  return fieldsOf(valueOf(content.properties));
}

export function applicationPropertiesOf(content: Content): Map<string, Value> {
  return entriesOf(valueOf(content.applicationProperties));
}

export function annotationsOf({ annotations }: Content): Map<string, Value> {
  const items: Value[] = [];
  for (let start = 0; start < annotations.length;) {
    const { value, end } = decode(annotations, start);
    items.push(value);
    start = end;
  }
  return entriesOf({ value: items });
}

/** Each replaces that part of a message whole. */
export interface Changes {
  readonly timeToLive?: number;
  readonly annotations?: ReadonlyMap<string, Value>;
  readonly system?: Fields;
  readonly user?: ReadonlyMap<string, Value>;
}

/** Throws if a sender could not have sent the result. */
export function rewrite(content: Content, changes: Changes): Content {
  const { annotations = annotationsOf(content), user = applicationPropertiesOf(content) } = changes;
  const system = [...(changes.system ?? systemPropertiesOf(content))];
  // SDKs would work the old time to live out from it.
  if (changes.timeToLive !== undefined) system[EXPIRY_TIME_FIELD] = undefined;
  const head = readContent(
    Buffer.concat([
      encode(described(Section.annotations, symbolMap(Object.fromEntries(annotations)))),
      encode(composite(Section.properties, [...system])),
      encodeApplicationProperties(user),
    ]),
  );
  const { durable, priority, firstAcquirer, body } = content;
  const timeToLive = changes.timeToLive ?? content.timeToLive;
  return { ...head, durable, priority, firstAcquirer, timeToLive, body, size: head.size + body.length };
}

/** Unlike `rewrite` it checks no limit, since a message must be able to take its dead-letter reason. */
export function withApplicationProperties(content: Content, changes: ReadonlyMap<string, Value>): Content {
  if (changes.size === 0) return content;
  const merged = new Map([...applicationPropertiesOf(content), ...changes]);
  const applicationProperties = encodeApplicationProperties(merged);
  const size = content.size - content.applicationProperties.length + applicationProperties.length;
  return { ...content, applicationProperties, size };
}

/** Also proves that the values can be encoded again, which dead-lettering relies on. */
export function checkProperties(properties: ReadonlyMap<string, Value>): void {
  for (const [key, value] of properties) {
    if (encode(value).length > MAX_PROPERTY_SIZE) {
      throw new BrokerError("quota", `The property '${key}' exceeds ${MAX_PROPERTY_SIZE} bytes.`);
    }
  }
}

/** The SDK counts on the service for this: with its default options it cannot settle a message without an id. */
function withNewId([, ...rest]: Fields): Buffer {
  return encode(
    composite(Section.properties, [types.wrap_string(randomUUID().replaceAll("-", "")), ...rest]),
  );
}

function encodeApplicationProperties(properties: ReadonlyMap<string, Value>): Buffer {
  const items = [...properties].flatMap(([key, value]) => [types.wrap_string(key), value]);
  return encode(described(Section.applicationProperties, types.Map32(items)));
}

function valueOf(section: Buffer): Value | undefined {
  return section.length === 0 ? undefined : decode(section).value;
}

function idOf(field: Value | undefined): string | undefined {
  const id = field?.value;
  if (Buffer.isBuffer(id)) return id.toString("hex");
  return typeof id === "string" || typeof id === "number" ? String(id) : undefined;
}

export function checkId(name: string, field: Value | undefined): void {
  if (typeof field?.value !== "string" || field.value.length <= MAX_ID_LENGTH) return;
  throw new BrokerError("bad-argument", `The ${name} exceeds ${MAX_ID_LENGTH} characters.`);
}
