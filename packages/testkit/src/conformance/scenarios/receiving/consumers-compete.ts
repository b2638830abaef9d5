import type { Bus } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const consumersCompete: Scenario = {
  name: "consumers-compete",
  expects: "each message runs on one of them",
  async run(stage) {
    const gate = stage.gate();
    const seen: [number[], number[]] = [[], []];
    const buses = await Promise.all(
      seen.map((own) =>
        stage.connect([
          stage.endpoint(
            async (order) => {
              own.push(order);
              await gate.opened;
            },
            { concurrency: 4 },
          ),
        ]),
      ),
    );

    await stage.send(buses[0] as Bus, range(200));
    await stage.until("both had work", () => seen.every((own) => own.length > 0));
    gate.open();
    await stage.seen("handled", 200);

    await stage.closeLeaving(0);
    expect(sorted(seen.flat())).toEqual(range(200));
  },
};
