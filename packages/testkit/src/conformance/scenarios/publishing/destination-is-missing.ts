import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const destinationIsMissing: Scenario = {
  name: "destination-is-missing",
  expects: "that send alone fails, and later ones work",
  async run(stage) {
    const missing = stage.endpointName("missing");
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);

    const before = stage.send(bus, range(50));
    const failures = [0, 500].map((delay) =>
      bus.send(missing, stage.Order, -1, { delay }).catch((error: unknown) => error),
    );
    await Promise.all([before, stage.send(bus, range(50, 50))]);
    for (const failure of await Promise.all(failures)) {
      expect(failure).toMatchObject({ outcome: "unroutable", message: expect.stringContaining(missing) });
    }
    await stage.send(bus, [100]);
    await stage.seen("handled", 101);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(101));
  },
};
