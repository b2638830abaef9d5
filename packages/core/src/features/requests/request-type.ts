import type { StandardSchemaV1 } from "@standard-schema/spec";
import {
  defineMessage,
  isMessageType,
  type MessageOptions,
  type MessageType,
} from "../../message/message-type.js";
import type { EndpointDefinition, Route } from "../../receive/endpoint-definition.js";

/** A kind of message that has an answer. A responder returns a `ReplyInput`, and its caller gets a `Reply`. */
export interface RequestType<
  Input = unknown,
  Output = Input,
  ReplyInput = unknown,
  Reply = ReplyInput,
> extends MessageType<Input, Output> {
  /** The type of its replies, whose name is the request's and then `.reply`. */
  readonly reply: MessageType<ReplyInput, Reply>;
}

/**
 * Defines a kind of request, for `endpoint.answer` and `bus.request`.
 *
 * @param type - Up to 184 letters, digits, `.`, `-` and `_`.
 * @param options - They apply to the request, and `codec` and `encrypted` to the reply too.
 */
export function defineRequest<Input, Output, ReplyInput, Reply>(
  type: string,
  schema: StandardSchemaV1<Input, Output>,
  replySchema: StandardSchemaV1<ReplyInput, Reply>,
  options: MessageOptions<NoInfer<Input>> = {},
): RequestType<Input, Output, ReplyInput, Reply> {
  const request = defineMessage(type, schema, options);
  const { formerly, sendAs } = request;
  const reply = defineMessage(`${type}.reply`, replySchema, {
    codec: options.codec ?? "json",
    ...(formerly && { formerly: formerly.map((name) => `${name}.reply`) }),
    ...(sendAs !== undefined && { sendAs: `${sendAs}.reply` }),
  });
  return Object.freeze({ ...request, reply });
}

export function isRequestType(value: unknown): value is RequestType {
  return isMessageType(value) && isMessageType((value as Partial<RequestType>).reply);
}

/** The route of `endpoint.answer`, whose handler returns a `reply`. */
export interface AnsweringRoute extends Route {
  readonly reply: MessageType;
}

/** The type that a route's handler answers with, if it does. */
export function answerOf(route: Route | undefined): MessageType | undefined {
  return (route as Partial<AnsweringRoute> | undefined)?.reply;
}

export function answersRequests({ routes }: EndpointDefinition): boolean {
  return [...routes.values()].some(answerOf);
}
