import { deepStrictEqual, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import type { PermitAnswer, PermitRequest } from "@ackord/core/adapter";
import type { StoreScenario, StoreStage } from "./store-stage.js";

const TERMS = { max: 3, per: 1_000, lease: 5_000, grain: 5 };
const [ONE, OTHER] = ["f".repeat(32), "0".repeat(32)];

function request(changes: Partial<PermitRequest>): PermitRequest {
  return { name: ONE, holder: "a", spent: [], hold: 0, book: 0, ...changes };
}

async function ask({ driver }: StoreStage, changes: Partial<PermitRequest>): Promise<PermitAnswer> {
  return (await driver.limits.exchange(TERMS, [request(changes)]))[0] as PermitAnswer;
}

export const FLOW_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "a rate limit counts a permit while it is held, and for a span after its start",
    async run(stage) {
      const quiet = { isContended: false, turns: [], backlog: 0 };
      deepStrictEqual(
        await stage.driver.limits.exchange(TERMS, [request({ hold: 9 }), request({ name: OTHER, hold: 1 })]),
        [
          { held: 3, wait: 1_000, ...quiet },
          { held: 1, wait: 1_000, ...quiet },
        ],
      );
      deepStrictEqual(await ask(stage, { holder: "b", hold: 1 }), {
        held: 0,
        wait: 1_000,
        ...quiet,
        isContended: true,
      });
      await stage.clock.advance(300);
      await ask(stage, {
        spent: [
          { ago: 200, count: 1 },
          { ago: 0, count: 1 },
        ],
      });
      deepStrictEqual(await ask(stage, { holder: "b", hold: 3 }), { held: 1, wait: 800, ...quiet });
      await stage.clock.advance(799);
      strictEqual((await ask(stage, { holder: "b", hold: 3 })).held, 1);
      await stage.clock.advance(1);
      strictEqual((await ask(stage, { holder: "b", hold: 3 })).held, 2);

      await stage.clock.advance(5_999);
      strictEqual((await ask(stage, { hold: 3 })).held, 1);
      await stage.clock.advance(1);
      strictEqual((await ask(stage, { hold: 3 })).held, 3);
    },
  },
  {
    name: "a rate limit's turns follow its starts, and its ledger is swept after the last",
    async run(stage) {
      const first = await ask(stage, { spent: [{ ago: 600, count: 2 }], book: 4 });
      deepStrictEqual([first.turns, first.backlog], [[400, 400, 1_000, 1_400], 1_400]);
      await stage.clock.advance(1_000);
      deepStrictEqual((await ask(stage, { holder: "b", book: 2 })).turns, [400, 1_000]);
      await stage.clock.advance(999);
      strictEqual(await stage.driver.sweep(10), 0);
      await stage.clock.advance(1);
      strictEqual(await stage.driver.sweep(10), 1);
    },
  },
  {
    name: "processes that ask a rate limit at once get no more than it allows",
    async run({ driver }) {
      const answers = await Promise.all(
        ["a", "b", "c", "d", "e"].map(async (holder, at) => {
          const names = at % 2 === 0 ? [ONE, OTHER] : [OTHER, ONE];
          return driver.limits.exchange(
            TERMS,
            names.map((name) => request({ name, holder, hold: 2 })),
          );
        }),
      );
      strictEqual(
        answers.flat().reduce((sum, { held }) => sum + held, 0),
        6,
      );
    },
  },
  {
    name: "the note of a paused endpoint is listed until it lapses",
    async run({ driver, clock }) {
      const id = randomUUID();
      const pause = { endpoint: "mail", reason: "'; -- $1 ? \0 😀", since: new Date(clock.now() - 1_234) };
      await driver.pauses.note(id, { ...pause, reason: "earlier" }, 100);
      await driver.pauses.note(id, pause, 1_000);
      await clock.advance(999);
      deepStrictEqual(await driver.pauses.list(), [pause]);
      await clock.advance(1);
      deepStrictEqual([await driver.pauses.list(), await driver.sweep(10)], [[], 1]);
    },
  },
];
