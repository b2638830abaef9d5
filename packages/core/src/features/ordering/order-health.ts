import type { EndpointHealth, HeldKey } from "../../base/health.js";

/** The most keys that health lists. */
export const MAX_LISTED = 100;

/** An endpoint that is not receiving has a more pressing reason. */
export function stuck(health: EndpointHealth, reason: string, since: Date): EndpointHealth {
  return health.state === "receiving" ? { ...health, ok: false, state: "stuck", reason, since } : health;
}

/** `held` is some or all of `count` keys. */
export function withHeldKeys(
  health: EndpointHealth,
  held: readonly HeldKey[],
  count: number = held.length,
): EndpointHealth {
  const heldKeys = held.toSorted((a, b) => a.since.getTime() - b.since.getTime()).slice(0, MAX_LISTED);
  const [oldest] = heldKeys;
  if (!oldest) return health;
  const { key, id, error, waiting, since } = oldest;
  const others = count > 1 ? ` ${count} keys are held in all.` : "";
  const reason = `The key ${JSON.stringify(key)} is held, with ${waiting} waiting behind message ${id}, which failed with ${error.name}: ${error.message}.${others}`;
  return { ...stuck(health, reason, since), heldKeys };
}
