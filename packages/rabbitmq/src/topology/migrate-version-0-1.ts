import type { Channel } from "amqplib";
import { isPermanent } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import { declareEntities } from "./declare-entities.js";
import { BY_HEADER, DUE, UNDELIVERABLE, dueAt } from "./delay-cascade.js";
import { binding } from "./entities.js";

/*
 * Ackord 0.1 bound every queue straight to `DUE`, and gave `DUE` the alternate exchange `UNDELIVERABLE`. An exchange's
 * alternate cannot change. Nor may `DUE` be replaced: its bindings are the only route of what waits for an endpoint that
 * is not upgraded yet, and AMQP cannot list them. So the migration rewires what lies behind it:
 *
 *   0.1:       DUE -> exchange UNDELIVERABLE -> queue UNDELIVERABLE
 *   migrated:  DUE -> exchange UNDELIVERABLE -> BY_KEY -> BY_HEADER -> queue UNDELIVERABLE
 *
 * Every step can be repeated, or run by several processes at once, and after each one a due message has a route.
 */

/** Took the due publishes that now go to the drain. It is not deleted, since senders of 0.1 and 0.2 look for it. */
const SINK = "ackord.delay.sink";

/** Whether the broker agrees that `DUE`, which must exist, has the arguments of version 0.1. */
export async function isVersion01(side: SideChannels): Promise<boolean> {
  try {
    await side.run((channel) => channel.assertExchange(DUE, "headers", { alternateExchange: UNDELIVERABLE }));
    return true;
  } catch (error) {
    if (isPermanent(error)) return false;
    throw error;
  }
}

/** The routers, and the last hop to each of `exchanges`, must have been declared. */
export async function migrateVersion01(side: SideChannels, exchanges: readonly string[]): Promise<void> {
  // A message passes an exchange only once, so the alternate of `BY_HEADER` is spent by the time that it gets there.
  await declareEntities(side, [binding(BY_HEADER, "queue", UNDELIVERABLE, {})]);
  await side.run(async (channel) => {
    await channel.unbindQueue(UNDELIVERABLE, UNDELIVERABLE, "");
    for (const name of exchanges)
      await channel.unbindQueue(SINK, DUE, "", dueAt({ kind: "exchange", name }).arguments);
  });
  // The sink may have been deleted. It holds only spare copies, which `isSinkStuck` would count.
  await side.run((channel) => channel.purgeQueue(SINK)).catch(() => {});
}

/**
 * Whether a vhost that was never migrated has a sink that refuses messages, as it does under an `overflow` policy.
 * That stops every delay. Rejects with the broker's error if there is no sink.
 */
export async function isSinkStuck(channel: Channel): Promise<boolean> {
  return (await channel.checkQueue(SINK)).messageCount > 0;
}
