import { ConfigurationError } from "@ackord/core";
import { createTestBus, type TestBus, type TestBusOptions } from "@ackord/testkit";
import type { INestApplicationContext } from "@nestjs/common";
import { type Connection, CONNECTOR, type Connector } from "./connection.js";
import { type BusLifecycle, LIFECYCLE } from "./lifecycle.js";

/** The part of Nest's `TestingModuleBuilder` that {@link withTestBus} uses. */
export interface OverridableBuilder<Builder> {
  /** As in Nest. */
  overrideProvider(token: string): { useValue(value: unknown): Builder };
}

interface TestConnection extends Connection {
  readonly testBus?: TestBus;
}

/** Puts the test bus in place of the broker. `options` are laid over the module's own. */
export function withTestBus<Builder>(
  builder: OverridableBuilder<Builder>,
  options: Omit<TestBusOptions, "endpoints" | "startAfter"> = {},
): Builder {
  const connector: Connector = async (_, { clock: __, ...given }): Promise<TestConnection> => {
    const testBus = await createTestBus({ ...given, ...options });
    return { testBus, bus: testBus.bus, drain: () => drain(testBus), close: () => testBus.close() };
  };
  return builder.overrideProvider(CONNECTOR).useValue(connector);
}

/** The test bus of a module or application that was built with {@link withTestBus}. Handlers run after `app.init()`. */
export function getTestBus(app: Pick<INestApplicationContext, "get">): TestBus {
  const { testBus }: TestConnection = app.get<BusLifecycle>(LIFECYCLE).connection;
  if (testBus) return testBus;
  throw new ConfigurationError("This application is on a real transport. Build it with withTestBus");
}

/** The deadline is on the virtual clock, which only the test bus's own `close` moves for a handler that is stuck. */
async function drain(testBus: TestBus): Promise<void> {
  const drained = testBus.bus.drain();
  await testBus.clock.advance(0);
  if (testBus.bus.inFlight().length > 0) await testBus.close();
  await drained;
}
