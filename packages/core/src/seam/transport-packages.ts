/** Where a tool finds an adapter that it knows only by name. */
export interface TransportPackage {
  /** The adapter's `transport`. */
  readonly name: string;
  /** What to import. The tool does so itself, since core depends on no adapter. */
  readonly module: string;
  /** The export that is the `TransportAdapter`. */
  readonly export: string;
}

/**
 * The one line that a transport adds outside its own package, for the command and the test bus. The command loads
 * them in this order until one knows its address, so one that is slow to load comes late.
 */
export const TRANSPORT_PACKAGES: readonly TransportPackage[] = [
  { name: "rabbitmq", module: "@ackord/rabbitmq", export: "rabbitmq" },
  { name: "postgres", module: "@ackord/postgres/transport", export: "postgresTransport" },
  { name: "azure-servicebus", module: "@ackord/azure-servicebus", export: "azureServiceBus" },
];

/** A transport's name as people type it, in the form that adapters give. Anything but text names none. */
export function transportName(typed: unknown): string | undefined {
  return typeof typed === "string" ? typed.trim().toLowerCase() : undefined;
}
