import type { Clock } from "../../base/clock.js";
import type { Abort } from "../../base/lazy-signal.js";
import { parseOptions } from "../../base/options.js";
import { applicationHeaders, HEADER, textHeader } from "../../message/wire-headers.js";
import type { RawMessage } from "../../seam/messages.js";
import type { SendRequest } from "../../send/composer.js";
import { delay } from "../../send/send-options.js";
import { DeferralError } from "../recovery/attempt-errors.js";
import type { HeldSends, SendScope } from "./held-sends.js";
import { type Incoming, privateCopy } from "./incoming.js";
import type { MessageContext } from "./message-context.js";

/** The attempt behind a context. */
export interface ContextOwner {
  readonly incoming: Incoming;
  /** What the incoming stages gave. */
  readonly message: RawMessage;
  readonly number: number;
  readonly redelivered: boolean;
  readonly payload: unknown;
  readonly abort: Abort;
  readonly lease: Abort;
  readonly sends: HeldSends;
  readonly clock: Clock;
  fail(error: Error): never;
}

/** What a context keeps to itself. Its fields are private, so that logging a context does not print the attempt. */
class ContextState {
  readonly #owner: ContextOwner;
  #scope: SendScope | undefined;
  #headers: MessageContext["headers"] | undefined;
  #message: RawMessage | undefined;

  constructor(owner: ContextOwner, from?: ContextState) {
    this.#owner = owner;
    this.#headers = from && from.#headers;
    this.#message = from && from.#message;
  }

  get owner(): ContextOwner {
    return this.#owner;
  }

  get headers(): MessageContext["headers"] {
    return (this.#headers ??= applicationHeaders(this.#owner.incoming.message));
  }

  get message(): RawMessage {
    return (this.#message ??= privateCopy(this.#owner.incoming, this.#owner.message));
  }

  enter(scope: SendScope | undefined): void {
    this.#scope = scope;
  }

  hold(request: SendRequest): void {
    this.#owner.sends.hold(request, this.#scope);
  }
}

/** A property and not a private field, since an application may put a proxy around its context, or inherit from it. */
const STATE = Symbol("state");

function lazy(read: (state: ContextState) => unknown): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: AttemptContext): unknown {
      return read(this[STATE]);
    },
  };
}

// Most handlers read none of these, and each costs more to make than the rest of the context.
const HEADERS = lazy((state) => state.headers);
const MESSAGE = lazy((state) => state.message);
const SIGNAL = lazy((state) => state.owner.abort.signal);
const LEASE_LOST = lazy((state) => state.owner.lease.signal);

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
  readonly now: MessageContext["now"];
  readonly defer: MessageContext["defer"];
  readonly publish: MessageContext["publish"];
  readonly send: MessageContext["send"];
  declare readonly headers: MessageContext["headers"];
  declare readonly message: RawMessage;
  declare readonly signal: AbortSignal;
  declare readonly leaseLost: AbortSignal;
  declare readonly [STATE]: ContextState;

  constructor(
    owner: ContextOwner,
    additions: object | undefined,
    state: ContextState = new ContextState(owner),
  ) {
    const { id, type, key, idempotencyKey, message } = owner.incoming;
    this.id = id;
    this.type = type;
    this.attempt = owner.number;
    this.redelivered = owner.redelivered;
    this.idempotencyKey = idempotencyKey;
    this.key = key;
    this.correlationId = textHeader(message, HEADER.correlationId);
    this.payload = owner.payload;
    // V8 puts a function that is written straight into a property in the old generation, from where it would keep
    // every message alive until a full collection.
    const publish: MessageContext["publish"] = (type, payload, options) =>
      state.hold({ route: "publish", endpoint: undefined, type, payload, options });
    const send: MessageContext["send"] = (endpoint, type, payload, options) =>
      state.hold({ route: "send", endpoint, type, payload, options });
    const now = (): Date => new Date(owner.clock.now());
    const defer: MessageContext["defer"] = (wait) =>
      owner.fail(
        new DeferralError(parseOptions("delay for ctx.defer", delay, wait), { isFromHandler: true }),
      );
    this.now = now;
    this.defer = defer;
    this.publish = publish;
    this.send = send;
    this[STATE] = state;
    // `Object.defineProperty` takes a third longer.
    Reflect.defineProperty(this, "headers", HEADERS);
    Reflect.defineProperty(this, "message", MESSAGE);
    Reflect.defineProperty(this, "signal", SIGNAL);
    Reflect.defineProperty(this, "leaseLost", LEASE_LOST);
    if (additions) Object.assign(this, additions);
  }

  /** Sends through `ctx` belong to `scope` from now on. Static, like the next two, so that handlers do not see it. */
  static enter(ctx: AttemptContext, scope: SendScope | undefined): void {
    ctx[STATE].enter(scope);
  }

  /** Holds a send of Ackord's own, which stands or falls with those of `ctx`. */
  static hold(ctx: AttemptContext, request: SendRequest): void {
    ctx[STATE].hold(request);
  }

  /** A context with what was added to `ctx`, and then `additions`. They cannot replace Ackord's own members. */
  static fork(ctx: AttemptContext, additions: object | undefined): AttemptContext {
    const { owner } = ctx[STATE];
    const fork = new AttemptContext(owner, undefined, new ContextState(owner, ctx[STATE]));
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
