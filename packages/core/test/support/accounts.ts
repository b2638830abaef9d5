import { defineMessage } from "@ackord/core";
import { z } from "zod";

export const change = z.object({ account: z.string(), n: z.number() });
const options = { key: (m) => m.account, topic: "accounts" };
export const Deposited = defineMessage("deposited", change, options);
export const Withdrawn = defineMessage("withdrawn", change, options);

export const nameOf = ({ account, n }) => `${account}${n}`;

/** Publishes changes such as "a1 b1 a2" without waiting between them. */
export function publishAll(bus, names, type = Deposited) {
  return Promise.all(
    names.split(" ").map((name) => bus.publish(type, { account: name[0], n: Number(name.slice(1)) })),
  );
}
