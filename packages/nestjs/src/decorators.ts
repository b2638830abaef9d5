import type { BatchItem, BatchOptions, Endpoint, MessageType, RawMessage, RequestType } from "@ackord/core";
import type { Observable } from "rxjs";
import { markHandler } from "./handler-marks.js";

/**
 * An endpoint with no handlers yet, or the name of one in the module's `endpoints`. Use a name where the endpoint's
 * options need a provider, as `transactional` does.
 */
export type EndpointRef = Endpoint | string;

/** Fits a method that can be called with these arguments. */
export type HandlerDecorator<Payload, Context, Result = unknown> = <
  Method extends (payload: Payload, ctx: Context) => Result,
>(
  target: object,
  key: string | symbol,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

/** The context of an endpoint that is given by name is not known, so a method may declare any. */
export type ContextOf<Ref> = Ref extends Endpoint<infer Context> ? Context : never;

/** Makes a provider's method the handler of a type, as `endpoint.on` does. */
export function OnMessage<Ref extends EndpointRef, Output>(
  endpoint: Ref,
  type: MessageType<unknown, Output>,
): HandlerDecorator<Output, ContextOf<Ref>> {
  return markHandler(endpoint, (to, handler) => to.on(type, handler));
}

/** Makes a method handle a type in batches, as `endpoint.onBatch` does. */
export function OnBatch<Ref extends EndpointRef, Output>(
  endpoint: Ref,
  type: MessageType<unknown, Output>,
  options?: BatchOptions,
): HandlerDecorator<BatchItem<Output>[], ContextOf<Ref>> {
  return markHandler(endpoint, (to, handler) => to.onBatch(type, handler, options));
}

/** Makes what a method returns the reply to a request, as `endpoint.answer` does. */
export function OnRequest<Ref extends EndpointRef, Output, Reply>(
  endpoint: Ref,
  type: RequestType<unknown, Output, Reply, unknown>,
): HandlerDecorator<Output, ContextOf<Ref>, Reply | PromiseLike<Reply> | Observable<Reply>> {
  return markHandler(endpoint, (to, handler) => to.answer(type, handler));
}

/** Gives a method whatever no other handler of the endpoint takes, as `endpoint.otherwise` does. */
export function OnOtherMessage<Ref extends EndpointRef>(
  endpoint: Ref,
): HandlerDecorator<RawMessage, ContextOf<Ref>> {
  return markHandler(endpoint, (to, handler) => to.otherwise(handler));
}
