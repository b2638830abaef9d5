import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { ConfigurationError } from "../../base/errors.js";
import { parseOptions } from "../../base/options.js";
import { isMessageType, type MessageType } from "../../message/message-type.js";
import type { SagaId, SagaRecord } from "../../seam/sagas.js";
import type { TimerChange } from "../../seam/timers.js";
import { definitionOf } from "../endpoints/endpoint.js";
import { type AskStore, repair } from "../transactions/store-reader.js";
import { brokersOf, refire } from "./refire.js";
import { sagaKeyProblem, sagaOf } from "./saga-definition.js";
import { contentOf, type SagaContent } from "./saga-entry.js";
import { readTimeouts, serializeState, toJson, writeTimeouts } from "./saga-state.js";
import type { Saga } from "./saga.js";
import { timerOfTimeout } from "./timeout-timer.js";

/** Options for a repair. */
export interface RepairOptions {
  /** Checks everything and gives the result, but changes nothing. Default false. */
  readonly dryRun?: boolean | undefined;
  /** The instance as you saw it. If it has changed since, the repair is refused. */
  readonly expected?: SagaContent | undefined;
}

/** Options for firing a timeout. */
export interface FireOptions extends RepairOptions {
  /** Which timeout, by its type or the type's name. Needed only if several are set. */
  readonly type?: MessageType | string | undefined;
  /** In place of the payload that it was set with. Needed if that is over 16 KiB, or release 0.2 set it. */
  readonly payload?: unknown;
}

/** What a repair did, or with `dryRun`, would do. */
export interface SagaRepair {
  /** The instance as it was found under its lock. */
  readonly before: SagaContent;
  /** Missing once it is deleted. */
  readonly after: SagaContent | undefined;
}

/** Changes an instance by hand. Each takes the instance's lock, and gives `undefined` if there is no such instance. */
export interface SagaRepairs<State = unknown> {
  /** Sends a timeout that is set, now. It runs once: an earlier message for it, lost or not, no longer counts. */
  fire(key: string, options?: FireOptions): Promise<SagaRepair | undefined>;
  /** Replaces the whole state. It is checked by the saga's schema, unless the saga is known only by name. */
  set(key: string, state: State, options?: RepairOptions): Promise<SagaRepair | undefined>;
  /** Ends the instance, as `ctx.complete()` does. */
  complete(key: string, options?: RepairOptions): Promise<SagaRepair | undefined>;
  /** Deletes the instance and its timeouts, so that a starting message begins it anew. */
  delete(key: string, options?: RepairOptions): Promise<SagaRepair | undefined>;
}

/** What a repair commits. With no `record` the instance is deleted. */
export interface Repaired {
  readonly record: SagaRecord | undefined;
  readonly timers: readonly TimerChange[];
}

const repairOptions = z.strictObject({
  dryRun: z.boolean().default(false),
  expected: z
    .object({ state: z.unknown(), version: z.number(), completed: z.boolean(), timeouts: z.unknown() })
    .optional(),
});
const fireOptions = repairOptions.extend({
  type: z
    .union(
      [z.string(), z.custom<MessageType>(isMessageType).transform(({ type }) => type)],
      "must be a type or its name",
    )
    .optional(),
  payload: z.unknown().optional(),
});

export function sagaRepairs<State>(given: Saga<State, unknown> | string, ask: AskStore): SagaRepairs<State> {
  const endpoint = definitionOf(given);
  const definition = sagaOf(endpoint);
  const saga = definition?.name ?? parseOptions("saga", z.string("must be a saga or its name"), given);

  async function change(
    key: string,
    options: RepairOptions,
    plan: (record: SagaRecord, id: SagaId) => Repaired | Promise<Repaired>,
  ): Promise<SagaRepair | undefined> {
    const { dryRun, expected } = parseOptions("options for a repair", repairOptions, options);
    const id = { saga, key: parseOptions("key of an instance", z.string(), key) };
    if (sagaKeyProblem(key) !== undefined) return undefined;
    return await repair(ask, async ({ lockSaga, changeTimers }) => {
      const lock = await lockSaga(id);
      if (!lock.record) return undefined;
      const before = contentOf(lock.record);
      if (expected && !isDeepStrictEqual(before, expected))
        throw new ConfigurationError("The instance has changed since you saw it, and was left as it is");
      const { record, timers } = await plan(lock.record, id);
      if (!dryRun) {
        if (record) lock.save(record);
        else lock.remove();
        if (timers.length > 0) changeTimers(timers);
      }
      return { before, after: record && contentOf(record) };
    });
  }

  return {
    async fire(key, options = {}) {
      const { dryRun, type, payload } = parseOptions("options for fire", fireOptions, options);
      // Before the transaction, since a database may have only one session.
      const brokers = await brokersOf(ask);
      return change(key, { dryRun, expected: options.expected }, (record, id) =>
        refire(record, id, { type, payload, endpoint, brokers }),
      );
    },
    set: (key, state, options = {}) =>
      change(key, options, async (record) => {
        if (!definition)
          return {
            record: { ...record, state: await invalid(() => toJson(state, "new state")) },
            timers: [],
          };
        const { version } = definition;
        if (record.version > version)
          throw new ConfigurationError(
            `The instance's state is version ${record.version}, and this saga knows up to ${version}`,
          );
        const json = await invalid(() =>
          serializeState(definition, key, { state, unknownFields: undefined }),
        );
        return { record: { ...record, state: json, version }, timers: [] };
      }),
    complete: (key, options = {}) =>
      change(key, options, (record, id) => ({
        record: { ...record, completed: true, timeouts: writeTimeouts(new Map()) },
        timers: cancellations(record, id),
      })),
    delete: (key, options = {}) =>
      change(key, options, (record, id) => ({ record: undefined, timers: cancellations(record, id) })),
  };
}

function cancellations(record: SagaRecord, id: SagaId): TimerChange[] {
  return [...readTimeouts(record).keys()].map((type) => ({
    name: timerOfTimeout(id, type),
    timer: undefined,
  }));
}

/** A state that cannot be saved is here the caller's mistake, and not a message's. */
async function invalid(serialize: () => string | Promise<string>): Promise<string> {
  try {
    return await serialize();
  } catch (error) {
    throw new ConfigurationError((error as Error).message);
  }
}
