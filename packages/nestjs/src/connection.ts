import { type Bus, type CloseOptions, connect, type ConnectOptions } from "@ackord/core";
import type { AckordModuleOptions } from "./module-options.js";

/** A bus, and the two steps of its end. */
export interface Connection {
  readonly bus: Bus;
  drain(options: CloseOptions): Promise<void>;
  close(options: CloseOptions): Promise<void>;
}

/** Makes the connection. The testing entry point overrides it. */
export type Connector = (
  transport: AckordModuleOptions["transport"],
  options: Omit<ConnectOptions, "transport">,
) => Promise<Connection>;

export const CONNECTOR = "AckordConnector";

export const connectToBroker: Connector = async (transport, options) => {
  const bus = await connect({
    ...options,
    transport: typeof transport === "function" ? transport() : transport,
  });
  return { bus, drain: (limit) => bus.drain(limit), close: (limit) => bus.close(limit) };
};
