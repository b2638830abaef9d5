import type { ConnectOptions, Duration, Transport } from "@ackord/core";
import type { FactoryProvider, ModuleMetadata } from "@nestjs/common";

/** Those of `connect`, and these. Decorated methods are added to `endpoints`, and `logger` defaults to Nest's. */
export interface AckordModuleOptions extends Omit<ConnectOptions, "transport" | "startAfter"> {
  /** A function is not called on the test bus, so tests need no broker settings. */
  readonly transport: Transport | (() => Transport);
  /** With `false` it runs no endpoint or schedule, for a script or a web process that shares its modules. Default `true`. */
  readonly receive?: boolean;
  /** How long shutdown waits for running handlers, and then again for unconfirmed publishes. Default `"25s"`. */
  readonly shutdownTimeout?: Duration;
}

/** Options for `AckordModule.forRootAsync`. */
export interface AckordModuleAsyncOptions {
  /** The modules that export what is injected. */
  readonly imports?: ModuleMetadata["imports"];
  /** The arguments of `useFactory`. */
  readonly inject?: FactoryProvider["inject"];
  /** Gives the options. It cannot inject a provider that injects the bus. */
  readonly useFactory: FactoryProvider<AckordModuleOptions>["useFactory"];
}
