import { TransportError } from "@ackord/core";
import type { BrokerAddress } from "./broker-address.js";

/** The management plugin's HTTP API, for one virtual host. */
export class ManagementApi {
  /** Safe to name in an error. */
  readonly host: string;
  readonly #api: string;
  readonly #vhost: string;
  readonly #authorization: string;

  /** It signs in as the broker's user, unless the URL names one. */
  constructor(managementUrl: string, address: BrokerAddress) {
    const url = new URL(managementUrl);
    const login = url.username
      ? decodeURIComponent(`${url.username}:${url.password}`)
      : `${address.username}:${address.password}`;
    this.host = url.host;
    this.#api = `${url.origin}${url.pathname.replace(/(\/api)?\/*$/, "")}/api`;
    this.#vhost = encodeURIComponent(address.vhost);
    this.#authorization = `Basic ${Buffer.from(login).toString("base64")}`;
  }

  /** Reads `path` below the queues. If the user is refused, the error is permanent, and names `subject`. */
  queues(path: string, subject: string, signal: AbortSignal): Promise<unknown> {
    return this.#read(`/queues/${this.#vhost}${path}`, subject, signal);
  }

  /** All of one kind in the virtual host. */
  list(kind: "queues" | "exchanges" | "bindings", signal: AbortSignal): Promise<unknown> {
    return this.#read(`/${kind}/${this.#vhost}?disable_stats=true`, kind, signal);
  }

  /** The bindings that lead to a queue or an exchange. */
  bindingsTo(kind: "queue" | "exchange", name: string, signal: AbortSignal): Promise<unknown> {
    const path = `/${kind}s/${this.#vhost}/${encodeURIComponent(name)}/bindings`;
    return this.#read(kind === "queue" ? path : `${path}/destination`, "bindings", signal);
  }

  async #read(path: string, subject: string, signal: AbortSignal): Promise<unknown> {
    const response = await fetch(this.#api + path, {
      headers: { authorization: this.#authorization },
      signal,
    });
    const text = await response.text();
    if (response.status === 401 || response.status === 403) {
      throw new TransportError(
        `The management API at ${this.host} refused the user, so ${subject} cannot be read. Give it the tag "management"`,
        { permanent: true },
      );
    }
    if (!response.ok) throw new Error(`it answered with HTTP ${response.status}`);
    return JSON.parse(text);
  }
}
