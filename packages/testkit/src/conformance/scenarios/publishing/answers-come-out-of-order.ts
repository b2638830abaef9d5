import type { PublishError } from "@ackord/core";
import { expect } from "vitest";
import { range, sorted } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const answersComeOutOfOrder: Scenario = {
  name: "answers-come-out-of-order",
  expects: "each reaches its own publish, though all share an id",
  async run(stage) {
    const audit = stage.endpointName("audit");
    const missing = stage.endpointName("missing");
    const Unhandled = stage.numberType("unhandled");
    const seen: number[] = [];
    const bus = await stage.connect(
      [stage.orders, audit].map((name) => stage.endpoint((order) => seen.push(order), {}, name)),
    );
    const isRoutable = (order: number): boolean => order % 7 !== 0;

    // Answers from different destinations overtake each other.
    const answers = await Promise.all(
      range(420).map((order) => {
        const options = { id: "shared", context: order, mandatory: true };
        const destination = isRoutable(order) ? (order % 2 === 0 ? stage.orders : audit) : missing;
        const sent =
          order % 14 === 0
            ? bus.publish(Unhandled, order, options)
            : bus.send(destination, stage.Order, order, options);
        return sent.then(
          ({ context }) => [context, "confirmed"],
          ({ context, outcome }: PublishError) => [context, outcome],
        );
      }),
    );
    expect(answers).toEqual(
      range(420).map((order) => [order, isRoutable(order) ? "confirmed" : "unroutable"]),
    );

    await stage.seen("handled", 360);
    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual(range(420).filter(isRoutable));
  },
};
