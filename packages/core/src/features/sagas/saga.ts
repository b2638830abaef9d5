import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { EndpointOptions } from "../endpoints/endpoint-options.js";
import type { Endpoint } from "../endpoints/endpoint.js";
import type { AdditionsOf, Handler, MessageContext, Next } from "../../receive/attempt/message-context.js";
import type { MessageType } from "../../message/message-type.js";
import type { Upcasts } from "../../message/versions.js";
import type { Duration } from "../../base/options.js";
import type { Store } from "../../seam/store.js";

/** Options for `defineSaga`: those of an endpoint, and these. */
export interface SagaOptions<Input, State, Tx> extends Omit<EndpointOptions, "transactional"> {
  /** Holds the instances, the inbox and the outbox. */
  readonly store: Store<Tx>;
  /** Any Standard Schema. State is kept as JSON of up to 1 MiB, and is checked when it is saved and loaded. */
  readonly state: StandardSchemaV1<Input, State>;
  /** Gives the state of a new instance. */
  readonly initial: (key: string) => NoInfer<Input>;
  /** The version that `state` describes. Default 1. */
  readonly version?: number;
  /** For each earlier version that may still be stored, the step to the next. Default none. */
  readonly upcast?: Upcasts;
  /**
   * What becomes of a message that comes after `complete()`. With `"restart"`, a starting message begins anew from
   * `initial`, and any other is parked. Default `"park"`.
   */
  readonly afterComplete?: "park" | "discard" | "restart";
}

/** What a saga's handlers have on `ctx`, besides what every transactional handler has. */
export interface SagaContext<State> {
  /** The instance's key. */
  readonly sagaKey: string;
  /** Change it, or assign another. It is saved if the handler succeeds. */
  state: State;
  /** Calls the `onTimeout` handler of this type at a time, or after a duration. A time that has passed means now. It replaces one that is set. */
  readonly timeout: <Input>(
    type: MessageType<Input, unknown>,
    payload: NoInfer<Input>,
    when: Date | Duration,
  ) => void;
  /** Cancels the timeout of this type, if one is set. */
  readonly cancelTimeout: (type: MessageType) => void;
  /** Ends the instance once the handler has succeeded. Its timeouts are cancelled, and later messages go by `afterComplete`. */
  readonly complete: () => void;
}

/**
 * On the context of a handler that has no instance. It exists so that the compiler names this class when such a
 * handler uses one. Pass a key function before the handler: `.on(Type, key, handler)`.
 */
export declare abstract class HandlerWithAKeyFunction {
  protected sagaKey: string;
  // oxlint-disable-next-line typescript/no-explicit-any -- any other type would add errors that hide the cause.
  protected state: any;
  protected timeout: (...given: unknown[]) => void;
  protected cancelTimeout: (...given: unknown[]) => void;
  protected complete: () => void;
}

/** A transactional endpoint that keeps a state for each key. Like any endpoint it is immutable, so chain the calls. */
export interface Saga<State = unknown, Context = MessageContext> extends Endpoint<Context> {
  /** Handles a type, and starts the instance that `key` names if there is none. */
  startedBy<Output>(
    type: MessageType<unknown, Output>,
    key: (payload: NoInfer<Output>) => string,
    handler: Handler<NoInfer<Output>, Context & SagaContext<State>>,
  ): Saga<State, Context>;

  /** Handles a type for an instance that has started. A message that is early follows the delayed retries. */
  on<Output>(
    type: MessageType<unknown, Output>,
    key: (payload: NoInfer<Output>) => string,
    handler: Handler<NoInfer<Output>, Context & SagaContext<State>>,
  ): Saga<State, Context>;
  /** Handles a type that belongs to no instance, as any transactional endpoint does. */
  on<Output>(
    type: MessageType<unknown, Output>,
    handler: Handler<NoInfer<Output>, Context & HandlerWithAKeyFunction>,
  ): Saga<State, Context>;

  /** Handles a timeout that `ctx.timeout` has set. The saga does not subscribe to the type. */
  onTimeout<Output>(
    type: MessageType<unknown, Output>,
    handler: Handler<NoInfer<Output>, Context & SagaContext<State>>,
  ): Saga<State, Context>;

  /** Wraps every attempt of every handler, inside the instance's lock. The first one added is the outermost. */
  use<Result>(middleware: (ctx: Context, next: Next) => Result): Saga<State, Context & AdditionsOf<Result>>;
}
