import type { Endpoint, MessageType, RequestType } from "@ackord/core";
import { definitionOf, sagaOf, sentNameOf } from "@ackord/core/internal";
import { usageError } from "../command-error.js";
import type { Application } from "../topology/load-application.js";
import { describeMessage } from "./message.js";
import { payloadSchema } from "./payload-schema.js";

type Type = MessageType & Partial<Pick<RequestType, "reply">>;
type Section = Record<string, object>;

/** An AsyncAPI 3.0 document. Channels have Ackord's names, which are the same on every broker. */
export function asyncApiDocument(
  { endpoints, publishes }: Application,
  info: { readonly title: string; readonly version: string },
  warn: (problem: string) => void,
): object {
  const channels: Section = {};
  const operations: Section = {};
  const messages: Section = {};
  const schemas: Section = {};
  const described = new Set<MessageType>();

  /** Two definitions of one name are fine, as long as they say the same. */
  const message = (type: MessageType): object => {
    const name = type.type;
    if (!described.has(type)) {
      const pointer = `#/components/schemas/${name}`;
      const schema = payloadSchema(type, pointer, warn);
      if (Object.hasOwn(schemas, name) && JSON.stringify(schemas[name]) !== JSON.stringify(schema))
        throw usageError(`The module has two message types named "${name}", with different schemas`);
      schemas[name] = schema;
      messages[name] = describeMessage(type, { $ref: pointer });
      described.add(type);
    }
    return { $ref: `#/components/messages/${name}` };
  };
  const channel = (
    id: string,
    address: string | null,
    description: string,
    types: readonly Type[],
  ): object => {
    const entries = types.map((type) => [type.type, message(type)] as const);
    channels[id] = { address, description, messages: Object.fromEntries(entries) };
    return { $ref: `#/channels/${id}` };
  };
  const on = (id: string, channel: object, types: readonly Type[]): object => ({
    channel,
    messages: types.map(({ type }) => ({ $ref: `#/channels/${id}/messages/${type}` })),
  });
  const published = (type: Type): object => {
    const id = `type_${type.type}`;
    const description = "Every endpoint that handles the type gets what is published here.";
    return on(id, channel(id, type.topic ?? sentNameOf(type), description, [type]), [type]);
  };
  const replied = (reply: MessageType): object => {
    const id = `reply_${reply.type}`;
    return on(id, channel(id, null, "The address in the request's replyTo.", [reply]), [reply]);
  };

  for (const endpoint of endpoints) {
    const { name } = endpoint;
    const types: readonly Type[] = endpoint.messages;
    const id = `endpoint_${name}`;
    const queue = channel(id, name, `The queue of the endpoint "${name}".`, types);
    channels[id] = { ...channels[id], ...storedBy(endpoint, `#/channels/${id}`, message, warn) };
    const plain = types.filter(({ reply }) => !reply);
    if (plain.length > 0) operations[`receive_${name}`] = { action: "receive", ...on(id, queue, plain) };
    else if (types.length === 0) operations[`receive_${name}`] = { action: "receive", channel: queue };
    for (const type of types) {
      operations[`${type.reply ? "answer" : "subscribe"}_${name}_${type.type}`] = type.reply
        ? { action: "receive", ...on(id, queue, [type]), reply: replied(replyOf(type, type.reply)) }
        : { action: "receive", ...published(type) };
    }
  }
  for (const type of publishes as readonly Type[]) {
    // Nothing says which endpoint a request goes to.
    if (type.reply) [type, replyOf(type, type.reply)].forEach(message);
    else operations[`publish_${type.type}`] = { action: "send", ...published(type) };
  }
  return { asyncapi: "3.0.0", info, channels, operations, components: { messages, schemas } };
}

/** What else a later deploy of an endpoint must keep to: its names and order, and a saga's timeouts and state. */
function storedBy(
  endpoint: Endpoint,
  pointer: string,
  message: (type: MessageType) => object,
  warn: (problem: string) => void,
): object {
  const definition = definitionOf(endpoint);
  if (!definition) return {};
  const { name, settings, routes, privateTypes } = definition;
  const saga = sagaOf(definition);
  const timeouts = [...new Set(privateTypes.flatMap((type) => routes.get(type)?.type ?? []))];
  timeouts.forEach(message);
  return {
    address: name,
    "x-ordered": settings.ordered !== undefined,
    ...(settings.formerly && { "x-formerly": settings.formerly }),
    ...(saga && {
      "x-timeouts": timeouts.map(({ type }) => type),
      "x-state": {
        "x-version": saga.version,
        "x-upcasts": Object.keys(saga.upcast).map(Number),
        schema: payloadSchema({ type: endpoint.name, schema: saga.state }, `${pointer}/x-state/schema`, warn),
      },
    }),
  };
}

/** A reply is encrypted as its request is, and the request's format may wrap it too. */
function replyOf({ format, encrypted = false }: Type, plain: MessageType): MessageType {
  const reply = { ...plain, encrypted };
  if (!format?.writeReply) return reply;
  return { ...reply, format: { ...format, write: (draft) => ({ ...draft, ...format.writeReply?.(draft) }) } };
}
