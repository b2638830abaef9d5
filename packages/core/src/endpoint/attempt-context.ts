import { applicationHeaders, HEADER, textHeader } from "../message/wire-headers.js";
import type { SendRequest } from "../publish/composer.js";
import type { Abort } from "../receive/processor.js";
import type { RawMessage } from "../seam/messages.js";
import type { HandlerContext, MessageContext } from "./handler-context.js";
import type { HeldSends, SendScope } from "./held-sends.js";
import { idempotencyKeyOf, type Incoming, orderKeyOf, privateCopy } from "./incoming.js";

/** The attempt behind a context. */
export interface ContextOwner {
  readonly incoming: Incoming;
  readonly number: number;
  readonly redelivered: boolean;
  readonly payload: unknown;
  readonly abort: Abort;
  readonly lease: Abort;
  readonly sends: HeldSends;
}

/** The `ctx` of one attempt. Every member is its own and enumerable, so that `{ ...ctx }` has them all. */
export class AttemptContext implements MessageContext {
  readonly id: string;
  readonly type: string | undefined;
  readonly attempt: number;
  readonly redelivered: boolean;
  readonly idempotencyKey: string;
  readonly correlationId: string | undefined;
  readonly key: string | undefined;
  readonly payload: unknown;
  readonly publish: HandlerContext["publish"];
  readonly send: HandlerContext["send"];
  declare readonly headers: Readonly<Record<string, unknown>>;
  declare readonly message: RawMessage;
  declare readonly signal: AbortSignal;
  declare readonly leaseLost: AbortSignal;

  readonly #owner: ContextOwner;
  #scope: SendScope | undefined;
  #headers: Readonly<Record<string, unknown>> | undefined;
  #message: RawMessage | undefined;

  /** Most handlers read none of these, and each costs more to make than the rest of the context. */
  static readonly #ON_DEMAND = Object.entries({
    headers(this: AttemptContext): unknown {
      return (this.#headers ??= applicationHeaders(this.#owner.incoming.message));
    },
    message(this: AttemptContext): unknown {
      return (this.#message ??= privateCopy(this.#owner.incoming));
    },
    signal(this: AttemptContext): unknown {
      return this.#owner.abort.signal;
    },
    leaseLost(this: AttemptContext): unknown {
      return this.#owner.lease.signal;
    },
  }).map(([name, get]) => ({ name, descriptor: { get, enumerable: true, configurable: true } }));

  constructor(owner: ContextOwner) {
    const { id, type, message } = owner.incoming;
    this.#owner = owner;
    this.id = id;
    this.type = type;
    this.attempt = owner.number;
    this.redelivered = owner.redelivered;
    this.idempotencyKey = idempotencyKeyOf(owner.incoming);
    this.key = orderKeyOf(owner.incoming);
    this.correlationId = textHeader(message, HEADER.correlationId);
    this.payload = owner.payload;
    // V8 puts a function that is written straight into a property in the old generation, from where it would keep
    // every message alive until a full collection.
    const publish: HandlerContext["publish"] = (type, payload, options) =>
      owner.sends.hold({ route: "publish", endpoint: undefined, type, payload, options }, this.#scope);
    const send: HandlerContext["send"] = (endpoint, type, payload, options) =>
      owner.sends.hold({ route: "send", endpoint, type, payload, options }, this.#scope);
    this.publish = publish;
    this.send = send;
    for (const { name, descriptor } of AttemptContext.#ON_DEMAND)
      Object.defineProperty(this, name, descriptor);
  }

  /** Sends through `ctx` belong to `scope` from now on. Static, like `fork`, so that handlers do not see it. */
  static enter(ctx: AttemptContext, scope: SendScope | undefined): void {
    ctx.#scope = scope;
  }

  /** A send of Ackord's own, which stands or falls with those of `ctx`. */
  static hold(ctx: AttemptContext, request: SendRequest): void {
    ctx.#owner.sends.hold(request, ctx.#scope);
  }

  /** A context with what was added to `ctx`, and then `additions`. They cannot replace Ackord's own members. */
  static fork(ctx: AttemptContext, additions: object | undefined): AttemptContext {
    const fork = new AttemptContext(ctx.#owner);
    fork.#headers = ctx.#headers;
    fork.#message = ctx.#message;
    for (const source of [additions ?? {}, ctx]) {
      for (const name of Reflect.ownKeys(source)) {
        if (Object.hasOwn(fork, name)) continue;
        const value: unknown = Reflect.get(source, name);
        Object.defineProperty(fork, name, { value, enumerable: true, writable: true, configurable: true });
      }
    }
    return fork;
  }

  /** A context that is logged shows which message it is for, and none of its content. */
  toJSON(): object {
    const { id, type, attempt, redelivered } = this;
    return { id, type, attempt, redelivered };
  }
}
