import { ConfigurationError } from "../../base/errors.js";
import { assertNoProblem, endpointNameProblem } from "../../base/names.js";
import { callback, parseOptions } from "../../base/options.js";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import type { AdditionsOf, Handler, MessageContext, Next } from "../../receive/attempt/message-context.js";
import type { EndpointDefinition, Route } from "../../receive/endpoint-definition.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Store } from "../../seam/store.js";
import { type BatchItem, type BatchOptions, batchOptions, batchRoute } from "../batches/batch-handler.js";
import { type AnsweringRoute, isRequestType, type RequestType } from "../requests/request-type.js";
import type { TransactionalSendOptions } from "../transactions/timer-options.js";
import { type EndpointOptions, endpointOptions, type EndpointSettings } from "./endpoint-options.js";
import { assertNames, namesOf } from "../../message/former-names.js";

/**
 * A named queue and its handlers. It is immutable: each method gives a new endpoint, so chain the calls.
 * `Context` is the `ctx` of the handlers and middleware that are added next.
 */
export interface Endpoint<out Context = MessageContext> {
  /** Also the name of its queue, unless it has `formerly`, or the transport maps it to another. */
  readonly name: string;
  /** The types that it handles. It subscribes to all but its requests. */
  readonly messages: readonly MessageType[];

  /** Handles a type. */
  on<Output>(
    type: MessageType<unknown, Output>,
    handler: Handler<NoInfer<Output>, Context>,
  ): Endpoint<Context>;

  /**
   * Handles a type in batches, each of which is one attempt. A batch that fails is split until the bad messages stand
   * alone, and only they spend attempts.
   */
  onBatch<Output>(
    type: MessageType<unknown, Output>,
    handler: Handler<BatchItem<NoInfer<Output>>[], Context>,
    options?: BatchOptions,
  ): Endpoint<Context>;

  /** Answers a request with what the handler returns. A failure goes to the caller, after the immediate retries. */
  answer<Output, Reply>(
    type: RequestType<unknown, Output, Reply, unknown>,
    handler: (payload: NoInfer<Output>, ctx: Context) => NoInfer<Reply> | PromiseLike<NoInfer<Reply>>,
  ): Endpoint<Context>;

  /** Handles whatever else reaches the queue, which would otherwise be parked. */
  otherwise(handler: Handler<RawMessage, Context>): Endpoint<Context>;

  /** Wraps every attempt of every handler. The first one added is the outermost. */
  use<Result>(middleware: (ctx: Context, next: Next) => Result): Endpoint<Context & AdditionsOf<Result>>;
}

/** What an endpoint holds, for the bus: what the kernel knows of it, and what its features do. */
export interface DefinedEndpoint extends EndpointDefinition {
  readonly settings: EndpointSettings;
  /** The names that it has had since `name`, which is its first. The last is the one that it has now. */
  readonly laterNames: readonly string[];
  /** The types that only the endpoint itself can send to it, and to which it does not subscribe. */
  readonly privateTypes: readonly string[];
}

/** A registered symbol, so that a command installed elsewhere can read an application's endpoints. */
const DEFINITION = Symbol.for("ackord.endpoint");

/** The `ctx` of a transactional endpoint. */
export interface TransactionalContext<Tx> extends MessageContext {
  /** This attempt's transaction. Ackord commits it or rolls it back, and it then refuses any use. */
  readonly tx: Tx;
  /** As on any context. With `timer`, the message waits in the store. */
  readonly publish: <Input>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: TransactionalSendOptions,
  ) => void;
  /** Like `publish`, to one endpoint. */
  readonly send: <Input>(
    endpoint: string,
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    options?: TransactionalSendOptions,
  ) => void;
  /**
   * Cancels the timer of this name. With `true`, its message is never sent, provided that the attempt succeeds. With
   * `false`, none was waiting: it has fired already, or was never set.
   */
  readonly cancel: (timer: string) => Promise<boolean>;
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
  const names = [...(settings.formerly ?? []), name];
  assertNames(names, endpointNameProblem);
  return toEndpoint({
    name: names[0] as string,
    laterNames: names.slice(1),
    settings,
    routes: new Map(),
    otherwise: undefined,
    middleware: [],
    privateTypes: [],
  });
}

/** Gives `undefined` for anything that did not come from `defineEndpoint`. */
export function definitionOf(endpoint: unknown): DefinedEndpoint | undefined {
  return (endpoint as { [DEFINITION]?: DefinedEndpoint } | null | undefined)?.[DEFINITION];
}

export function currentNameOf({ name, laterNames }: DefinedEndpoint): string {
  return laterNames.at(-1) ?? name;
}

/** Leaves out its private types. */
export function handledTypes({ routes, privateTypes }: DefinedEndpoint): MessageType[] {
  return [...new Set(routes.values())]
    .map(({ type }) => type)
    .filter(({ type }) => !privateTypes.includes(type));
}

export function toEndpoint(definition: DefinedEndpoint): Endpoint {
  const { routes } = definition;
  const name = currentNameOf(definition);
  const checked = <Callback>(kind: string, value: Callback): Callback =>
    parseOptions(`${kind} for endpoint "${name}"`, callback<Callback>(), value);
  const refuse = (problem: string): never => {
    throw new ConfigurationError(`Endpoint "${name}" ${problem}`);
  };
  const withRoute = (
    type: MessageType,
    handler: unknown,
    toRoute: (handler: Route["handler"]) => Route = (plain) => ({ type, handler: plain }),
  ): Endpoint => {
    if (!isMessageType(type)) refuse("needs a message type from defineMessage");
    const names = namesOf(type);
    for (const each of names) if (routes.has(each)) refuse(`already handles "${each}"`);
    const route = toRoute(checked("handler", handler) as Route["handler"]);
    return toEndpoint({
      ...definition,
      routes: new Map([...routes, ...names.map((each) => [each, route] as const)]),
    });
  };
  const endpoint: Endpoint = {
    name,
    messages: handledTypes(definition),
    on: (type, handler) => withRoute(type, handler),
    onBatch(type, handler, options = {}) {
      const batch = parseOptions(`batch options for endpoint "${name}"`, batchOptions, options);
      return withRoute(type, handler, (each) => batchRoute(type, each, batch));
    },
    answer(type, handler) {
      if (!isRequestType(type)) refuse("can answer only a type from defineRequest");
      return withRoute(type, handler, (each): AnsweringRoute => ({ type, handler: each, reply: type.reply }));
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
