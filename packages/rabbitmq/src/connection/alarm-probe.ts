import type { Channel } from "amqplib";
import { askTx } from "./amqplib-internals.js";
import type { BrokerConnection } from "./broker-connection.js";
import { ACCESS_REFUSED, codeOf } from "./broker-errors.js";
import { openChannel } from "./channels.js";

/**
 * RabbitMQ tells a connection of an alarm only once it publishes. So this publishes in a transaction that it rolls
 * back, which reaches no queue and does not count as unroutable.
 */
export class AlarmProbe {
  readonly #connection: BrokerConnection;
  #channel: Channel | undefined;
  #state: "idle" | "probing" | "forbidden" = "idle";

  constructor(connection: BrokerConnection) {
    this.#connection = connection;
  }

  /** During an alarm it stays pending. Never rejects. */
  async run(): Promise<void> {
    const model = this.#connection.current;
    if (!model || this.#state !== "idle") return;
    this.#state = "probing";
    try {
      if (!this.#channel) {
        this.#channel = await openChannel(model);
        this.#channel.on("error", (error) => {
          // Each further try would leave an error in the broker's log.
          if (codeOf(error) === ACCESS_REFUSED) this.#state = "forbidden";
        });
        await askTx(this.#channel, "select");
      }
      this.#channel.publish("", "", Buffer.alloc(0));
      await askTx(this.#channel, "rollback");
    } catch {
      this.#channel = undefined;
    } finally {
      if (this.#state === "probing") this.#state = "idle";
    }
  }
}
