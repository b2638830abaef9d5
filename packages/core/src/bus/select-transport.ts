import { ConfigurationError } from "../base/errors.js";
import { memory } from "../features/memory/memory.js";
import { transportName } from "../seam/transport-packages.js";
import type { Transport, TransportAdapter } from "../seam/transport.js";

/** `transport` names an adapter, and the other keys are that adapter's options. */
export interface TransportConfig {
  /** `"rabbitmq"`, `"azure-servicebus"`, `"postgres"`, `"memory"`, or the name of another adapter, in any letter case. */
  readonly transport: string;
  /** The adapter validates these. */
  readonly [option: string]: unknown;
}

/**
 * Chooses a transport by config. `memory` is always among the adapters, but never a fallback.
 *
 * @param config - `amqp(s)://…`, `Endpoint=sb://…`, `postgres://…`, `memory://`, or a config object.
 * @param adapters - Those that the application has installed, such as `[rabbitmq, azureServiceBus]`.
 */
export function selectTransport(
  config: string | TransportConfig | null | undefined,
  adapters: readonly TransportAdapter[] = [],
): Transport {
  const known = [...new Set([...adapters, memory])];
  const forms = known.map((adapter) => adapter.stringForm).join(", ");
  const text = typeof config === "string" ? config.trim() : undefined;
  if (config === undefined || config === null || text === "") {
    throw new ConfigurationError(`No broker is configured. Give one of: ${forms}`);
  }
  // The config holds secrets, so no error may quote it.
  if (text !== undefined) {
    for (const adapter of known) {
      const transport = adapter.fromString(text);
      if (transport) return transport;
    }
    const hint = /^["']/.test(text) ? " It starts with a quotation mark." : "";
    throw new ConfigurationError(
      `No adapter knows this broker string.${hint} The adapters given take: ${forms}`,
    );
  }
  const { transport, ...options } = config as TransportConfig;
  const adapter = known.find((each) => transportName(each.transport) === transportName(transport));
  if (adapter) return adapter(options as never);
  const names = known.map((each) => `"${each.transport}"`).join(", ");
  throw new ConfigurationError(`Invalid broker config: transport must be one of ${names}`);
}
