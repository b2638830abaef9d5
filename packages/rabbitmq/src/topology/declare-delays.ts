import type { SideChannels } from "../connection/side-channels.js";
import { declareEntities } from "./declare-entities.js";
import {
  DUE_EXCHANGE,
  SINK,
  delayCascade,
  delayRouters,
  exchangeExit,
  sinkBinding,
} from "./delay-cascade.js";
import { identify } from "./entities.js";

/** Creates what every delay shares. Gives true if each queue needs a direct binding, as with version 0.1's layout. */
export async function declareCascade(side: SideChannels): Promise<boolean> {
  const declared = await declareEntities(side, [...delayCascade(), ...delayRouters()]);
  return declared.get(identify(DUE_EXCHANGE)) === "foreign";
}

/** Lets due publishes reach an exchange, and keeps them from the sink once the drain takes them. */
export async function declareExchangeExit(side: SideChannels, exchange: string): Promise<void> {
  await declareEntities(side, exchangeExit(exchange));
  const { source, routingKey, arguments: match } = sinkBinding(exchange);
  await side.run((channel) => channel.unbindQueue(SINK, source, routingKey, match));
}

/** Whatever lies in the sink is taken as a sign that it still refuses messages. Call this once it is unbound. */
export async function emptySink(side: SideChannels): Promise<void> {
  await side.run((channel) => channel.purgeQueue(SINK)).catch(() => {});
}
