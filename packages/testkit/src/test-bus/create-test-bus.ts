import type { Store } from "@ackord/core";
import { Simulation } from "./simulation.js";
import type { OutboxTestBus, TestBus, TestBusOptions } from "./test-bus.js";

/** Starts a test bus as below, whose bus also has `transaction` and `outbox`. */
export function createTestBus<Tx>(
  options: TestBusOptions & { readonly outbox: Store<Tx> },
): Promise<OutboxTestBus<Tx>>;
/** Starts these endpoints on a broker of their own. It patches no globals, and works under any test runner. */
export function createTestBus(options?: TestBusOptions): Promise<TestBus>;
export async function createTestBus(options: TestBusOptions = {}): Promise<TestBus> {
  const { endpoints, ...rest } = options;
  const simulation = await Simulation.create(rest);
  await simulation.start(endpoints);
  return simulation.testBus;
}
