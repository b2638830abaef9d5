import { TransportError } from "@ackord/core";
import type { OutgoingMessage, SendAttempt, Sender, SenderListener } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import type { Declarer } from "../admin/declarer.js";
import type { SubscriptionCheck } from "../admin/subscription-check.js";
import type { BrokerClock } from "../broker-clock.js";
import type { Scope } from "../connection-string.js";
import { phraseFor } from "../entity.js";
import type { Destination } from "../entity.js";
import { explain, faultOf, toTransportError } from "../faults.js";
import type { Entity, Layout } from "../layout.js";
import { entityName } from "../options.js";
import type { Connection } from "../sdk/connection.js";
import { NoAnswerError } from "../time-limit.js";
import { EntitySender } from "./entity-sender.js";
import { toSendFailure } from "./send-failure.js";
import { SendLink } from "./send-link.js";
import type { Check } from "./send-queue.js";
import { WriteDeadline } from "./write-deadline.js";

/** What a sender works with. */
export interface SenderSettings {
  readonly connect: () => Connection;
  readonly layout: Layout;
  readonly brokerClock: BrokerClock;
  /** Makes a request from whose answer `brokerClock` learns. */
  readonly askTheTime: () => Promise<unknown>;
  readonly subscriptions: SubscriptionCheck;
  /** Missing when nothing may be created. */
  readonly declarer: Declarer | undefined;
  readonly writeLimit: TimeLimit;
  readonly scope: Scope | undefined;
}

/** More stay open only while all are busy, which core's window bounds. */
const MAX_LINKS = 256;
/** Azure's words when it closes a connection that has had no link for a minute, or for five after its last. */
const CLOSED_AS_IDLE = /connection was inactive/i;

/** Sends over one connection, with a link to each destination in recent use. */
export class ServiceBusSender implements Sender {
  readonly keepsLanes = true;
  readonly #settings: SenderSettings;
  readonly #listener: SenderListener;
  readonly #deadline: WriteDeadline;
  readonly #senders = new Map<string, { readonly sender: EntitySender; used: number }>();
  #connection: Connection;
  #uses = 0;
  #state: "opening" | "open" | "closed" = "opening";

  private constructor(settings: SenderSettings, listener: SenderListener) {
    this.#settings = settings;
    this.#listener = listener;
    this.#deadline = new WriteDeadline(settings.writeLimit, (error) => this.#lose(error));
    this.#connection = this.#connect();
  }

  static async open(
    settings: SenderSettings,
    listener: SenderListener,
    signal: AbortSignal,
  ): Promise<Sender> {
    signal.throwIfAborted();
    const sender = new ServiceBusSender(settings, listener);
    const destroy = (): void => sender.#connection.destroy();
    signal.addEventListener("abort", destroy);
    try {
      await sender.#authenticate();
      sender.#connection.ended.throwIfAborted();
      sender.#state = "open";
      return sender;
    } catch (error) {
      destroy();
      throw error;
    } finally {
      signal.removeEventListener("abort", destroy);
    }
  }

  send(attempt: SendAttempt): void {
    // Core lets go of the message once its caller has an answer.
    const { message } = attempt;
    const destination = this.#settings.layout.destination(message);
    if (message.isReply) return this.#reply(destination, attempt, message);
    if (message.key !== undefined && message.delay === 0) {
      return this.#add(destination, attempt, message, () => this.#check(destination, message));
    }
    const checking = this.#check(destination, message);
    if (checking === undefined) return this.#add(destination, attempt, message);
    void checking.then((failure) =>
      failure ? attempt.fail(failure) : this.#add(destination, attempt, message),
    );
  }

  close(): Promise<void> {
    this.#state = "closed";
    return this.#connection.close();
  }

  #connect(): Connection {
    const connection = this.#settings.connect();
    connection.ended.addEventListener("abort", () => this.#deadline.reset());
    connection.onLost((error) => {
      if (this.#state !== "open" || !CLOSED_AS_IDLE.test(error.message)) return this.#lose(error);
      // That is no outage. Connecting again at once, and not at the next send, is how a real one would show.
      this.#connection = this.#connect();
      connection.destroy();
      this.#authenticate().catch((failure: Error) => this.#lose(failure));
    });
    return connection;
  }

  /** A token is the only request that needs neither a right nor an entity to be answered. */
  async #authenticate(): Promise<void> {
    try {
      await this.#connection.authenticate(this.#settings.scope?.path ?? "");
    } catch (error) {
      const fault = faultOf(error);
      // The broker names the missing right only to a caller that it has recognised.
      const recognised =
        fault === "unauthorized" ? /claim\(s\)/.test(explain(error, "")) : fault === "missing";
      if (!recognised) throw toTransportError(error, "connect to Service Bus", "the namespace");
    }
  }

  #check(destination: Destination, message: OutgoingMessage): ReturnType<Check> {
    const { subscriptions, brokerClock, askTheTime } = this.#settings;
    const routable =
      message.route !== "publish" ||
      !message.mandatory ||
      subscriptions.hasSubscription(destination.name, message.topic && message.type);
    const timeKnown = message.delay > 0 ? brokerClock.refresh(askTheTime) : undefined;
    if (routable === true && timeKnown === undefined) return undefined;
    const entity = phraseFor(destination);
    const reason = `${entity} has no subscription${message.topic ? " for this type" : ""}`;
    return Promise.all([Promise.resolve(routable), Promise.resolve(timeKnown)]).then(
      ([found]) => (found ? undefined : { outcome: "unroutable", retry: "never", reason }),
      (error: unknown) => toSendFailure(error, entity, "waiting"),
    );
  }

  /** A reply that has nowhere to go is dropped: its caller has gone, or never had an address. */
  #reply(destination: Destination, attempt: SendAttempt, message: OutgoingMessage): void {
    if (!entityName.safeParse(destination.name).success) return attempt.confirm();
    const lenient: SendAttempt = {
      message,
      begin: () => attempt.begin(),
      confirm: () => attempt.confirm(),
      fail: (failure) => (failure.outcome === "unroutable" ? attempt.confirm() : attempt.fail(failure)),
    };
    this.#add(destination, lenient, message);
  }

  #add(destination: Destination, attempt: SendAttempt, message: OutgoingMessage, check?: Check): void {
    if (this.#state === "closed") return;
    let entry = this.#senders.get(destination.name);
    if (entry === undefined) {
      this.#makeRoom();
      entry = { sender: this.#createSender(destination, message), used: 0 };
      this.#senders.set(destination.name, entry);
    }
    entry.used = ++this.#uses;
    entry.sender.add(attempt, message, check);
  }

  #makeRoom(): void {
    const excess = this.#senders.size + 1 - MAX_LINKS;
    if (excess <= 0) return;
    const idle = [...this.#senders.values()].filter(({ sender }) => sender.idle);
    for (const { sender } of idle.sort((a, b) => a.used - b.used).slice(0, excess)) sender.close();
  }

  #createSender(destination: Destination, message: OutgoingMessage): EntitySender {
    const { layout, declarer, brokerClock, scope } = this.#settings;
    const creatable = declarer && layout.onFirstUse(message);
    const isInScope = scope === undefined || scope.path.toLowerCase() === destination.name.toLowerCase();
    return new EntitySender({
      brokerClock,
      deadline: this.#deadline,
      entity: phraseFor(destination) + (isInScope ? "" : ` (the connection string ${scope.phrase})`),
      recreates: creatable !== undefined,
      open: () => this.#openLink(destination.name, creatable),
      ended: () => void this.#senders.delete(destination.name),
    });
  }

  /** Tries the link first, so that publishing to a topic that exists needs no Manage right. */
  async #openLink(name: string, creatable: Entity | undefined): Promise<SendLink> {
    const connection = this.#connection;
    try {
      return await SendLink.open(connection, name, connection.ended);
    } catch (error) {
      if (error instanceof NoAnswerError) this.#lose(error);
      if (creatable === undefined || faultOf(error) !== "missing") throw error;
    }
    await this.#settings.declarer?.create(creatable, { signal: connection.ended });
    return this.#openLink(name, undefined);
  }

  /** An unanswered send also blocks rhea's ring of outgoing deliveries, so the connection is of no more use. */
  #lose(error: Error): void {
    if (this.#state !== "open") return;
    this.#state = "closed";
    this.#listener.lost(new TransportError(`Lost the connection to Service Bus: ${error.message}`));
    this.#connection.destroy();
  }
}
