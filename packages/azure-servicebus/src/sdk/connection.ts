import { setMaxListeners } from "node:events";
import type { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { answerWithin } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/adapter";
import { ServiceBusClient } from "@azure/service-bus";
import type { Access } from "../options.js";
import { connectionOf, onDisconnect, onSocket } from "./internals.js";

/** Core does the retrying and `answerWithin` the timing, so the SDK's own timeout only has to stay out of the way. */
const TRY_ONCE = { maxRetries: 0, timeoutInMs: 3_600_000 };

/**
 * A client of the transport's own. Each sender, receiver and pass over parked messages has one, so that a
 * connection that has gone silent can be destroyed without harm to the others.
 */
export class Connection {
  readonly client: ServiceBusClient;
  readonly #limit: TimeLimit;
  readonly #ended = new AbortController();
  #socket: Socket | undefined;

  /** Does no I/O: the SDK connects when the first link opens. */
  constructor(access: Access, limit: TimeLimit) {
    const options = { retryOptions: { ...TRY_ONCE } };
    this.client =
      "credential" in access
        ? new ServiceBusClient(access.namespace, access.credential, options)
        : new ServiceBusClient(access.text, options);
    onSocket(this.client, (socket) => this.#adopt(socket));
    this.#limit = limit;
    setMaxListeners(0, this.#ended.signal);
  }

  /** Aborts once the connection has been closed or destroyed. Whatever uses the client must stop then. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  /** Reports the loss of the connection that is open now. */
  onLost(listener: (error: Error) => void): void {
    this.ended.addEventListener("abort", onDisconnect(connectionOf(this.client), listener));
  }

  /** Says goodbye to the broker, for a bounded time. Never fails. */
  async close(): Promise<void> {
    await answerWithin(this.#limit, () => this.client.close(), { signal: this.ended }).catch(() => {});
    this.destroy();
  }

  destroy(): void {
    if (this.ended.aborted) return;
    const reason = new TransportError("the connection was closed");
    this.#ended.abort(reason);
    // rhea and the SDK stop their timers only on an error or an orderly end.
    this.#socket?.destroy(reason);
  }

  /** When an attempt to connect is given up, the SDK leaves its socket open and forgets it at the next attempt. */
  #adopt(socket: Socket): void {
    this.#socket?.destroy();
    this.#socket = socket;
    // rhea writes each frame by itself, so Nagle's algorithm would hold many a request for a delayed ack.
    socket.setNoDelay(true);
    if (this.ended.aborted) socket.destroy(this.ended.reason);
  }
}
