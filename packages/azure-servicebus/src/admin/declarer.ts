import { setMaxListeners } from "node:events";
import { TransportError } from "@ackord/core";
import type { Clock } from "@ackord/core";
import type { Topology } from "@ackord/core/adapter";
import { isRestError } from "@azure/service-bus";
import pLimit from "p-limit";
import { faultOf, toTransportError } from "../faults.js";
import type { Entity, Layout } from "../layout.js";
import { isThrottled, retryThrottled } from "../throttling.js";
import type { AdminClient, AdminRequest } from "./admin-client.js";
import { get, put } from "./entity-requests.js";

/** What a caller gives a series of requests. */
interface Call {
  readonly signal: AbortSignal;
  readonly progress?: (() => void) | undefined;
}

/** What the failed tries at one topology got done. */
interface Unfinished {
  readonly done: Set<string>;
  readonly failedAt: number;
}

const CALLS_AT_ONCE = 32;
/** After this long, what an earlier try found may no longer be there. */
const PROGRESS_LASTS = 300_000;
/** The most that Microsoft's emulator allows. */
const EMULATOR_DELIVERIES = { maxDeliveryCount: 10 };

/** Creates missing entities. Its methods reject with a `TransportError`. */
export class Declarer {
  readonly #admin: AdminClient;
  readonly #layout: Layout;
  readonly #clock: Clock;
  readonly #isEmulator: boolean;
  /** By the names of the topology's endpoints. */
  readonly #unfinished = new Map<string, Unfinished>();

  constructor(admin: AdminClient, layout: Layout, clock: Clock, isEmulator: boolean) {
    this.#admin = admin;
    this.#layout = layout;
    this.#clock = clock;
    this.#isEmulator = isEmulator;
  }

  /** Looks first, since a PUT that forwards repeats the caller's token, and a large token makes it too long. */
  async declare(topology: Topology, { signal, progress }: Call): Promise<void> {
    signal.throwIfAborted();
    const key = topology.endpoints.map(({ name }) => name).join();
    const earlier = this.#unfinished.get(key);
    const isRecent = earlier && this.#clock.monotonic() - earlier.failedAt < PROGRESS_LASTS;
    const done = isRecent ? earlier.done : new Set<string>();
    this.#unfinished.delete(key);

    const ended = new AbortController();
    const end = (): void => {
      this.#unfinished.set(key, { done, failedAt: this.#clock.monotonic() });
      ended.abort(signal.reason);
    };
    setMaxListeners(0, ended.signal);
    signal.addEventListener("abort", end);
    try {
      await this.#ensureAll(this.#layout.stages(topology), done, { signal: ended.signal, progress });
    } catch (error) {
      // The cause of a refusal may be that something which was done has since been deleted.
      if (error instanceof TransportError && error.permanent) ended.abort();
      else if (!ended.signal.aborted) end();
      throw error;
    } finally {
      signal.removeEventListener("abort", end);
    }
  }

  /** Creates an entity that was found missing. */
  async create(entity: Entity, call: Call): Promise<void> {
    try {
      await this.#request(put(entity), call).catch((error: unknown) => {
        if (!this.#isEmulator || faultOf(error) !== "refused") throw error;
        return this.#request(put(entity, EMULATOR_DELIVERIES), call);
      });
    } catch (error) {
      if (!alreadyExists(error)) throw failureOf(error, entity);
    }
  }

  async #ensureAll(stages: readonly (readonly Entity[])[], done: Set<string>, call: Call): Promise<void> {
    const entities = new Map(stages.flat().map((entity) => [idOf(entity), entity]));
    const topicOf = (entity: Entity): Entity | undefined =>
      entity.kind === "subscription"
        ? entities.get(idOf({ kind: "topic", name: entity.at.topic }))
        : undefined;
    const started = new Map<Entity, Promise<void>>();
    const ensure = async (entity: Entity): Promise<void> => {
      if (done.has(idOf(entity))) return;
      if (!(await this.#exists(entity, call))) {
        const topic = topicOf(entity);
        if (topic && !started.has(topic)) started.set(topic, ensure(topic));
        if (topic) await started.get(topic);
        await this.create(entity, call);
      }
      done.add(idOf(entity));
    };
    // A subscription proves that its topic exists, which halves the requests of a usual start.
    const implied = new Set(stages.flat().map(topicOf));
    const limit = pLimit(CALLS_AT_ONCE);
    for (const stage of stages) {
      const unproven = stage.filter((entity) => !implied.has(entity));
      await Promise.all(unproven.map((entity) => limit(ensure, entity)));
    }
  }

  async #exists(entity: Entity, call: Call): Promise<boolean> {
    try {
      await this.#request(get(entity), call);
      return true;
    } catch (error) {
      if (faultOf(error) === "missing") return false;
      // The SDK cannot parse the answer when a topic has a queue's name. Opening a link will say what is wrong.
      if (isRestError(error) && error.statusCode === 200) return false;
      throw failureOf(error, entity);
    }
  }

  async #request(request: AdminRequest<unknown>, { signal, progress }: Call): Promise<void> {
    await retryThrottled({ clock: this.#clock, signal, isBusy }, async () => {
      try {
        await this.#admin.call(request, signal);
        progress?.();
      } catch (error) {
        if (isRestError(error) && error.statusCode !== undefined) progress?.();
        throw error;
      }
    });
  }
}

function idOf({ kind, name }: Pick<Entity, "kind" | "name">): string {
  return `${kind} ${name.toLowerCase()}`;
}

function alreadyExists(error: unknown): boolean {
  return isRestError(error) && error.code === "MessageEntityAlreadyExistsError";
}

/** Any other conflict means that another process is creating the entity at this moment. */
function isBusy(error: unknown): boolean {
  return isThrottled(error) || (isRestError(error) && error.statusCode === 409 && !alreadyExists(error));
}

function failureOf(error: unknown, { kind, name }: Entity): TransportError {
  return toTransportError(error, `create entities${hintFor(error)}`, `the ${kind} "${name}"`);
}

function hintFor(error: unknown): string {
  if (!isRestError(error)) return "";
  if (faultOf(error) === "unauthorized") {
    return ' (check the key; without the Manage right, use topology: "existing")';
  }
  if (error.statusCode !== 431 && !/headers.* too (long|large)/i.test(error.response?.bodyAsText ?? ""))
    return "";
  return " (the token is too large for a request's headers; give an adminConnectionString, or sign in as an identity that is in fewer groups)";
}
