import { ConfigurationError, memory } from "@ackord/core";
import type { BrokerProfile, TransportAdapter } from "@ackord/core/adapter";
import { toError, TRANSPORT_PACKAGES, transportName } from "@ackord/core/internal";

/**
 * A broker to behave like: its name, such as `"rabbitmq"`, or its adapter. To give settings that differ from the
 * defaults, put either in `transport`, and the settings beside it.
 */
export type BrokerLikeness =
  | string
  | TransportAdapter
  | { readonly transport: string | TransportAdapter; readonly [setting: string]: unknown };

/** Asks the broker's adapter, which a name loads. */
export async function profileOf(like: BrokerLikeness = memory): Promise<BrokerProfile> {
  const { transport, ...settings } = typeof like === "object" && like !== null ? like : { transport: like };
  const adapter =
    typeof transport === "function" && "profile" in transport ? transport : await load(transport);
  return adapter.profile(settings);
}

async function load(typed: unknown): Promise<TransportAdapter> {
  const known = TRANSPORT_PACKAGES.find(({ name }) => name === transportName(typed));
  if (!known) {
    const names = TRANSPORT_PACKAGES.map(({ name }) => `"${name}"`).join(" or ");
    throw new ConfigurationError(`Invalid like: must be ${names}, or an adapter`);
  }
  try {
    const exported = (await import(known.module)) as Record<string, TransportAdapter>;
    return exported[known.export]!;
  } catch (error) {
    throw new ConfigurationError(
      `like: "${known.name}" needs ${known.module}. Install it, or import ${known.export} from it and pass that. ${toError(error).message}`,
    );
  }
}
