import { type CloseOptions, ConfigurationError } from "@ackord/core";
import { duration, parseOptions } from "@ackord/core/internal";
import type {
  OnApplicationBootstrap,
  OnApplicationShutdown,
  OnModuleDestroy,
  OnModuleInit,
} from "@nestjs/common";
import type { DiscoveryService } from "@nestjs/core";
import type { Connection, Connector } from "./connection.js";
import { assertNoneMissed, findHandlers } from "./discovery.js";
import { withHandlers } from "./endpoints-of.js";
import type { AckordModuleOptions } from "./module-options.js";
import { nestLogger } from "./nest-logger.js";

export const LIFECYCLE = "AckordLifecycle";

const WAITING =
  "Ackord is waiting to start: handlers and the outbox relay run after app.init() or app.listen()";

/** Ties a bus to Nest's hooks. It publishes from first to last, and receives only while the application is whole. */
export class BusLifecycle
  implements OnModuleInit, OnApplicationBootstrap, OnModuleDestroy, OnApplicationShutdown
{
  readonly connection: Connection;
  readonly #discovery: DiscoveryService;
  readonly #start: () => void;
  readonly #limit: CloseOptions;

  static async connect(
    options: AckordModuleOptions,
    connector: Connector,
    discovery: DiscoveryService,
  ): Promise<BusLifecycle> {
    const {
      transport,
      receive = true,
      shutdownTimeout,
      endpoints = [],
      schedules = [],
      logger = nestLogger(),
      ...rest
    } = options;
    // `ConfigService.get<boolean>` gives the environment's "false", which is truthy.
    if (typeof receive !== "boolean")
      throw new ConfigurationError(`Invalid receive: must be true or false, and is a ${typeof receive}`);
    const timeout = parseOptions("shutdownTimeout", duration.optional(), shutdownTimeout);
    const all = withHandlers(endpoints, findHandlers(discovery));
    let start = (): void => {};
    const startAfter = new Promise<void>((resolve) => (start = resolve));
    const connection = await connector(transport, {
      ...rest,
      logger,
      startAfter,
      endpoints: receive ? all : [],
      schedules: receive ? schedules : [],
    });
    // A hybrid application may call only `startAllMicroservices`, which runs no hook, so nothing else would say this.
    if (logger && ((receive && all.length + schedules.length > 0) || rest.outbox))
      logger.info({ event: "waiting" }, WAITING);
    return new BusLifecycle(connection, discovery, start, { timeout });
  }

  private constructor(
    connection: Connection,
    discovery: DiscoveryService,
    start: () => void,
    limit: CloseOptions,
  ) {
    this.connection = connection;
    this.#discovery = discovery;
    this.#start = start;
    this.#limit = limit;
  }

  onModuleInit(): void {
    assertNoneMissed(this.#discovery);
  }

  onApplicationBootstrap(): void {
    this.#start();
  }

  onModuleDestroy(): Promise<void> {
    return this.connection.drain(this.#limit);
  }

  /** By now the web server has finished its last requests, which may have published. */
  onApplicationShutdown(): Promise<void> {
    return this.connection.close(this.#limit);
  }
}
