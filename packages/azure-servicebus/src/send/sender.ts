import { TransportError } from "@ackord/core";
import type { OutgoingMessage, SendAttempt, Sender, SenderListener, TimeLimit } from "@ackord/core/adapter";
import type { Admin } from "../admin.js";
import { phraseFor } from "../entity.js";
import type { Destination } from "../entity.js";
import { explain, faultOf, toTransportError } from "../faults.js";
import type { Entity, Layout } from "../layout.js";
import type { Connection } from "../sdk/connection.js";
import { NoAnswerError } from "../time-limit.js";
import { EntitySender } from "./entity-sender.js";
import { toSendFailure } from "./send-failure.js";
import { SendLink } from "./send-link.js";

/** What a sender works with. */
export interface SenderSettings {
  readonly connection: Connection;
  readonly admin: Admin;
  readonly layout: Layout;
  readonly limit: TimeLimit;
  readonly topology: "create" | "existing";
  /** The one entity that the key belongs to, if its connection string names one. */
  readonly entityPath: string | undefined;
}

/** More stay open only while all are busy, which core's window bounds. */
const MAX_LINKS = 256;
/** The link that tests a connection is closed unused, so it does no harm if this entity exists. */
const NO_SUCH_ENTITY = "ackord";

/** Sends over one connection, with a link to each destination in recent use. */
export class ServiceBusSender implements Sender {
  readonly #settings: SenderSettings;
  readonly #listener: SenderListener;
  readonly #senders = new Map<string, { readonly sender: EntitySender; used: number }>();
  #uses = 0;
  #open = true;

  private constructor(settings: SenderSettings, listener: SenderListener) {
    this.#settings = settings;
    this.#listener = listener;
    settings.connection.onLost((error) => this.#lose(error));
  }

  /** Asks for a link, since that is the only request that needs neither a right nor an entity to be answered. */
  static async open(
    settings: SenderSettings,
    listener: SenderListener,
    signal: AbortSignal,
  ): Promise<Sender> {
    const { connection, limit, entityPath } = settings;
    try {
      (await SendLink.open(connection, entityPath ?? NO_SUCH_ENTITY, limit, signal)).close();
    } catch (error) {
      const fault = faultOf(error);
      // The broker names the missing right only to a caller that it has recognised.
      const recognised =
        fault === "unauthorized" ? /claim\(s\)/.test(explain(error, "")) : fault === "missing";
      if (!recognised) throw toTransportError(error, "connect to Service Bus", "the namespace");
    }
    return new ServiceBusSender(settings, listener);
  }

  send(attempt: SendAttempt): void {
    const { message } = attempt;
    const destination = this.#settings.layout.destination(message);
    const routable =
      message.route !== "publish" ||
      !message.mandatory ||
      this.#settings.admin.hasSubscription(destination.name);
    if (routable === true) return this.#add(destination, attempt);
    const entity = phraseFor(destination);
    routable.then(
      (found) =>
        found
          ? this.#add(destination, attempt)
          : attempt.fail({ outcome: "unroutable", retry: "never", reason: `${entity} has no subscription` }),
      (error: unknown) => attempt.fail(toSendFailure(error, entity, "waiting")),
    );
  }

  close(): Promise<void> {
    this.#open = false;
    return this.#settings.connection.close();
  }

  #add(destination: Destination, attempt: SendAttempt): void {
    if (!this.#open) return;
    let entry = this.#senders.get(destination.name);
    if (entry === undefined) {
      this.#makeRoom();
      entry = { sender: this.#createSender(destination, attempt.message), used: 0 };
      this.#senders.set(destination.name, entry);
    }
    entry.used = ++this.#uses;
    entry.sender.add(attempt);
  }

  #makeRoom(): void {
    const excess = this.#senders.size + 1 - MAX_LINKS;
    if (excess <= 0) return;
    const idle = [...this.#senders.values()].filter(({ sender }) => sender.idle);
    for (const { sender } of idle.sort((a, b) => a.used - b.used).slice(0, excess)) sender.close();
  }

  #createSender(destination: Destination, message: OutgoingMessage): EntitySender {
    const { layout, limit, topology, entityPath } = this.#settings;
    const creatable = topology === "create" ? layout.onFirstUse(message) : undefined;
    const scope =
      entityPath === undefined || entityPath.toLowerCase() === destination.name.toLowerCase()
        ? ""
        : ` (the connection string's EntityPath is "${entityPath}")`;
    return new EntitySender({
      limit,
      entity: phraseFor(destination) + scope,
      recreates: creatable !== undefined,
      open: () => this.#openLink(destination.name, creatable),
      ended: () => void this.#senders.delete(destination.name),
      silent: (error) => this.#lose(error),
    });
  }

  /** Tries the link first, so that publishing to a topic that exists needs no Manage right. */
  async #openLink(name: string, creatable: Entity | undefined): Promise<SendLink> {
    const { connection, admin, limit } = this.#settings;
    try {
      return await SendLink.open(connection, name, limit);
    } catch (error) {
      if (error instanceof NoAnswerError) this.#lose(error);
      if (creatable === undefined || faultOf(error) !== "missing") throw error;
    }
    await admin.create([creatable], connection.ended);
    return this.#openLink(name, undefined);
  }

  /** An unanswered send also blocks rhea's ring of outgoing deliveries, so the connection is of no more use. */
  #lose(error: Error): void {
    if (!this.#open) return;
    this.#open = false;
    this.#listener.lost(new TransportError(`Lost the connection to Service Bus: ${error.message}`));
    this.#settings.connection.destroy();
  }
}
