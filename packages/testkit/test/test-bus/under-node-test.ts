import assert from "node:assert/strict";
import { test } from "node:test";
import { createTestBus } from "@ackord/testkit";
import { billing, Order } from "./fixtures.js";

for (const isMocked of [false, true]) {
  await test(`retries through faults, with mocked timers: ${isMocked}`, async ({ mock }) => {
    if (isMocked) mock.timers.enable();
    const globals = [setTimeout, setImmediate, Date, Promise, Math.random];
    const endpoint = billing((_order, ctx) => assert.equal(ctx.attempt, 6));
    await using t = await createTestBus({ endpoints: [endpoint] });
    t.faults.loseNextAck();
    await t.bus.publish(Order, { n: 1 });
    await t.faults.restart();
    await t.idle();
    await t.clock.advance("1h");
    assert.deepEqual(t.handled(Order), [{ n: 1 }]);
    assert.deepEqual([setTimeout, setImmediate, Date, Promise, Math.random], globals);
  });
}

await test("a test bus that is left open does not keep the process alive", async () => {
  const t = await createTestBus({ endpoints: [billing(() => {})] });
  await t.bus.publish(Order, { n: 1 }, { delay: "1d" });
  assert.equal(t.published(Order).length, 1);
});
