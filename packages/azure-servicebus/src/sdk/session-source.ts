import { TransportError } from "@ackord/core";
import { answerWithin, toError } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import type { MessageHandlers, ServiceBusReceivedMessage, ServiceBusReceiver } from "@azure/service-bus";
import {
  closeReceiver,
  insteadOfAttach,
  linkThatBrought,
  managementOf,
  onDisconnect,
  requireDelivery,
  subscribeTo,
  takeOverReceiver,
} from "./internals.js";
import { Management } from "./management.js";
import type { LinkOptions, ReceiverInternals, RheaConnection, RheaReceiver } from "./private-types.js";
import { SessionLink } from "./session-link.js";
import type { AcceptListener, SessionLinkHost } from "./session-link.js";

/** A queue or subscription that requires sessions, until its connection ends. It makes a link for each session. */
export class SessionSource {
  readonly #receiver: ServiceBusReceiver;
  readonly #internals: ReceiverInternals;
  readonly #limit: TimeLimit;
  readonly #onLost: (error: Error) => void;
  readonly #ended = new AbortController();
  readonly #management: Management;
  readonly #links = new Map<RheaReceiver, SessionLink>();
  #host: SessionLinkHost | undefined;
  #hasCheckedDelivery = false;

  /** Takes over `receiver`, which must be new, with automatic lock renewal off. `onLost` may be called again. */
  constructor(receiver: ServiceBusReceiver, limit: TimeLimit, onLost: (error: Error) => void) {
    this.#receiver = receiver;
    this.#internals = takeOverReceiver(receiver);
    this.#limit = limit;
    this.#onLost = onLost;
    this.#management = new Management(managementOf(receiver), limit, this.#ended.signal);
  }

  /** Authenticates. Call `close` even if this fails. */
  async open(signal: AbortSignal): Promise<void> {
    const ended = this.#ended.signal;
    ended.throwIfAborted();
    const subscribe = (): Promise<void> =>
      new Promise((resolve, reject) => {
        const handlers: MessageHandlers = {
          processMessage: async (message) => this.#arrive(message),
          processError: async ({ error }) => this.#lose(error),
        };
        const subscription = subscribeTo(this.#receiver, handlers, ended);
        ended.addEventListener("abort", () => {
          reject(ended.reason);
          subscription.close().catch(() => {});
        });
        insteadOfAttach(this.#internals, ended, (connection, options) => {
          this.#takeOver(connection, options);
          resolve();
        });
      });
    await answerWithin(this.#limit, subscribe, { signal });
  }

  /** Asks for the session with this id, or for the next free one. The source must be open. */
  accept(id: string | undefined, listener: AcceptListener): SessionLink {
    this.#ended.signal.throwIfAborted();
    return new SessionLink(this.#host as SessionLinkHost, id, listener);
  }

  /** Frees every session, and never fails. When `force` aborts it stops waiting. */
  async close(force?: AbortSignal): Promise<void> {
    this.#ended.abort(new TransportError("the receiver was closed"));
    for (const link of this.#links.values()) link.close();
    const closing = closeReceiver(this.#receiver, this.#internals);
    await answerWithin(this.#limit, () => closing, { signal: force }).catch(() => {});
  }

  #takeOver(connection: RheaConnection, options: LinkOptions): void {
    const ended = this.#ended.signal;
    if (ended.aborted) return;
    ended.addEventListener(
      "abort",
      onDisconnect(connection, (error) => this.#lose(error)),
    );
    this.#host = {
      connection,
      options,
      limit: this.#limit,
      management: this.#management,
      links: this.#links,
      onSilence: this.#onLost,
    };
  }

  #arrive(message: ServiceBusReceivedMessage): void {
    try {
      if (!this.#hasCheckedDelivery) requireDelivery(message);
      this.#hasCheckedDelivery = true;
    } catch (error) {
      return this.#lose(toError(error));
    }
    this.#links.get(linkThatBrought(message))?.arrive(message);
  }

  #lose(error: Error): void {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort(error);
    if (this.#host) this.#onLost(error);
    for (const link of this.#links.values()) link.fail(error);
  }
}
