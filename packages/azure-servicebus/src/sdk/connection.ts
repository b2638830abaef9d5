import { setMaxListeners } from "node:events";
import { TransportError } from "@ackord/core";
import { gatherWrites, answerWithin } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import { ServiceBusClient } from "@azure/service-bus";
import pLimit from "p-limit";
import type { Settings } from "../options.js";
import { NoAnswerError } from "../time-limit.js";
import { connectionOf, onDisconnect, onSocket, putToken, stopWriting } from "./internals.js";
import { webSocketOptions } from "./web-socket.js";
import type { Wire } from "./web-socket.js";

/** Core does the retrying and `answerWithin` the timing, so the SDK's own timeout only has to stay out of the way. */
const TRY_ONCE = { maxRetries: 0, timeoutInMs: 3_600_000 };
const ATTACHES_AT_ONCE = 8;
/** A download is alive if this many bytes came in one time limit. Heartbeats and small answers add up to fewer. */
const STILL_READING = 16 * 1024;

/** A client of the transport's own, whose socket can be destroyed when it has gone silent. */
export class Connection {
  readonly client: ServiceBusClient;
  readonly limit: TimeLimit;
  readonly #ended = new AbortController();
  readonly #attaching = pLimit(ATTACHES_AT_ONCE);
  #wire: Wire | undefined;

  /** Does no I/O: the SDK connects when it is first used. */
  constructor({ access, webSockets, proxyAgent }: Settings, limit: TimeLimit, use: "send" | "receive") {
    const isEmulator = "isEmulator" in access && access.isEmulator;
    const options = {
      retryOptions: { ...TRY_ONCE },
      webSocketOptions: webSockets
        ? webSocketOptions(proxyAgent, isEmulator, (wire) => this.#adopt(wire))
        : undefined,
    };
    this.client =
      "credential" in access
        ? new ServiceBusClient(access.namespace, access.credential, options)
        : new ServiceBusClient(access.text, options);
    onSocket(this.client, (socket) => {
      // A batch is one frame already.
      if (use === "receive") gatherWrites(socket);
      // Nagle's algorithm would hold many a request for a delayed ack.
      this.#adopt(socket.setNoDelay(true));
    });
    this.limit = limit;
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

  /** Connects, and shows the broker a token for `path`, which is empty for the whole namespace. */
  authenticate(path: string): Promise<void> {
    return answerWithin(this.limit, (signal) => putToken(this.client, path, signal), { signal: this.ended });
  }

  /** The SDK authenticates one link at a time. Links take turns, so that no time limit counts a long queue. */
  inTurn<Link>(attach: () => Promise<Link>): Promise<Link> {
    return this.#attaching(attach);
  }

  /** Waits for an answer that may be large, for as long as bytes keep coming. */
  async download<Result>(
    request: (signal: AbortSignal) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    signal.throwIfAborted();
    const abandoned = new AbortController();
    const answer = request(abandoned.signal);
    for (;;) {
      const enough = (this.#wire?.bytesRead ?? 0) + STILL_READING;
      try {
        return await answerWithin(this.limit, () => answer, { signal });
      } catch (error) {
        if (error instanceof NoAnswerError && (this.#wire?.bytesRead ?? 0) >= enough) continue;
        abandoned.abort();
        throw error;
      }
    }
  }

  /** Says goodbye to the broker, for a bounded time. Never fails. */
  async close(): Promise<void> {
    await answerWithin(this.limit, () => this.client.close(), { signal: this.ended }).catch(() => {});
    this.destroy();
  }

  destroy(): void {
    if (this.ended.aborted) return;
    const reason = new TransportError("the connection was closed");
    this.#ended.abort(reason);
    stopWriting(this.client);
    // rhea and the SDK stop their timers only on an error or an orderly end.
    this.#wire?.destroy(reason);
  }

  /** When an attempt to connect is given up, the SDK leaves its socket open and forgets it at the next attempt. */
  #adopt(wire: Wire): void {
    this.#wire?.destroy();
    this.#wire = wire;
    if (this.ended.aborted) wire.destroy(this.ended.reason);
  }
}
