import { once } from "node:events";
import { TransportError } from "@ackord/core";
import type { Timer } from "@ackord/core";
import { answerWithin } from "@ackord/core/internal";
import type { Settlement } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { NoAnswerError } from "../time-limit.js";
import { fromAmqp } from "./amqp-error.js";
import { Dispositions } from "./dispositions.js";
import { attachReceiver, deliveryIdOf, detachReceiver } from "./internals.js";
import { mayPassByToken } from "./management.js";
import type { Management, Requester } from "./management.js";
import type { LinkOptions, RheaConnection, RheaReceiver } from "./private-types.js";

/** Who waits for a session. After `close` a link reports nothing. */
export interface AcceptListener {
  /** The link holds a session. */
  accepted(): SessionListener;
  refused(error: Error): void;
}

/** Who holds a session. */
export interface SessionListener {
  message(message: ServiceBusReceivedMessage): void;
  ended(error: Error): void;
}

/** What the links of one source share. */
export interface SessionLinkHost {
  readonly connection: RheaConnection;
  readonly options: LinkOptions;
  readonly limit: TimeLimit;
  readonly management: Management;
  /** Each link is here until it ends. */
  readonly links: Map<RheaReceiver, SessionLink>;
  readonly onSilence: (error: Error) => void;
}

const FILTER = "com.microsoft:session-filter";
/** How long the broker may wait for a free session. Its answer then shows that the connection still works. */
const ACCEPT_WAIT = 30_000;
/** .NET counts time in ticks of 100 ns from the year 1. */
const TICKS_AT_EPOCH = 621_355_968_000_000_000n;
const CLOSED = new TransportError("the session was closed");

let linksMade = 0;

/** One AMQP link, which waits for a session and then holds it. */
export class SessionLink {
  /** Known once it is accepted, and updated by `renew`. */
  lockedUntilUtc: Date | undefined;
  readonly #host: SessionLinkHost;
  readonly #link: RheaReceiver;
  readonly #dispositions: Dispositions;
  readonly #deadline: Timer;
  readonly #asker: AcceptListener;
  #holder: SessionListener | undefined;
  #id = "";
  #draining: AbortController | undefined;
  #end: Error | undefined;

  constructor(host: SessionLinkHost, id: string | undefined, asker: AcceptListener) {
    const { connection, options, limit } = host;
    const link = attachReceiver(connection, {
      ...options,
      name: `${options.name}-${++linksMade}`,
      source: { ...options.source, filter: { [FILTER]: id } },
      properties: {
        ...options.properties,
        ...(id === undefined && { "com.microsoft:timeout": ACCEPT_WAIT }),
      },
    });
    const { session } = link;
    this.#asker = asker;
    this.#host = host;
    this.#link = link;
    this.#dispositions = new Dispositions(link, limit, host.onSilence);
    const timeout = limit.timeout + (id === undefined ? ACCEPT_WAIT : 0);
    this.#deadline = limit.clock.setTimer(timeout, () => this.fail(new NoAnswerError(timeout)));
    const detached = (): void => {
      if (!this.#end) this.fail(fromAmqp(link.error ?? session.error, "the broker closed the link"));
    };
    link.on("receiver_open", () => this.#attached()).on("message", options.onMessage);
    link.on("receiver_close", detached);
    session.on("session_close", detached);
    host.links.set(link, this);
  }

  /** Known once it is accepted. */
  get id(): string {
    return this.#id;
  }

  /** Takes a message of this link that the SDK has decoded. */
  arrive(message: ServiceBusReceivedMessage): void {
    this.#holder?.message(message);
  }

  /** Lets the broker send `count` more messages. */
  grant(count: number): void {
    if (!this.#end) this.#link.add_credit(count);
  }

  /** Takes back the credit. Every message that was on its way has been reported when this resolves. */
  async drain(): Promise<void> {
    if (this.#end || this.#link.credit === 0) return;
    const { limit } = this.#host;
    this.#draining = new AbortController();
    this.#link.drain_credit();
    await answerWithin(limit, (signal) => once(this.#link, "receiver_drained", { signal }), {
      signal: this.#draining.signal,
    }).catch((error: Error) => this.fail(error));
  }

  /** Resolves when the broker has agreed. Throttling is waited out while the session is held, up to a minute. */
  settle(message: ServiceBusReceivedMessage, settlement: Settlement): Promise<void> {
    if (this.#end) return Promise.reject(this.#end);
    const token = String(message.lockToken);
    return this.#dispositions.settle(deliveryIdOf(message), settlement).catch((error: unknown) => {
      if (this.#end || !mayPassByToken(error)) throw error;
      return this.#host.management.settle(this.#requester, token, settlement);
    });
  }

  async renew(): Promise<void> {
    this.lockedUntilUtc = await this.#host.management.request(this.#requester, (client, options) =>
      client.renewSessionLock(this.#id, options),
    );
  }

  getState(): Promise<unknown> {
    return this.#host.management.request(this.#requester, (client, options) =>
      client.getSessionState(this.#id, options),
    );
  }

  setState(state: unknown): Promise<void> {
    return this.#host.management.request(this.#requester, (client, options) =>
      client.setSessionState(this.#id, state, options),
    );
  }

  /** Frees the session, whose unsettled messages keep their places and their delivery counts. */
  close(reason: Error = CLOSED): void {
    if (this.#end) return;
    const link = this.#link;
    this.#end = reason;
    this.#host.links.delete(link);
    this.#deadline.cancel();
    this.#dispositions.end(reason);
    this.#draining?.abort(reason);
    detachReceiver(link);
  }

  fail(error: Error): void {
    if (this.#end) return;
    this.close(error);
    if (this.#holder) this.#holder.ended(error);
    else this.#asker.refused(error);
  }

  get #requester(): Requester {
    return { associatedLinkName: this.#link.name, sessionId: this.#id };
  }

  #attached(): void {
    const id = this.#link.source?.filter?.[FILTER];
    // A refusal is an attach with no session, and then a detach with the reason.
    if (this.#end || typeof id !== "string") return;
    const ticks = this.#link.properties?.["com.microsoft:locked-until-utc"];
    this.#id = id;
    this.#deadline.cancel();
    if (Buffer.isBuffer(ticks)) {
      this.lockedUntilUtc = new Date(Number((ticks.readBigInt64BE() - TICKS_AT_EPOCH) / 10_000n));
    }
    this.#holder = this.#asker.accepted();
  }
}
