import type { TransportAdapter } from "@ackord/core/adapter";
import { TRANSPORT_PACKAGES, transportName, type TransportPackage } from "@ackord/core/internal";

/** The adapter of this name. It loads no other. */
export async function adapterNamed(typed: unknown): Promise<TransportAdapter | undefined> {
  const known = TRANSPORT_PACKAGES.find(({ name }) => name === transportName(typed));
  return known && load(known);
}

/** The first adapter that fits. Some are slow to load, so those after it are not loaded. */
export async function findAdapter(
  fits: (adapter: TransportAdapter) => boolean,
): Promise<TransportAdapter | undefined> {
  for (const known of TRANSPORT_PACKAGES) {
    const adapter = await load(known);
    if (fits(adapter)) return adapter;
  }
  return undefined;
}

export function allAdapters(): Promise<TransportAdapter[]> {
  return Promise.all(TRANSPORT_PACKAGES.map(load));
}

async function load(known: TransportPackage): Promise<TransportAdapter> {
  const exported = (await import(known.module)) as Record<string, TransportAdapter>;
  return exported[known.export]!;
}
