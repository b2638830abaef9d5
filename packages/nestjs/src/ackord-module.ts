import type { Bus } from "@ackord/core";
import type { DynamicModule } from "@nestjs/common";
import { DiscoveryModule, DiscoveryService, ModulesContainer } from "@nestjs/core";
import { AckordBus } from "./ackord-bus.js";
import { CONNECTOR, type Connector, connectToBroker } from "./connection.js";
import { AckordHealthIndicator } from "./health-indicator.js";
import { startLastAndStopFirst } from "./hook-order.js";
import { BusLifecycle, LIFECYCLE } from "./lifecycle.js";
import type { AckordModuleAsyncOptions, AckordModuleOptions } from "./module-options.js";

const OPTIONS = "AckordModuleOptions";

/** Connects one bus for the application, runs its decorated handlers, and lets any module inject `AckordBus`. */
export class AckordModule {
  /** Import it once, in the root module. */
  static forRoot(options: AckordModuleOptions): DynamicModule {
    return AckordModule.forRootAsync({ useFactory: () => options });
  }

  /** Like `forRoot`, with options that come from other providers. */
  static forRootAsync({ imports = [], inject, useFactory }: AckordModuleAsyncOptions): DynamicModule {
    return {
      module: AckordModule,
      global: true,
      imports: [DiscoveryModule, ...imports],
      providers: [
        { provide: OPTIONS, inject, useFactory },
        { provide: CONNECTOR, useValue: connectToBroker },
        {
          provide: LIFECYCLE,
          inject: [OPTIONS, CONNECTOR, DiscoveryService, ModulesContainer],
          useFactory(
            options: AckordModuleOptions,
            connector: Connector,
            discovery: DiscoveryService,
            modules: ModulesContainer,
          ) {
            startLastAndStopFirst(modules, AckordModule);
            return BusLifecycle.connect(options, connector, discovery);
          },
        },
        {
          provide: AckordBus,
          inject: [LIFECYCLE],
          useFactory: ({ connection }: BusLifecycle) => connection.bus,
        },
        {
          provide: AckordHealthIndicator,
          inject: [AckordBus],
          useFactory: (bus: Bus) => new AckordHealthIndicator(bus),
        },
      ],
      exports: [AckordBus, AckordHealthIndicator],
    };
  }
}
