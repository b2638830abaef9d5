import { Simulation } from "./simulation.js";
import type { TestBus, TestBusOptions } from "./test-bus.js";

/** Starts these endpoints on a broker of their own. It patches no globals, and works under any test runner. */
export async function createTestBus(options: TestBusOptions = {}): Promise<TestBus> {
  const { endpoints, ...rest } = options;
  const simulation = new Simulation(rest);
  await simulation.start(endpoints);
  return simulation.testBus;
}
