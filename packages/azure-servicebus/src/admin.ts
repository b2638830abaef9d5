import { setMaxListeners } from "node:events";
import { TransportError } from "@ackord/core";
import { answerWithin } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/adapter";
import { isRestError, ServiceBusAdministrationClient } from "@azure/service-bus";
import type { OperationOptions } from "@azure/service-bus";
import { phraseFor } from "./entity.js";
import { faultOf, toTransportError } from "./faults.js";
import type { Entity } from "./layout.js";
import type { Access } from "./options.js";

/** Each call costs ten of the 1,000 credits that a Standard namespace has in a second. */
const CALLS_AT_ONCE = 8;
const BUSY_WAIT = 250;
const BUSY_TRIES = 20;
const SUBSCRIBED_FOR = 10_000;
const MAX_CACHED_TOPICS = 1000;

/** The calls that need the Manage right. They reject with a `TransportError`. */
export class Admin {
  readonly #access: Access;
  readonly #limit: TimeLimit;
  readonly #closed = new AbortController();
  /** By topic: until when it counts as having a subscription, or the check that is under way. */
  readonly #subscribed = new Map<string, number | Promise<boolean>>();
  #client: ServiceBusAdministrationClient | undefined;

  constructor(access: Access, limit: TimeLimit) {
    this.#access = access;
    this.#limit = limit;
    setMaxListeners(0, this.#closed.signal);
  }

  /** Creates those of the entities that are missing. */
  async create(entities: readonly Entity[], signal: AbortSignal = this.#closed.signal): Promise<void> {
    for (let start = 0; start < entities.length; start += CALLS_AT_ONCE) {
      const some = entities.slice(start, start + CALLS_AT_ONCE);
      await Promise.all(some.map((entity) => this.#create(entity, signal)));
    }
  }

  /** Only a yes is cached, so that a new subscriber counts at once. */
  hasSubscription(topic: string): true | Promise<boolean> {
    const { clock } = this.#limit;
    const known = this.#subscribed.get(topic);
    if (typeof known === "object") return known;
    if (known !== undefined && known > clock.monotonic()) return true;
    if (this.#subscribed.size >= MAX_CACHED_TOPICS) this.#subscribed.clear();
    const check = this.#look(topic)
      .finally(() => this.#subscribed.delete(topic))
      .then((found) => {
        if (found) this.#subscribed.set(topic, clock.monotonic() + SUBSCRIBED_FOR);
        return found;
      });
    this.#subscribed.set(topic, check);
    return check;
  }

  close(): void {
    this.#closed.abort(new TransportError("the bus was closed"));
  }

  async #look(topic: string): Promise<boolean> {
    try {
      const page = await this.#call(this.#closed.signal, (client, options) =>
        client.listSubscriptions(topic, options).byPage({ maxPageSize: 1 }).next(),
      );
      return page.done !== true && page.value.length > 0;
    } catch (error) {
      if (faultOf(error) === "missing") return false;
      const right = faultOf(error) === "unauthorized" ? ", which takes the Manage right" : "";
      const action = `check that a mandatory publish has a subscriber${right}`;
      throw toTransportError(error, action, phraseFor({ kind: "topic", name: topic }));
    }
  }

  async #create(entity: Entity, signal: AbortSignal): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await this.#call(signal, (client, options) => put(client, entity, options));
        return;
      } catch (error) {
        if (isRestError(error) && error.code === "MessageEntityAlreadyExistsError") return;
        // Any other conflict means that another process is creating it at this moment. Throttling is waited out
        // here too, since core would begin again with the first entity, and a large topology would never be done.
        const isBusy = (isRestError(error) && error.statusCode === 409) || faultOf(error) === "throttled";
        if (!isBusy || tries === BUSY_TRIES) {
          const hint =
            faultOf(error) === "unauthorized"
              ? ' (check the key; without the Manage right, use topology: "existing")'
              : "";
          throw toTransportError(error, `create entities${hint}`, `the ${entity.kind} "${entity.name}"`);
        }
      }
      await new Promise<void>((resolve) => this.#limit.clock.setTimer(BUSY_WAIT, resolve));
    }
  }

  async #call<Result>(
    signal: AbortSignal,
    request: (client: ServiceBusAdministrationClient, options: OperationOptions) => Promise<Result>,
  ): Promise<Result> {
    const client = (this.#client ??= this.#connect());
    // The SDK pools its sockets, and has no way to close them.
    const requestOptions = { customHeaders: { connection: "close" } };
    return answerWithin(this.#limit, (abortSignal) => request(client, { abortSignal, requestOptions }), {
      signal,
    });
  }

  #connect(): ServiceBusAdministrationClient {
    const access = this.#access;
    const options = { retryOptions: { maxRetries: 0 } };
    if ("credential" in access) {
      return new ServiceBusAdministrationClient(access.namespace, access.credential, options);
    }
    if (access.hasKey) return new ServiceBusAdministrationClient(access.text, options);
    throw new TransportError(
      "a SharedAccessSignature cannot manage entities; give an adminConnectionString",
      {
        permanent: true,
      },
    );
  }
}

function put(
  client: ServiceBusAdministrationClient,
  entity: Entity,
  options: OperationOptions,
): Promise<unknown> {
  switch (entity.kind) {
    case "queue":
      return client.createQueue(entity.name, { ...entity.properties, ...options });
    case "topic":
      return client.createTopic(entity.name, { ...entity.properties, ...options });
    case "subscription":
      return client.createSubscription(entity.at.topic, entity.at.subscription, {
        ...entity.properties,
        ...options,
      });
    case "rule": {
      const { at, properties } = entity;
      return client.createRule(at.topic, at.subscription, properties.name, properties.filter, options);
    }
  }
}
