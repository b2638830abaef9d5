import { ConfigurationError } from "../errors.js";
import { isMessageType, type MessageType } from "../message/message-type.js";
import { assertNoProblem, endpointNameProblem } from "../names.js";
import { callback, parseOptions } from "../options.js";
import type { SagaDefinition } from "../saga/saga-definition.js";
import type { RawMessage } from "../seam/messages.js";
import type { Store } from "../seam/store.js";
import { type EndpointOptions, endpointOptions, type EndpointSettings } from "./endpoint-options.js";
import type { AdditionsOf, Handler, MessageContext, Next } from "./handler-context.js";

/**
 * A named queue and its handlers. It is immutable: each method gives a new endpoint, so chain the calls.
 * `Context` is the `ctx` of the handlers and middleware that are added next.
 */
export interface Endpoint<out Context = MessageContext> {
  /** Also the name of its queue, unless the transport maps it to another. */
  readonly name: string;
  /** The types that it handles, and so subscribes to. */
  readonly messages: readonly MessageType[];

  /** Handles a type. */
  on<Output>(
    type: MessageType<unknown, Output>,
    handler: Handler<NoInfer<Output>, Context>,
  ): Endpoint<Context>;

  /** Handles whatever else reaches the queue, which would otherwise be parked. */
  otherwise(handler: Handler<RawMessage, Context>): Endpoint<Context>;

  /** Wraps every attempt of every handler. The first one added is the outermost. */
  use<Result>(middleware: (ctx: Context, next: Next) => Result): Endpoint<Context & AdditionsOf<Result>>;
}

/** What an endpoint holds, for the bus. */
export interface EndpointDefinition {
  readonly name: string;
  readonly settings: EndpointSettings;
  readonly routes: ReadonlyMap<string, Route>;
  readonly otherwise: Handler<RawMessage, MessageContext> | undefined;
  readonly middleware: readonly ((ctx: MessageContext, next: Next) => unknown)[];
  readonly saga?: SagaDefinition;
}

/** A type and its handler. */
export interface Route {
  readonly type: MessageType;
  readonly handler: Handler<unknown, MessageContext>;
}

/** A registered symbol, so that a command installed elsewhere can read an application's endpoints. */
const DEFINITION = Symbol.for("ackord.endpoint");

/** The `ctx` of a transactional endpoint. */
export interface TransactionalContext<Tx> extends MessageContext {
  /** This attempt's transaction. Ackord commits it or rolls it back, and it then refuses any use. */
  readonly tx: Tx;
}

/** Defines an endpoint as below, whose handlers get a transaction of the store. */
export function defineEndpoint<Tx>(
  name: string,
  options: EndpointOptions & { readonly transactional: Store<Tx> },
): Endpoint<TransactionalContext<Tx>>;
/**
 * Defines an endpoint. It names no broker.
 *
 * @param name - Up to 50 letters, digits, `.`, `-` and `_`. It must not start with `ackord.` or `amq.`, or end
 * in `.error`.
 */
export function defineEndpoint(name: string, options?: EndpointOptions): Endpoint;
export function defineEndpoint(name: string, options: EndpointOptions = {}): Endpoint {
  assertNoProblem(endpointNameProblem(name));
  const settings = parseOptions(`options for endpoint "${name}"`, endpointOptions, options);
  return toEndpoint({ name, settings, routes: new Map(), otherwise: undefined, middleware: [] });
}

/** Gives `undefined` for anything that did not come from `defineEndpoint`. */
export function definitionOf(endpoint: unknown): EndpointDefinition | undefined {
  return (endpoint as { [DEFINITION]?: EndpointDefinition } | null | undefined)?.[DEFINITION];
}

/** A saga's timeouts are sent to it, so it does not subscribe to their types. */
export function subscribedTypes({ routes, saga }: EndpointDefinition): MessageType[] {
  return [...routes.values()]
    .map(({ type }) => type)
    .filter(({ type }) => saga?.steps.get(type)?.role !== "timeout");
}

export function toEndpoint(definition: EndpointDefinition): Endpoint {
  const { name, routes } = definition;
  const checked = <Callback>(kind: string, value: Callback): Callback =>
    parseOptions(`${kind} for endpoint "${name}"`, callback<Callback>(), value);
  const refuse = (problem: string): never => {
    throw new ConfigurationError(`Endpoint "${name}" ${problem}`);
  };
  const endpoint: Endpoint = {
    name,
    messages: subscribedTypes(definition),
    on(type, handler) {
      if (!isMessageType(type)) refuse("needs a message type from defineMessage");
      if (routes.has(type.type)) refuse(`already handles "${type.type}"`);
      const route = { type, handler: checked("handler", handler) as Route["handler"] };
      return toEndpoint({ ...definition, routes: new Map(routes).set(type.type, route) });
    },
    otherwise(handler) {
      if (definition.otherwise) refuse("already has an otherwise handler");
      return toEndpoint({ ...definition, otherwise: checked("handler", handler) });
    },
    use<Result>(added: (ctx: MessageContext, next: Next) => Result) {
      const middleware = [...definition.middleware, checked("middleware", added)];
      return toEndpoint({ ...definition, middleware }) as Endpoint<MessageContext & AdditionsOf<Result>>;
    },
  };
  return Object.freeze({ ...endpoint, [DEFINITION]: definition });
}
