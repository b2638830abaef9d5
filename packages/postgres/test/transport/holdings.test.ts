import { systemClock } from "@ackord/core/adapter";
import { expect, onTestFinished, test, vi } from "vitest";
import { Holdings } from "../../src/transport/holdings.ts";

/** How many messages a receiver may hold after fifteen fetches. */
function aheadAfter({ fetching, handling }) {
  let now = 0;
  const clock = vi.spyOn(systemClock, "monotonic").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const holdings = new Holdings({ concurrency: 4 }, false);
  for (let fetch = 0; fetch < 15; fetch++) {
    const items = Array.from({ length: holdings.room().rows }, (_, id) => ({ id, lane: 0, bytes: 1 }));
    now += fetching;
    for (const item of items) holdings.add(item);
    now += handling * items.length;
    for (const item of items) holdings.remove(item);
  }
  return holdings.room().lanes;
}

test("quick handlers get large fetches, however slow the database is to answer", () => {
  expect(aheadAfter({ fetching: 300, handling: 0.01 })).toBe(2_000);
});

test("slow handlers leave the rest of the queue to other processes", () => {
  expect(aheadAfter({ fetching: 1, handling: 100 })).toBe(8);
});
