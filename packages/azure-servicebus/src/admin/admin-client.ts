import { setMaxListeners } from "node:events";
import { TransportError } from "@ackord/core";
import { answerWithin } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import { isRestError, ServiceBusAdministrationClient } from "@azure/service-bus";
import type { OperationOptions } from "@azure/service-bus";
import type { BrokerClock } from "../broker-clock.js";
import type { Access, Settings } from "../options.js";

/** One call to the SDK. It must pass `options` on. */
export type AdminRequest<Result> = (
  client: ServiceBusAdministrationClient,
  options: OperationOptions,
) => Promise<Result>;

/** The namespace's HTTP API, which needs the Manage right. */
export class AdminClient {
  readonly #settings: Settings;
  readonly #limit: TimeLimit;
  readonly #brokerClock: BrokerClock;
  readonly #closed = new AbortController();
  /** One for each address where the API may be, until one has answered. */
  #clients: ServiceBusAdministrationClient[] | undefined;

  constructor(settings: Settings, limit: TimeLimit, brokerClock: BrokerClock) {
    this.#settings = settings;
    this.#limit = limit;
    this.#brokerClock = brokerClock;
    setMaxListeners(0, this.#closed.signal);
  }

  /** Tries once, and rejects with the SDK's error. */
  async call<Result>(
    request: AdminRequest<Result>,
    signal: AbortSignal = this.#closed.signal,
  ): Promise<Result> {
    let failure: unknown;
    this.#clients ??= this.#settings.adminAccess.map((one) => this.#connect(one));
    for (const client of this.#clients) {
      // The SDK pools its sockets, and has no way to close them.
      const requestOptions = { customHeaders: { connection: "close" } };
      try {
        return await answerWithin(
          this.#limit,
          (abortSignal) => request(client, { abortSignal, requestOptions }),
          { signal },
        );
      } catch (error) {
        if (isRestError(error) && error.statusCode !== undefined) throw error;
        failure = error;
      }
    }
    throw failure;
  }

  close(): void {
    this.#closed.abort(new TransportError("the bus was closed"));
  }

  #connect(access: Access): ServiceBusAdministrationClient {
    if ("hasKey" in access && !access.hasKey) {
      throw new TransportError(
        'a SharedAccessSignature cannot manage entities; give an adminConnectionString, or use topology: "existing"',
        { permanent: true },
      );
    }
    const options = { retryOptions: { maxRetries: 0 }, agent: this.#settings.proxyAgent };
    const client =
      "credential" in access
        ? new ServiceBusAdministrationClient(access.namespace, access.credential, options)
        : new ServiceBusAdministrationClient(access.text, options);
    client.pipeline.addPolicy({
      name: "ackord",
      sendRequest: async (request, next) => {
        const sentAt = this.#limit.clock.monotonic();
        const response = await next(request);
        this.#clients = [client];
        this.#brokerClock.noteAnswer(response.headers.get("date"), sentAt);
        return response;
      },
    });
    return client;
  }
}
