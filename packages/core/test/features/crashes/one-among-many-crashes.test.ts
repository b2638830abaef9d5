import { defineEndpoint, defineMessage } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { quiet } from "../../support/setting.ts";

const GUILTY = 20;
const Job = defineMessage("job", z.object({ n: z.number() }), {
  key: ({ n }) => (n === GUILTY ? "guilty" : `k${n % 40}`),
});

test.each([
  ["plain", 15],
  ["plain", 3],
  ["ordered", 15],
  ["batch", 15],
])(
  "on a %s endpoint with maxDeliveries %i, only the guilty one of 120 is parked",
  async (mode, maxDeliveries) => {
    const handled = new Set();
    // The others take longer, so that they are running when it crashes.
    const work = (n) => (n === GUILTY ? quiet(1).then(() => t.faults.restart()) : quiet(4));
    const base = defineEndpoint("work", {
      ordered: mode === "ordered" && { afterFailure: "continue" },
      maxDeliveries,
    });
    const endpoint =
      mode === "batch"
        ? base.onBatch(Job, (items) => Promise.all(items.map(({ payload }) => work(payload.n))), {
            max: 20,
            wait: 0,
          })
        : base.on(Job, ({ n }) => work(n));
    const on = { handled: ({ payload }) => handled.add(payload.n) };
    const t = await createTestBus({ endpoints: [endpoint], like: "rabbitmq", logger: false, on });
    onTestFinished(() => t.close());
    t.bus.endpoint("work").pause();
    await Promise.all(Array.from({ length: 120 }, (_, n) => t.bus.publish(Job, { n }, { id: String(n) })));
    t.bus.endpoint("work").resume();
    await t.idle();
    expect(await t.bus.failed("work").list()).toMatchObject([{ id: String(GUILTY) }]);
    expect(handled.size).toBe(119);
  },
);
