import { randomUUID } from "node:crypto";
import type { Clock } from "../../base/clock.js";
import { AttemptContext } from "../../receive/attempt/attempt-context.js";
import type { MessageContext } from "../../receive/attempt/message-context.js";
import type { Savepoint } from "../../receive/attempt/unit-of-work.js";
import { ConfigurationError } from "../../base/errors.js";
import type { MessageType } from "../../message/message-type.js";
import { HEADER } from "../../message/wire-headers.js";
import { parseOptions } from "../../base/options.js";
import type { SagaRecord } from "../../seam/sagas.js";
import type { TimerRequest } from "../transactions/attempt-timers.js";
import type { AttemptTransaction } from "../transactions/standing-sends.js";
import { timerDelay, timerMoment } from "../transactions/timer-options.js";
import type { SagaDefinition, SagaStep } from "./saga-definition.js";
import {
  type OpenState,
  openState,
  readTimeouts,
  serializeState,
  type Timeout,
  writeTimeouts,
} from "./saga-state.js";
import type { SagaContext } from "./saga.js";
import { keep, timerOfTimeout } from "./timeout-timer.js";

/** One step of one instance. */
export interface StepPlan {
  readonly saga: SagaDefinition;
  readonly step: SagaStep;
  readonly key: string;
  readonly clock: Clock;
  readonly transaction: AttemptTransaction;
}

/** Sets a type's timeout, or with none, cancels it. A rollback to a savepoint before `mark` takes the change back. */
interface TimeoutChange {
  readonly name: string;
  readonly timeout: Timeout | undefined;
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
    const change = (name: string, timeout?: Timeout): void =>
      void changes.push({ name, timeout, mark: transaction.store.mark() });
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

  /** The instance to save after a message of `type`. It makes the timers agree. Call it once the middleware has ended. */
  async record(type: string): Promise<SagaRecord | undefined> {
    if (!this.result) return undefined;
    const { saga, step, key, transaction } = this.#plan;
    const { changes, ...record } = this.result;
    const timeouts = readTimeouts(this.#stored);
    if (step.role === "timeout") timeouts.delete(type);
    const before = [...timeouts.keys()];
    const timers = transaction.timers.changes;
    const timerOf = (name: string): string => timerOfTimeout({ saga: saga.name, key }, name);
    const undone = changes.length > 0 ? await transaction.undoneMarks() : undefined;
    for (const { name, timeout, mark } of changes) {
      if (undone?.has(mark)) continue;
      if (timeout) timeouts.set(name, { ...timeout, kept: keep(timers.get(timerOf(name))?.message) });
      else timeouts.delete(name);
    }
    if (record.completed) timeouts.clear();
    for (const name of [...before, ...changes.map((change) => change.name)]) {
      if (!timeouts.has(name)) timers.set(timerOf(name), undefined);
    }
    return { ...record, timeouts: writeTimeouts(timeouts) };
  }

  /** A timer that has fired cannot be taken back, so the instance notes which message counts. */
  #sendTimeout(ctx: MessageContext, type: MessageType, payload: unknown, when: unknown): Timeout {
    const { saga, key, clock } = this.#plan;
    const name = this.#timeoutName(type);
    const due =
      typeof when === "object" && when !== null
        ? { at: parseOptions(`time of timeout "${name}"`, timerMoment, when) }
        : { delay: parseOptions(`delay of timeout "${name}"`, timerDelay, when) };
    const sendId = randomUUID();
    const request: TimerRequest = {
      route: "send",
      endpoint: saga.name,
      type,
      payload,
      options: { sendId },
      ownHeaders: { [HEADER.sagaKey]: key },
      key: ctx.key,
      timer: { name: timerOfTimeout({ saga: saga.name, key }, name), due },
    };
    AttemptContext.hold(ctx as AttemptContext, request);
    // A time that has passed means now, and does not make the instance long overdue.
    return { sendId, due: Math.max(due.at ?? 0, clock.now() + (due.delay ?? 0)) };
  }

  #timeoutName(type: MessageType | undefined): string {
    const { name, steps } = this.#plan.saga;
    const step = type && steps.get(type.type);
    // The steps have each type under all its names, the oldest first, and the instance keeps a timeout under that one.
    if (step?.role === "timeout") for (const [first, each] of steps) if (each === step) return first;
    throw new ConfigurationError(`Saga "${name}" has no onTimeout handler for ${JSON.stringify(type?.type)}`);
  }
}
