import { defineEndpoint, memory, memoryStore } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { Mail, mailBus, peak, upTo, withFailingLimits } from "../../support/mail.ts";
import { start } from "../../support/setting.ts";

test("three processes with wrong clocks use the whole limit, and no more", async () => {
  const [transport, store, clock, starts] = [memory(), memoryStore(), new VirtualClock(), []];
  const endpoint = defineEndpoint("mail", { rateLimit: { max: 100, per: "1s", store } }).on(Mail, () =>
    starts.push(clock.monotonic()),
  );
  const processes = [];
  for (const error of [0, 3_600_000, -700]) {
    const wrong = Object.assign(Object.create(null), {
      now: () => clock.now() + error,
      monotonic: () => clock.monotonic(),
      setTimer: (...call) => clock.setTimer(...call),
      advance: (time) => clock.advance(time),
    });
    processes.push(await start({ transport, clock: wrong, endpoints: [endpoint] }));
  }
  await Promise.all(upTo(500).map((n) => processes[0].bus.publish(Mail, { n })));
  await processes[0].advance(4_200);
  expect([starts.length, peak(starts, 1_000)]).toEqual([500, 100]);
});

test("a restart brings no burst", async () => {
  const rateLimit = { max: 5, per: "1m", store: memoryStore() };
  const { t, send } = await mailBus(defineEndpoint("mail", { rateLimit }).on(Mail, () => {}));
  await send(12);
  await t.faults.restart();
  await t.clock.advance("59s");
  expect(t.handled(Mail)).toHaveLength(5);
  await t.clock.advance("1s");
  expect(t.handled(Mail)).toHaveLength(10);
});

test.each([{}, { by: ({ headers }) => headers.tenant }])(
  "while its store fails the endpoint holds, and says so",
  async (keyed) => {
    const state = { isDown: true };
    const rateLimit = { max: 5, per: "1s", store: withFailingLimits(memoryStore(), state), ...keyed };
    const { t, send, events, health } = await mailBus(
      defineEndpoint("mail", { rateLimit }).on(Mail, () => {}),
      { criticalAfter: "1m" },
    );
    await send(8);
    await t.clock.advance("2m");
    expect([t.handled(Mail).length, events.received.length]).toEqual([0, 8]);
    expect(health()).toMatchObject({
      ok: false,
      state: "down",
      running: 0,
      reason: expect.stringContaining("no route"),
    });
    expect(events.critical).toMatchObject([{ kind: "outage", endpoint: "mail" }]);
    state.isDown = false;
    await t.clock.advance("7s");
    expect([t.handled(Mail).length, health().ok, events.retried.length]).toEqual([8, true, 0]);
  },
);
