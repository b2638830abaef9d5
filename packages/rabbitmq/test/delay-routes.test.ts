import fc from "fast-check";
import { expect, test } from "vitest";
import { delayCascade, delayRoute } from "../src/topology/delay-cascade.js";

const YEAR = 366 * 24 * 3_600_000;
const entities = delayCascade();
const bindings = entities.filter((entity) => entity.kind === "binding");
const queues = entities.filter((entity) => entity.kind === "queue");

/** Follows the declared bindings as a headers exchange would, and adds up the TTLs on the way. */
function waitOf(delay: number) {
  let { exchange, headers } = delayRoute(delay, { kind: "queue", name: "billing" });
  let total = 0;
  while (exchange !== "ackord.delay.due") {
    const routes = bindings.filter(
      (binding) =>
        binding.source === exchange &&
        Object.entries(binding.arguments).every(
          ([key, value]) => key === "x-match" || headers[key] === value,
        ),
    );
    expect(routes).toHaveLength(1);
    const { destination, destinationType } = routes[0]!;
    const queue = destinationType === "queue" ? queues.find(({ name }) => name === destination) : undefined;
    total += Number(queue?.arguments["x-message-ttl"] ?? 0);
    exchange = (queue?.arguments["x-dead-letter-exchange"] as string | undefined) ?? destination;
  }
  return total;
}

test("every delay up to a year has one route, never short and under 250 ms long", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: YEAR }), (delay) => {
      const extra = waitOf(delay) - delay;
      return extra >= 0 && extra < 250;
    }),
    { seed: 1, numRuns: 300, examples: [[1], [250], [251], [YEAR]] },
  );
});
