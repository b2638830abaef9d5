import { z } from "zod";
import type { ManagementApi } from "../connection/management-api.js";
import type { Binding, Named } from "./entities.js";

const bindingList = z.array(z.object({ source: z.string(), routing_key: z.string() }));

/** The default exchange, and those of Ackord's own that lead to every endpoint's queue. */
export const CARRIES_NO_SUBSCRIPTION: RegExp = /^$|^ackord\.(delay|subscriptions|prefetch)\./;

/**
 * Reads from the management API how messages reach a queue, directly or through other exchanges. Gives a test of
 * whether a wanted binding is among them, in any form that a person may have given it.
 */
export async function readBindings(
  api: ManagementApi,
  queue: string,
  signal: AbortSignal,
): Promise<(wanted: Binding) => boolean> {
  const keysBySource = new Map<string, string[]>();
  const destinations: Named[] = [{ kind: "queue", name: queue }];
  for (const { kind, name } of destinations) {
    for (const { source, routing_key: key } of bindingList.parse(await api.bindingsTo(kind, name, signal))) {
      if (CARRIES_NO_SUBSCRIPTION.test(source) || keysBySource.get(source)?.push(key)) continue;
      keysBySource.set(source, [key]);
      destinations.push({ kind: "exchange", name: source });
    }
  }
  // A fanout or headers exchange is bound with no key.
  return ({ source, routingKey }) =>
    keysBySource.get(source)?.some((key) => key === "" || matchesTopic(key, routingKey)) ?? false;
}

/** As a topic exchange matches: `*` stands for one word, and `#` for any number. */
export function matchesTopic(pattern: string, routingKey: string): boolean {
  const words = routingKey.split(".");
  // By count: whether the pattern so far can match that many words.
  let matched = [true, ...words.map(() => false)];
  for (const part of pattern.split(".")) {
    const before = matched;
    matched = before.map((_, count) =>
      part === "#"
        ? before.slice(0, count + 1).includes(true)
        : before[count - 1] === true && (part === "*" || part === words[count - 1]),
    );
  }
  return matched[words.length] === true;
}
