import { randomUUID } from "node:crypto";
import type { Clock } from "../../base/clock.js";
import { AttemptContext } from "../../receive/attempt/attempt-context.js";
import type { MessageContext } from "../../receive/attempt/message-context.js";
import type { Savepoint } from "../../receive/attempt/unit-of-work.js";
import { ConfigurationError } from "../../base/errors.js";
import type { MessageType } from "../../message/message-type.js";
import { HEADER } from "../../message/wire-headers.js";
import { parseOptions } from "../../base/options.js";
import { delay } from "../../send/send-options.js";
import type { SagaRecord } from "../../seam/sagas.js";
import type { StoreTransaction } from "../../seam/store.js";
import type { SagaDefinition, SagaStep } from "./saga-definition.js";
import {
  type OpenState,
  openState,
  readTimeouts,
  serializeState,
  type Timeouts,
  writeTimeouts,
} from "./saga-state.js";
import type { SagaContext } from "./saga.js";

/** One step of one instance. */
export interface StepPlan {
  readonly saga: SagaDefinition;
  readonly step: SagaStep;
  readonly key: string;
  readonly clock: Clock;
  readonly transaction: Pick<StoreTransaction, "mark" | "undoneMarks">;
}

/** Sets a type's timeout, or with none, cancels it. A rollback to a savepoint before `mark` takes the change back. */
interface TimeoutChange {
  readonly name: string;
  readonly timeout: ReturnType<Timeouts["get"]>;
  readonly mark: number;
}

/** Runs a step's handler on an instance. Only a run that succeeds changes it, whatever middleware catches or repeats. */
export class StepRun {
  /** The instance after the step, but for its timeouts. `undefined` until the handler has succeeded. */
  result: (SagaRecord & { readonly changes: readonly TimeoutChange[] }) | undefined;
  readonly #plan: StepPlan;
  readonly #stored: SagaRecord | undefined;
  #unused: OpenState | undefined;

  constructor(plan: StepPlan, stored: SagaRecord | undefined) {
    this.#plan = plan;
    this.#stored = stored;
  }

  /** Comes before the middleware, which might swallow the error of a state that cannot be read. */
  async load(): Promise<void> {
    this.#unused = await openState(this.#plan.saga, this.#plan.key, this.#stored);
  }

  /** A savepoint that covers the instance too. */
  async mark(savepoint: Savepoint): ReturnType<Savepoint> {
    const { result } = this;
    const undo = await savepoint();
    return () => {
      this.result = result;
      return undo();
    };
  }

  async handle(base: MessageContext): Promise<void> {
    const { saga, step, key, transaction } = this.#plan;
    const before = this.result ?? this.#stored;
    const unused = this.#unused;
    this.#unused = undefined;
    const opened = unused ?? (await openState(saga, key, before));
    const changes = [...(this.result?.changes ?? [])];
    const change = (name: string, timeout?: TimeoutChange["timeout"]): void =>
      void changes.push({ name, timeout, mark: transaction.mark() });
    let completed = before?.completed ?? false;
    const ctx = Object.assign(base, {
      sagaKey: key,
      state: opened.state,
      timeout: (type, payload, wait) =>
        change(this.#timeoutName(type), this.#sendTimeout(base, type, payload, wait)),
      cancelTimeout: (type) => change(this.#timeoutName(type)),
      complete: () => void (completed = true),
    } satisfies SagaContext<unknown>);

    await step.handler(ctx.payload, ctx);
    const state = await serializeState(saga, key, { ...opened, state: ctx.state });
    this.result = { state, version: saga.version, timeouts: "{}", completed, changes };
  }

  /** The instance to save after a message of `type`. Call it once the middleware has ended. */
  async record(type: string): Promise<SagaRecord | undefined> {
    if (!this.result) return undefined;
    const { step, transaction } = this.#plan;
    const { changes, ...record } = this.result;
    if (record.completed) return record;
    const timeouts = readTimeouts(this.#stored);
    if (step.role === "timeout") timeouts.delete(type);
    const undone = changes.length > 0 ? await transaction.undoneMarks() : undefined;
    for (const { name, timeout, mark } of changes) {
      if (undone?.has(mark)) continue;
      if (timeout) timeouts.set(name, timeout);
      else timeouts.delete(name);
    }
    return { ...record, timeouts: writeTimeouts(timeouts) };
  }

  /** No broker can take back a delayed message, so the instance notes which one counts. */
  #sendTimeout(
    ctx: MessageContext,
    type: MessageType,
    payload: unknown,
    wait: unknown,
  ): TimeoutChange["timeout"] {
    const { saga, key, clock } = this.#plan;
    const name = this.#timeoutName(type);
    const options = { sendId: randomUUID(), delay: parseOptions(`delay of timeout "${name}"`, delay, wait) };
    const ownHeaders = { [HEADER.sagaKey]: key };
    AttemptContext.hold(ctx as AttemptContext, {
      route: "send",
      endpoint: saga.name,
      type,
      payload,
      options,
      ownHeaders,
      key: ctx.key,
    });
    return { sendId: options.sendId, due: clock.now() + options.delay };
  }

  #timeoutName(type: MessageType | undefined): string {
    const { name, steps } = this.#plan.saga;
    if (type && steps.get(type.type)?.role === "timeout") return type.type;
    throw new ConfigurationError(`Saga "${name}" has no onTimeout handler for ${JSON.stringify(type?.type)}`);
  }
}
