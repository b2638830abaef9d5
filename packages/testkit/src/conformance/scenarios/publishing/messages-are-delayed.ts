import type { SendOptions } from "@ackord/core";
import { expect } from "vitest";
import { sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const messagesAreDelayed: Scenario = {
  name: "messages-are-delayed",
  expects: "none is early, and none waits behind a longer one",
  async run(stage) {
    const arrivals: { delay: number; waited: number }[] = [];
    const bus = await stage.connect([
      stage.endpoint((delay, { headers }) =>
        arrivals.push({ delay, waited: Date.now() - Number(headers["at"]) }),
      ),
    ]);
    const options = (delay: number): SendOptions => ({ delay, headers: { at: String(Date.now()) } });
    const delays = [1_900, 1, 260, 1_001, 749];

    // This one is still waiting when the scenario ends.
    await bus.publish(stage.Order, 600_000, options(600_000));
    await Promise.all(
      delays.flatMap((delay) => [
        bus.send(stage.orders, stage.Order, delay, options(delay)),
        bus.publish(stage.Order, delay, options(delay)),
      ]),
    );
    await stage.seen("handled", 2 * delays.length);

    expect(
      arrivals.filter(({ delay, waited }) => waited < delay),
      "messages that came early",
    ).toEqual([]);
    expect(sorted(arrivals.map(({ delay }) => delay))).toEqual(sorted([...delays, ...delays]));
  },
};
