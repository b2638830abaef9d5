import { once, setMaxListeners } from "node:events";
import { answerWithin } from "@ackord/core/internal";
import type { ServiceBusMessageBatch, ServiceBusSender } from "@azure/service-bus";
import type { Connection } from "../sdk/connection.js";
import { encodeWith, linkOf, onDetach } from "../sdk/internals.js";
import type { NativeMessage } from "../wire-format.js";
import { encodesAlike } from "./batch-filler.js";
import { encodePlain } from "./encode-plain.js";

/** One AMQP link to a queue or topic, which is never attached again once it has ended. */
export class SendLink {
  readonly #sender: ServiceBusSender;
  readonly #connection: Connection;
  readonly #ended = new AbortController();
  readonly #onConnectionEnd = (): void => this.close(this.#connection.ended.reason);

  private constructor(connection: Connection, entity: string) {
    this.#connection = connection;
    this.#sender = connection.client.createSender(entity);
    setMaxListeners(0, this.ended);
    onDetach(this.#sender, (error) => this.close(error));
    connection.ended.addEventListener("abort", this.#onConnectionEnd);
  }

  /** Resolves once the broker has accepted the link. */
  static open(connection: Connection, entity: string, signal: AbortSignal): Promise<SendLink> {
    return connection.inTurn(() => SendLink.#attach(connection, entity, signal));
  }

  static async #attach(connection: Connection, entity: string, signal: AbortSignal): Promise<SendLink> {
    signal.throwIfAborted();
    const link = new SendLink(connection, entity);
    try {
      await answerWithin(
        connection.limit,
        async () => {
          if (encodesAlike(await link.createBatch())) encodeWith(link.#sender, encodePlain);
          // A refusal is an empty attach, and then a detach with the reason.
          if (!linkOf(link.#sender) && !link.ended.aborted) await once(link.ended, "abort");
          link.ended.throwIfAborted();
        },
        { signal },
      );
      return link;
    } catch (error) {
      link.close(error);
      throw link.ended.reason;
    }
  }

  /** Aborts, with the cause, when the link is gone. Sends that await an answer then reject. */
  get ended(): AbortSignal {
    return this.#ended.signal;
  }

  /** The entity's limit in bytes. */
  get maxMessageSize(): number {
    return linkOf(this.#sender)?.maxMessageSize || Infinity;
  }

  createBatch(): Promise<ServiceBusMessageBatch> {
    return this.#sender.createMessageBatch({ abortSignal: this.ended });
  }

  send(payload: NativeMessage | ServiceBusMessageBatch): Promise<void> {
    return this.#sender.sendMessages(payload, { abortSignal: this.ended });
  }

  close(reason?: unknown): void {
    if (this.ended.aborted) return;
    this.#connection.ended.removeEventListener("abort", this.#onConnectionEnd);
    this.#ended.abort(reason);
    this.#sender.close().catch(() => {});
  }
}
