import { defineEndpoint, defineMessage, type EndpointOptions, type MessageContext } from "@ackord/core";
import { z } from "zod";

export { gate } from "../../src/conformance/gate.js";

export const Order = defineMessage("order", z.object({ n: z.number() }));
export const Receipt = defineMessage("receipt", z.object({ n: z.number() }));

export const LIKES = [undefined, "rabbitmq", "azure-servicebus"] as const;

export function billing(
  handler: (order: { n: number }, ctx: MessageContext) => unknown,
  options?: EndpointOptions,
) {
  return defineEndpoint("billing", options).on(Order, handler);
}
