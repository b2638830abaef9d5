import type { Delivery, OutboxMessage } from "@ackord/core/adapter";
import type { Finishing, Partner } from "../shared-database.js";
import { toValues, withAttachments } from "../sql/add-messages.js";
import { readAnswer } from "../sql/answer.js";
import type { Connection } from "./connection.js";
import { QueueDelivery } from "./queue-delivery.js";
import type { WakeUps } from "./wake-ups.js";

/** More characters than this go as a parameter, which the server need not scan as SQL. */
const MAX_INLINE = 32_768;

/** Has a store's transaction put its sends in their queues, and remove its deliveries, with one statement. */
export class StorePartner implements Partner {
  /** The name that the bus knows its broker by, once it has asked. */
  broker: string | undefined;
  readonly #connection: Connection;
  readonly #wakeUps: WakeUps;

  constructor(connection: Connection, wakeUps: WakeUps) {
    this.#connection = connection;
    this.#wakeUps = wakeUps;
  }

  finishing(
    messages: readonly OutboxMessage[],
    deliveries: readonly Delivery[],
    now: string,
  ): Finishing | undefined {
    const connection = this.#connection;
    // One that a store has kept and delivers again is no row of a queue.
    const rows = deliveries.filter((delivery) => delivery instanceof QueueDelivery);
    if (rows.length + messages.length === 0) return undefined;
    if (rows.some((row) => row.connection !== connection)) return undefined;
    if (messages.some(({ broker }) => broker !== this.broker)) return undefined;
    const [sends, lanes] = toValues(messages);
    const handled = `'{${rows.map(({ address }) => address).join()}}'`;
    const { schema } = connection;
    const call = (json: string, locks: string): string =>
      `select ${schema}.queue_finish(${withAttachments({ schema, now: () => now }, json, messages)}::jsonb, ${locks}, ${now}, ${handled}) as answer`;
    return {
      alone: () => [call("$1::text", "$2::text::bigint[]"), sends, lanes],
      // The text is ASCII, and with E its backslashes mean the same under any setting.
      inline: () =>
        lanes === "{}" && sends.length < MAX_INLINE
          ? call(`E'${sends.replaceAll("\\", "\\\\").replaceAll("'", "''")}'`, "'{}'")
          : undefined,
      committed: (result) => {
        for (const row of rows) row.isRemoved = true;
        const [answer] = readAnswer(result);
        this.#wakeUps.announce(answer?.["queues"] as number[]);
        return answer?.["needsRelay"] !== false;
      },
    };
  }

  wrote(hasCommitted: boolean): void {
    if (hasCommitted) this.#wakeUps.announce();
    else this.#wakeUps.expect();
  }
}
