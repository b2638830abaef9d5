import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Handler, MessageContext } from "../../receive/attempt/message-context.js";
import type { Versioned } from "../../message/versions.js";
import type { Store } from "../../seam/store.js";
import type { SagaContext } from "./saga.js";
import type { DefinedEndpoint } from "../endpoints/endpoint.js";

/** What a saga holds besides its endpoint, for the bus. */
export interface SagaDefinition extends Required<Versioned> {
  readonly name: string;
  readonly store: Store;
  readonly state: StandardSchemaV1;
  readonly initial: (key: string) => unknown;
  readonly afterComplete: "park" | "discard" | "restart";
  /** By type. */
  readonly steps: ReadonlyMap<string, SagaStep>;
}

export interface SagaEndpoint extends DefinedEndpoint {
  readonly saga: SagaDefinition;
}

/** Gives `undefined` for an endpoint that is no saga. */
export function sagaOf(endpoint: DefinedEndpoint | undefined): SagaDefinition | undefined {
  return (endpoint as Partial<SagaEndpoint> | undefined)?.saga;
}

export type SagaHandler = Handler<unknown, MessageContext & SagaContext<unknown>>;

/** How a type finds its instance, and what it does there. */
export type SagaStep =
  | {
      readonly role: "start" | "follow";
      readonly handler: SagaHandler;
      readonly key: (payload: unknown) => unknown;
    }
  | { readonly role: "timeout"; readonly handler: SagaHandler };

/** On the context of a step: runs its handler on the locked instance. Registered, since core may be loaded twice. */
export const RUN_STEP: unique symbol = Symbol.for("ackord.saga-step");

export interface StepContext extends MessageContext {
  readonly [RUN_STEP]: (ctx: MessageContext) => Promise<void>;
}

const MAX_KEY_LENGTH = 512;

/** Says what is wrong with a key, or gives `undefined`. */
export function sagaKeyProblem(key: unknown): string | undefined {
  if (typeof key !== "string") return `must be a string, and is ${key === null ? "null" : typeof key}`;
  if (key.length === 0 || key.length > MAX_KEY_LENGTH) return `must have 1 to ${MAX_KEY_LENGTH} characters`;
  return /[\0\p{Surrogate}]/u.test(key) ? "must be well-formed text with no NUL" : undefined;
}
