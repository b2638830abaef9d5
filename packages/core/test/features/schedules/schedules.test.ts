import {
  connect,
  defineEndpoint,
  defineMessage,
  defineSchedule,
  inspectSchedules,
  memory,
  memoryStore,
} from "@ackord/core";
import { createTestBus, exploreFaults, VirtualClock } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const Tick = defineMessage("tick", z.string());
const iso = (due) => due.toISOString().slice(5, 19).replace("T", " ");

/** Processes that share a broker, a store and a clock. Only one consumes, and it stays up. */
async function fleet(now = "2030-01-01T00:00Z") {
  const [clock, transport, store, ticks, events] = [
    new VirtualClock(new Date(now)),
    memory(),
    memoryStore(),
    [],
    [],
  ];
  const note = (event) => events.push(event);
  const open = async (options) => {
    const on = { critical: note, scheduleSkipped: note };
    const bus = await connect({ transport, clock, relay: { pollInterval: "1h" }, on, ...options });
    onTestFinished(() => bus.close({ timeout: 0 }));
    return bus;
  };
  // The ticks are counted as they are published, since a consumer would drop a second one for the same due time.
  await open({ endpoints: [defineEndpoint("jobs").on(Tick, () => {})] });
  const start = async (options, payload = iso) => {
    const bus = await open({
      schedules: [defineSchedule("job", { ...options, store }).send("jobs", Tick, payload)],
    });
    bus.on("published", ({ body }) => ticks.push(JSON.parse(body)));
    return bus;
  };
  return { clock, ticks, events, start, schedules: inspectSchedules(store, { clock }) };
}

test("three processes send one message for each due time", async () => {
  const { clock, ticks, start } = await fleet();
  const [first] = await Promise.all([0, 1, 2].map(() => start({ cron: "*/20 * * * * *" })));
  await clock.advance("40s");
  await first.close();
  await clock.advance("20s");
  expect(ticks).toEqual(["01-01 00:00:20", "01-01 00:00:40", "01-01 00:01:00"]);
});

test.each([
  [
    "30 2 * * *",
    "Europe/Berlin",
    "2030-03-29T12:00Z",
    ["03-30 01:30:00", "03-31 01:00:00", "04-01 00:30:00"],
  ],
  [
    "30 2 * * *",
    "Europe/Berlin",
    "2030-10-25T12:00Z",
    ["10-26 00:30:00", "10-27 00:30:00", "10-28 01:30:00"],
  ],
  [
    "0 0 * * *",
    "America/Santiago",
    "2030-09-06T12:00Z",
    ["09-07 04:00:00", "09-08 04:00:00", "09-09 03:00:00"],
  ],
  [
    "15 2 * * *",
    "Australia/Lord_Howe",
    "2030-10-04T12:00Z",
    ["10-04 15:45:00", "10-05 15:30:00", "10-06 15:15:00"],
  ],
])(
  "%s in %s fires once a day through the clock change after %s, also when caught up",
  async (cron, timeZone, now, times) => {
    const running = await fleet(now);
    await running.start({ cron, timeZone });
    await running.clock.advance("3d");
    const down = await fleet(now);
    await (await down.start({ cron, timeZone })).close();
    await down.clock.advance("3d");
    await down.start({ cron, timeZone, missed: "all" });
    await down.clock.advance(0);
    expect([running.ticks, down.ticks]).toEqual([times, times]);
  },
);

test.each([
  [undefined, ["03", "04"], ["01", "02"]],
  ["all", ["01", "02", "03", "04"], undefined],
  ["skip", ["04"], ["01", "03"]],
])("missed: %s", async (missed, hours, skipped) => {
  const { clock, ticks, events, start } = await fleet();
  await (await start({ every: "1h", missed })).close();
  await clock.advance("3.5h");
  await start({ every: "1h", missed });
  await clock.advance("1h");
  expect(ticks).toEqual(hours.map((hour) => `01-01 ${hour}:00:00`));
  expect(events.map(({ from, to }) => [from, to].map((time) => iso(time).slice(6, 8)))).toEqual(
    skipped ? [skipped] : [],
  );
});

test("after a year of seconds, all is the first 999 and the latest", async () => {
  const { clock, ticks, start } = await fleet();
  await (await start({ cron: "* * * * * *" })).close();
  await clock.advance(364 * 86_400_000 + 500);
  await start({ cron: "* * * * * *", missed: "all" });
  await clock.advance(0);
  expect([ticks.length, ticks[0], ...ticks.slice(-2)]).toEqual([
    1_000,
    "01-01 00:00:01",
    "01-01 00:16:39",
    "12-31 00:00:00",
  ]);
});

test("a process that starts just after a due time does not skip it for one that is running", async () => {
  const { clock, ticks, events, start } = await fleet();
  let isSlow = true;
  await start({ every: "1h", missed: "skip" }, (due) => (isSlow ? undefined : iso(due)));
  await clock.advance(3_600_000 + 10);
  isSlow = false;
  await start({ every: "1h", missed: "skip" });
  await clock.advance("1m");
  expect([ticks, events.map(({ kind }) => kind)]).toEqual([["01-01 01:00:00"], ["schedule-failed"]]);
});

test("in a rolling deploy only the new time fires, and a removed schedule ends with its last process", async () => {
  const { clock, ticks, start, schedules } = await fleet();
  const old = await start({ cron: "0 3 * * *" });
  await clock.advance("26h");
  const next = await start({ cron: "0 4 * * *" });
  await clock.advance("3h");
  expect(old.health()).toMatchObject({
    ok: false,
    schedules: { job: { reason: expect.stringMatching(/different definition/) } },
  });
  await old.close();
  await clock.advance("1d");
  await next.close();
  await clock.advance("9d");
  expect(ticks).toEqual(["01-01 03:00:00", "01-02 04:00:00", "01-03 04:00:00"]);
  expect(await schedules.list()).toMatchObject([
    { name: "job", when: "0 4 * * * (UTC)", last: new Date("2030-01-03T04:00Z"), overdue: true },
  ]);
  expect([await schedules.forget("job"), await schedules.list()]).toEqual([true, []]);
  await start({ cron: "0 4 * * *" });
  await clock.advance("1d");
  expect(ticks.slice(3)).toEqual(["01-13 04:00:00"]);
});

test("a definition comes back when the process that replaced it has gone", async () => {
  const { clock, ticks, start } = await fleet();
  await start({ cron: "0 12 * * *" });
  await (await start({ cron: "0 0 1 6 *" })).close();
  await clock.advance("1d");
  expect(ticks).toEqual(["01-01 12:00:00"]);
});

test("a message that cannot be made spoils health, and holds up no later one", async () => {
  const { clock, ticks, events, start } = await fleet();
  const bus = await start({ every: "1h" }, (due) => (due.getUTCHours() === 1 ? 7 : iso(due)));
  await clock.advance("1.5h");
  expect(bus.health()).toMatchObject({
    ok: false,
    schedules: {
      job: {
        overdue: true,
        reason: expect.stringMatching(/"job" cannot make its message for 2030-01-01T01:00/),
      },
    },
  });
  await clock.advance("1h");
  expect([ticks, bus.health().ok]).toEqual([["01-01 02:00:00"], true]);
  expect(events.filter(({ kind }) => kind).map(({ kind }) => kind)).toEqual(["schedule-failed"]);
});

test("with all, due times whose messages could not be made are sent once they can be, also after a deploy", async () => {
  const { clock, ticks, start, schedules } = await fleet();
  const options = { every: "1h", missed: "all" };
  let isDown = true;
  const old = await start(options, (due) => {
    if (isDown || due.getUTCHours() === 1) throw new Error("no rates");
    return iso(due);
  });
  await clock.advance("3.5h");
  isDown = false;
  await clock.advance("4h");
  const hours = () => ticks.map((tick) => Number(tick.slice(6, 8))).sort((one, other) => one - other);
  expect(hours()).toEqual([2, 3, 4, 5, 6, 7]);
  expect(old.health()).toMatchObject({
    ok: false,
    schedules: { job: { overdue: true, reason: expect.stringMatching(/2030-01-01T01:00.*no rates/) } },
  });
  expect(await schedules.list()).toMatchObject([{ overdue: true }]);
  await old.close();
  const [fixed] = await Promise.all([start(options), start(options)]);
  await clock.advance("1h");
  expect([hours(), fixed.health().ok]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], true]);
  expect(await schedules.list()).toMatchObject([{ overdue: false, last: new Date("2030-01-01T08:00Z") }]);
});

test("each run that an operator asks for is one more message", async () => {
  const { clock, ticks, start, schedules } = await fleet();
  await (await start({ cron: "@daily" })).close();
  expect([await schedules.run("job"), await schedules.run("job"), await schedules.run("other")]).toEqual([
    true,
    true,
    false,
  ]);
  await Promise.all([start({ cron: "@daily" }), start({ cron: "@daily" })]);
  await clock.advance("1d");
  expect(ticks).toEqual(["01-01 00:00:00", "01-01 00:00:00", "01-02 00:00:00"]);
});

test.each([
  [{ cron: "61 * * * *" }, /Invalid cron "61 \* \* \* \*" of schedule "job": .*minute/],
  [{ cron: "* * *" }, /Invalid cron .* of schedule "job": it needs five fields/],
  [{ cron: "2031-01-01T00:00:00" }, /it needs five fields/],
  [{ cron: "0 0 30 2 *" }, /of schedule "job": that time never comes/],
  [{ cron: "0 3 * * *", timeZone: "Europe/Berlim" }, /Invalid timeZone "Europe\/Berlim" of schedule "job"/],
  [{ every: "1h", timeZone: "UTC" }, /schedule "job": a timeZone needs cron/],
  [{ every: "1h", cron: "0 3 * * *" }, /either cron or every/],
  [{ every: 0 }, /every: must be more than zero/],
])("%o fails at definition", (options, reason) => {
  expect(() => defineSchedule("job", { ...options, store: memoryStore() })).toThrow(reason);
});

test("two schedules with one name, and one with no message, are refused", async () => {
  const bare = defineSchedule("job", { every: "1h", store: memoryStore() });
  const schedules = [bare.publish(Tick, iso), bare.publish(Tick, iso)];
  await expect(createTestBus({ schedules })).rejects.toThrow('two are named "job"');
  await expect(createTestBus({ schedules: [bare] })).rejects.toThrow(
    "must come from defineSchedule(…).send(…)",
  );
});

test("each due time takes effect once, whatever fault strikes around its firing", async () => {
  const store = memoryStore();
  let effects;
  const jobs = defineEndpoint("jobs", { transactional: store }).on(Tick, (tick, ctx) =>
    ctx.tx.onCommit(() => effects.push(tick)),
  );
  let crashesBeforeSending = 0;
  await exploreFaults({
    schedules: [defineSchedule("job", { cron: "0 1 1 1 *", missed: "skip", store }).publish(Tick, iso)],
    combinations: 5,
    endpoints: () => ((effects = []), [jobs]),
    run: (t) => t.clock.advance("1.5h"),
    check(t) {
      if (/^[^\n]*FAULT restart/.test(t.timeline())) crashesBeforeSending++;
      expect(effects).toEqual(["01-01 01:00:00"]);
    },
  });
  expect(crashesBeforeSending).toBeGreaterThanOrEqual(2);
});
