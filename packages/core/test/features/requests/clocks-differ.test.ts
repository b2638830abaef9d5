import { defineEndpoint, defineRequest, memory } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { gate, quiet, start, watch } from "../../support/setting.ts";

const Double = defineRequest("double", z.number(), z.number());

/** The responder's clock is `ahead` of the caller's by so many milliseconds. */
async function startBoth(ahead) {
  const { open, opened } = gate();
  const runs = [];
  const work = defineEndpoint("work").answer(Double, async (n) => (runs.push(n), await opened, n * 2));
  const [transport, clock] = [memory(), new VirtualClock()];
  const wrong = {
    now: () => clock.now() + ahead,
    monotonic: () => clock.monotonic(),
    setTimer: (delay, callback) => clock.setTimer(delay, callback),
    advance: (duration) => clock.advance(duration),
  };
  const responder = await start({ transport, clock: wrong, endpoints: [work] });
  const { bus, advance } = await start({ transport, clock });
  const ask = () => watch(bus.request("work", Double, 21, { timeout: "10s" }));
  return { ask, advance, open, runs, endpoint: responder.bus.endpoint("work") };
}

test.each([3_600_000, 9_000, -3_600_000])(
  "a request is answered from one run, by a responder whose clock is %d ms ahead",
  async (ahead) => {
    const { ask, advance, open, runs } = await startBoth(ahead);
    const answer = ask();
    await advance("5s");
    open();
    await quiet();

    expect([answer.value, runs]).toEqual([42, [21]]);
  },
);

test("a request whose caller has really given up does not run", async () => {
  const { ask, advance, runs, endpoint } = await startBoth(3_600_000);
  endpoint.pause();
  const answer = ask();
  await advance("11s");
  endpoint.resume();
  await advance("1s");

  expect([answer.outcome, runs]).toEqual(["unknown", []]);
});
