import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import type { ScheduleRow, TimerChange, TimerDue } from "@ackord/core/adapter";
import { BROKER, envelopes, message, type StoreScenario, type StoreStage } from "./store-stage.js";

const ALL = { prefix: "", onlyDue: false };

function timer(name: string, due: TimerDue, envelope: string = name, broker: string = BROKER): TimerChange {
  return { name, timer: { message: message(envelope, undefined, broker), due } };
}

function commit(stage: StoreStage, ...changes: TimerChange[]): Promise<void> {
  return stage.transact([], async ({ changeTimers }) => (changeTimers(changes), []));
}

/** Makes the changes at once, and gives their answers. `then` runs before the commit. */
async function change(
  stage: StoreStage,
  changes: TimerChange[],
  then?: () => Promise<void>,
): Promise<boolean[]> {
  const answers: boolean[] = [];
  await stage.transact([], async ({ tx }) => {
    const write = await stage.driver.timers.join(tx);
    for (const each of changes) answers.push(await write(each));
    await then?.();
    return [];
  });
  return answers;
}

export const TIMER_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "a timer fires once at its time, unless it was replaced or cancelled",
    async run(stage) {
      const odd = `'; -- $1 ? \\ ${"😀".repeat(250)}`;
      const cancel = (name: string): TimerChange => ({ name, timer: undefined });
      const at = stage.clock.now() + 1_000;
      await commit(
        stage,
        timer("b", { delay: 2_000 }),
        timer(odd, { at }, "a"),
        timer("c", { at }),
        timer("d", { at }),
      );
      deepStrictEqual(
        await change(stage, [timer("c", { delay: 1_500 }, "new c"), cancel("d"), cancel("d"), cancel("B")]),
        [true, true, false, false],
      );
      const undone = change(stage, [cancel("b"), timer("e", { at })], () =>
        Promise.reject(new Error("undone")),
      );
      await rejects(undone, /undone/);

      const [first, ...others] = await stage.driver.timers.list(ALL, undefined, 1);
      deepStrictEqual([first?.name, first?.due, first?.isDue, others], [odd, at, false, []]);
      const rest = await stage.driver.timers.list(ALL, first, 9);
      deepStrictEqual(
        rest.map(({ envelope }) => envelope),
        ["new c", "b"],
      );

      await stage.clock.advance(999);
      deepStrictEqual(await stage.claim(), { rows: [], nextDue: undefined, nextTimer: 1 });
      await stage.clock.advance(1_001);
      deepStrictEqual(envelopes(await stage.claim()), ["a", "new c", "b"]);
      deepStrictEqual(envelopes(await stage.claim()), []);
      deepStrictEqual(await change(stage, [cancel("b")]), [false]);
    },
  },
  {
    name: "a cancellation that names a timer's id leaves one that was set again",
    async run(stage) {
      const setAnew = async (): Promise<TimerChange> => {
        await commit(stage, timer("a", { delay: 1_000 }));
        const [row] = await stage.driver.timers.list(ALL, undefined, 1);
        return { name: "a", timer: undefined, only: row?.id };
      };
      deepStrictEqual(await change(stage, [await setAnew(), await setAnew()]), [false, true]);
      deepStrictEqual(await stage.driver.timers.list(ALL, undefined, 1), []);
    },
  },
  {
    name: "a claim passes over a timer that is being cancelled, which fires if that is rolled back",
    needsTwoSessions: true,
    async run(stage) {
      await commit(stage, timer("a", { delay: 0 }), timer("b", { delay: 0 }));
      const cancelling = change(stage, [{ name: "a", timer: undefined }], async () => {
        deepStrictEqual(envelopes(await stage.claim()), ["b"]);
        throw new Error("undone");
      });
      await rejects(cancelling, /undone/);
      deepStrictEqual(envelopes(await stage.claim()), ["a"]);
    },
  },
  {
    name: "another broker's timers are left alone, counted when overdue, and can be adopted",
    async run(stage) {
      const { outbox, timers } = stage.driver;
      await outbox.enrol("theirs", false);
      await commit(
        stage,
        ...[1_000, 2_000, 9_000].map((delay) => timer(`t${delay}`, { delay }, "x", "theirs")),
      );
      await stage.clock.advance(5_000);
      deepStrictEqual(envelopes(await stage.claim()), []);
      const [status, ...others] = await timers.status(3_500, 9);
      deepStrictEqual(
        [
          status?.name,
          status?.attended,
          status?.overdue,
          status?.first?.name,
          status?.first?.lateness,
          others,
        ],
        ["theirs", false, 1, "t1000", 4_000, []],
      );
      strictEqual((await timers.list({ prefix: "t", onlyDue: true }, undefined, 9)).length, 2);
      strictEqual((await timers.list({ prefix: "t9", onlyDue: false }, undefined, 9)).length, 1);
      strictEqual(await outbox.adopt(status?.id as string, BROKER), 3);
      deepStrictEqual(envelopes(await stage.claim()), ["x", "x"]);
    },
  },
  {
    name: "of two saves that follow one turn of a schedule, only the first takes effect",
    async run(stage) {
      const { schedules } = stage.driver;
      const row = (state: string): ScheduleRow => ({
        name: "nightly",
        transient: false,
        turn: randomUUID(),
        state,
      });
      const [first, second] = [row("1"), row('{"b": 2,"a":"\\u0000"}')];
      strictEqual(await schedules.save(first, undefined, []), true);
      strictEqual(await schedules.save(row("0"), undefined, [message("no")]), false);
      strictEqual(await schedules.save(second, first.turn, [message("yes")]), true);
      strictEqual(await schedules.save(row("0"), first.turn, [message("no")]), false);
      deepStrictEqual(await schedules.list(), { now: stage.clock.now(), rows: [second] });
      deepStrictEqual(envelopes(await stage.claim()), ["yes"]);
      strictEqual(await schedules.save({ ...row("0"), transient: true }, undefined, []), true);
      deepStrictEqual([await schedules.remove(first), await schedules.remove(second)], [false, true]);
    },
  },
];
