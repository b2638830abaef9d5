import type { Clock } from "../../base/clock.js";
import type { MessageContext } from "../../receive/attempt/message-context.js";
import { ALREADY_DONE, type UnitOfWork, type Work } from "../../receive/attempt/unit-of-work.js";
import { toError } from "../../base/errors.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import {
  EarlyMessageError,
  LateMessageError,
  UnreadableMessageError,
} from "../../receive/recovery/attempt-errors.js";
import type { SagaRecord } from "../../seam/sagas.js";
import { standingSends } from "../transactions/standing-sends.js";
import { type StoreServices, TransactionalUnit } from "../transactions/transactional-unit.js";
import { RUN_STEP, type SagaDefinition, sagaKeyProblem, type SagaStep } from "./saga-definition.js";
import { readTimeouts } from "./saga-state.js";
import { StepRun } from "./step-run.js";
import { synchronous } from "../../base/synchronous.js";
import { firstNameOf } from "../../message/former-names.js";
import type { Route } from "../../receive/endpoint-definition.js";

/** A transactional attempt that also locks, loads and saves its message's instance. */
export class SagaUnit extends TransactionalUnit {
  readonly #saga: SagaDefinition;
  readonly #services: StoreServices;
  readonly #clock: Clock;

  constructor(saga: SagaDefinition, services: StoreServices, clock: Clock) {
    super(services);
    this.#saga = saga;
    this.#services = services;
    this.#clock = clock;
  }

  override run(work: Work): ReturnType<UnitOfWork["run"]> {
    const step = this.#saga.steps.get(work.incoming.type ?? "");
    return step ? this.#runStep(step, work) : super.run(work);
  }

  async #runStep(step: SagaStep, work: Work): ReturnType<UnitOfWork["run"]> {
    const { link, reporter, telemetry } = this.#services;
    const saga = this.#saga;
    const { endpoint, id, type, origin, message, route } = work.incoming;
    const stored = firstNameOf((route as Route).type);
    const key = this.#keyOf(step, work);
    telemetry?.annotate(message, { "ackord.saga.key": key });
    this.witness?.sagaStep(work.incoming, { key });
    let run: StepRun | undefined;
    let started = false;

    const outcome = await super.run(work, async (transaction) => {
      const { lockSaga, savepoint } = transaction.store;
      const lock = await link.call(() => lockSaga({ saga: saga.name, key }));
      const restarts = step.role === "start" && saga.afterComplete === "restart" && lock.record?.completed;
      const record = restarts ? undefined : lock.record;
      if (step.role !== "timeout") this.#assertRunning(step, key, record);
      else if (readTimeouts(record).get(stored)?.sendId !== origin) return [];
      started = !record;
      const current = (run = new StepRun({ saga, step, key, clock: this.#clock, transaction }, record));
      await current.load();
      const additions = { [RUN_STEP]: (ctx: MessageContext) => current.handle(ctx) };
      const sends = await standingSends(work, transaction, {
        additions,
        savepoint: () => current.mark(savepoint),
      });
      const next = await current.record(stored);
      if (next) lock.save(next);
      if (next) this.witness?.sagaStep(work.incoming, { key, started, completed: next.completed });
      return sends;
    });

    if (run?.result)
      reporter.emit("sagaMoved", { endpoint, id, type, key, started, completed: run.result.completed });
    return run ? outcome : ALREADY_DONE;
  }

  #keyOf(step: SagaStep, { incoming, payload }: Work): string {
    let problem: string | undefined;
    try {
      const key =
        step.role === "timeout"
          ? textHeader(incoming.message, HEADER.sagaKey)
          : synchronous("the key function", step.key(payload));
      problem = sagaKeyProblem(key);
      if (problem === undefined) return key as string;
      if (step.role === "timeout") problem = "is missing: only ctx.timeout can send this type to the saga";
    } catch (error) {
      problem = `could not be worked out: ${toError(error).message}`;
    }
    const subject = `The key of "${incoming.type}" for saga "${this.#saga.name}"`;
    throw new UnreadableMessageError("SagaKeyError", `${subject} ${problem}`);
  }

  #assertRunning({ role }: SagaStep, key: string, record: SagaRecord | undefined): void {
    if (record ? !record.completed : role === "start") return;
    const subject = `Saga "${this.#saga.name}" for ${JSON.stringify(key)}`;
    if (!record) throw new EarlyMessageError("SagaNotStartedError", `${subject} has not started`);
    const Refusal = this.#saga.afterComplete === "discard" ? LateMessageError : UnreadableMessageError;
    throw new Refusal("SagaCompletedError", `${subject} is complete`);
  }
}
