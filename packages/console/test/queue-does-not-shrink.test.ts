import { expect, test } from "vitest";
import { conditionsOf } from "../page/conditions.js";
import { EndpointCounts } from "../src/broker/endpoint-counts.js";

function shownAfter(looks: [time: number, oldestHeld?: string][]) {
  const counts = new EndpointCounts();
  for (const [time, oldestHeld] of looks)
    counts.record({ endpoint: "work", waiting: 900, parked: 0, consumers: 1, oldestHeld }, time);
  const conditions = conditionsOf({ name: "work", ...counts.state() }, { broker: {} });
  return conditions.map(({ tone, label }) => `${tone}: ${label}`);
}

test("a queue that does not shrink is amber for as long as a slow handler may take, and then red", () => {
  expect(shownAfter([[0], [20_000]])).toEqual(["warn: Not draining"]);
  expect(shownAfter([[0], [60_000]])).toEqual(["bad: Not draining"]);
});

test("one whose consumers finish the messages that they hold is only a backlog", () => {
  const looks = Array.from({ length: 30 }, (_, n): [number, string] => [n * 5_000, `message ${n}`]);
  expect(shownAfter(looks)).toEqual(["warn: Backlog"]);
});
