import type { Telemetry } from "../../telemetry/telemetry.js";
import type { OutgoingMessage } from "../../../seam/messages.js";
import type { OutboxMessage } from "../../../seam/outbox.js";
import type { Driver } from "../../../seam/transport.js";
import type { StoreLink } from "../store-link.js";
import { type AskOutbox, nameBroker } from "./name-broker.js";
import { toOutboxMessage } from "./stored-message.js";

/** A bus's broker, as one store knows it. */
export class OwnBroker {
  /** Set when the link has been down, since the URL may lead to another broker now. */
  isInDoubt = false;
  readonly #driver: Driver;
  readonly #link: StoreLink;
  readonly #telemetry: Telemetry | undefined;
  #name = "";

  constructor(driver: Driver, link: StoreLink, telemetry: Telemetry | undefined) {
    this.#driver = driver;
    this.#link = link;
    this.#telemetry = telemetry;
  }

  get name(): string {
    return this.#name;
  }

  get system(): string {
    return this.#driver.system;
  }

  /** Whether it ends with its process. */
  get isTransient(): boolean {
    return this.#driver.features.whereabouts?.transient ?? false;
  }

  /** Must have resolved once before any row is written or claimed. */
  async identify(timeout: number): Promise<void> {
    const link = this.#link;
    const ask: AskOutbox = (request) => link.call(() => request(link.driver.outbox));
    this.isInDoubt = false;
    try {
      this.#name = await nameBroker(this.#driver, ask, timeout, link.closed);
    } catch (error) {
      this.isInDoubt = true;
      throw error;
    }
  }

  /** The row for a message, with the address that this bus would send it to. */
  rowOf(message: OutgoingMessage): OutboxMessage {
    const address = message.isReply ? undefined : this.#driver.features.whereabouts?.addressOf?.(message);
    const to = address && { system: this.system, address };
    return toOutboxMessage(message, this.#name, to, this.#telemetry);
  }
}
