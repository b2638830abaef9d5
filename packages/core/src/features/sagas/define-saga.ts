import type { StandardSchemaV1 } from "@standard-schema/spec";
import { z } from "zod";
import {
  defineEndpoint,
  definitionOf,
  type Endpoint,
  type DefinedEndpoint,
  toEndpoint,
  type TransactionalContext,
} from "../endpoints/endpoint.js";
import type { MessageContext } from "../../receive/attempt/message-context.js";
import type { MessageType } from "../../message/message-type.js";
import { upcastsFitVersion, versionOptions } from "../../message/versions.js";
import { ConfigurationError } from "../../base/errors.js";
import { callback, parseOptions } from "../../base/options.js";
import { storeOption } from "../transactions/store-option.js";
import {
  RUN_STEP,
  type SagaDefinition,
  type SagaEndpoint,
  type SagaStep,
  type StepContext,
} from "./saga-definition.js";
import type { Saga, SagaOptions } from "./saga.js";
import { namesOf } from "../../message/former-names.js";

/** The endpoint checks the rest. */
const sagaOptions = z
  .looseObject({
    store: storeOption,
    state: z.custom<StandardSchemaV1>(
      (schema) => typeof (schema as StandardSchemaV1 | undefined)?.["~standard"]?.validate === "function",
      "must be a Standard Schema",
    ),
    initial: callback<SagaDefinition["initial"]>(),
    afterComplete: z.enum(["park", "discard", "restart"]).default("park"),
    transactional: z.never("is not for a saga, whose store is its transaction's").optional(),
    ...versionOptions,
  })
  .check(upcastsFitVersion);

/**
 * Defines a process that spans several messages. Each step's state, writes and sends commit together.
 *
 * @param name - The name of its endpoint. Instances are stored under it, so rename it only with `formerly`.
 */
export function defineSaga<Input, State, Tx>(
  name: string,
  options: SagaOptions<Input, State, Tx>,
): Saga<State, TransactionalContext<Tx>> {
  const settings = parseOptions(`options for saga "${name}"`, sagaOptions, options);
  const { store, state, initial, version, upcast, afterComplete, ...rest } = settings;
  const endpoint = defineEndpoint(name, { ...rest, transactional: store });
  const saga = toSaga(endpoint, {
    name: (definitionOf(endpoint) as DefinedEndpoint).name,
    store,
    state,
    initial,
    version,
    upcast,
    afterComplete,
    steps: new Map(),
  });
  return saga as Saga<State, TransactionalContext<Tx>>;
}

function toSaga(plain: Endpoint, saga: SagaDefinition): Saga {
  const privateTypes = [...saga.steps].filter(([, step]) => step.role === "timeout").map(([type]) => type);
  const definition: SagaEndpoint = { ...(definitionOf(plain) as DefinedEndpoint), privateTypes, saga };
  const endpoint = toEndpoint(definition);
  const checked = <Callback>(kind: string, value: unknown): Callback =>
    parseOptions(`${kind} for saga "${saga.name}"`, callback<Callback>(), value);
  const add = (type: MessageType, step: SagaStep): Saga =>
    toSaga(endpoint.on(type, runStep), {
      ...saga,
      steps: new Map([...saga.steps, ...namesOf(type).map((name) => [name, step] as const)]),
    });
  const keyed = (role: "start" | "follow", type: MessageType, key: unknown, handler: unknown): Saga =>
    add(type, { role, key: checked("key function", key), handler: checked("handler", handler) });

  return Object.freeze({
    ...endpoint,
    startedBy(type, key, handler) {
      if (handler !== undefined) return keyed("start", type, key, handler);
      throw new ConfigurationError(
        `Missing key function or handler for saga "${saga.name}": write .startedBy(Type, key, handler)`,
      );
    },
    on: (type: MessageType, ...rest: unknown[]) =>
      rest.length > 1
        ? keyed("follow", type, rest[0], rest[1])
        : toSaga(endpoint.on(type, checked("handler", rest[0])), saga),
    onTimeout: (type, handler) => add(type, { role: "timeout", handler: checked("handler", handler) }),
    use: (middleware) => toSaga(endpoint.use(middleware), saga),
  } as Saga);
}

function runStep(_: unknown, ctx: MessageContext): Promise<void> {
  return (ctx as StepContext)[RUN_STEP](ctx);
}
