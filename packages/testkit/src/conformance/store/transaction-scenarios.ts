import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { gate } from "../gate.js";
import { envelopes, message, type StoreScenario, type StoreStage } from "./store-stage.js";

const FAILURE = new Error("The work failed");
const isFailure = (error: unknown): boolean => error === FAILURE;

async function assertNothingHappened(stage: StoreStage): Promise<void> {
  deepStrictEqual(await stage.app.read(), []);
  deepStrictEqual(envelopes(await stage.claim()), []);
  deepStrictEqual(await stage.duplicates("key"), []);
}

/** Holds a key while a second transaction asks for it, and gives what the second found. */
async function race(stage: StoreStage, end: () => []): Promise<string[]> {
  const [begun, mayEnd] = [gate(), gate()];
  const first = stage
    .transact(["key"], async () => (begun.open(), await mayEnd.opened, end()))
    .catch(() => {});
  await begun.opened;
  const second = stage.duplicates("key");
  // A transaction that started later has finished, so the second has had its chance to overtake.
  await stage.duplicates("other");
  mayEnd.open();
  await first;
  return second;
}

export const TRANSACTION_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "the inbox row, the writes and the messages commit together",
    async run(stage) {
      await stage.transact(
        ["key"],
        async ({ tx }) => (await stage.app.write(tx, "paid"), [message("a"), message("b")]),
      );
      deepStrictEqual(await stage.app.read(), ["paid"]);
      deepStrictEqual(envelopes(await stage.claim()), ["a", "b"]);
      deepStrictEqual(await stage.duplicates("new", "key"), ["key"]);
    },
  },
  {
    name: "work that rejects leaves nothing, and its error comes back as it was",
    async run(stage) {
      const failing = stage.transact(["key"], async ({ tx }) => {
        await stage.app.write(tx, "paid");
        await (
          await stage.driver.join(tx)
        )([message("a")]);
        throw FAILURE;
      });
      await rejects(failing, isFailure);
      await assertNothingHappened(stage);
    },
  },
  {
    name: "work that is abandoned is rolled back without a wait, and can write no more",
    async run(stage) {
      const abandon = new AbortController();
      const mayGoOn = gate();
      let late: Promise<unknown> = Promise.resolve();
      const abandoned = stage.transact(
        ["key"],
        async ({ tx }) => {
          await stage.app.write(tx, "early");
          late = mayGoOn.opened.then(() => stage.app.write(tx, "late"));
          abandon.abort(FAILURE);
          await late.catch(() => {});
          return [message("a")];
        },
        abandon.signal,
      );
      await rejects(abandoned, isFailure);
      mayGoOn.open();
      await rejects(late);
      await assertNothingHappened(stage);
    },
  },
  {
    name: "any text can be a key",
    async run(stage) {
      const keys = [
        "",
        "a\0b",
        "a\0c",
        "'; --",
        "$1 ?",
        "😀",
        `${"x".repeat(9_000)}1`,
        `${"x".repeat(9_000)}2`,
      ];
      deepStrictEqual(await stage.duplicates(...keys), []);
      deepStrictEqual(await stage.duplicates(...keys), keys);
    },
  },
  {
    name: "a second copy waits for the first, and is a duplicate if that commits",
    needsTwoSessions: true,
    run: async (stage) => deepStrictEqual(await race(stage, () => []), ["key"]),
  },
  {
    name: "a second copy takes over if the first rolls back",
    needsTwoSessions: true,
    async run(stage) {
      const fail = (): never => {
        throw FAILURE;
      };
      deepStrictEqual(await race(stage, fail), []);
    },
  },
  {
    name: "keys are swept once their retention has passed, a few at a time",
    async run(stage) {
      const { driver, clock } = stage;
      await stage.duplicates("a", "b", "c");
      await clock.advance(driver.retention - 1);
      await stage.duplicates("young");
      strictEqual(await driver.sweep(2), 0);
      await clock.advance(1);
      deepStrictEqual([await driver.sweep(2), await driver.sweep(2)], [2, 1]);
      deepStrictEqual(await stage.duplicates("a", "young"), ["young"]);
    },
  },
  {
    name: "messages in the application's own transaction stand or fall with it",
    async run(stage) {
      const write = async (tx: unknown, name: string): Promise<void> =>
        (await stage.driver.join(tx))([message(name)]);
      await rejects(
        stage.app.transaction((tx) => write(tx, "undone").then(() => Promise.reject(FAILURE))),
        isFailure,
      );
      await stage.app.transaction((tx) => write(tx, "kept"));
      deepStrictEqual(envelopes(await stage.claim()), ["kept"]);
    },
  },
  {
    name: "a transaction that has ended takes no message",
    async run(stage) {
      const late: (() => Promise<void>)[] = [];
      await stage.app.transaction(async (tx) => {
        const write = await stage.driver.join(tx);
        late.push(
          () => write([message("joined before")]),
          async () => (await stage.driver.join(tx))([message("joined after")]),
        );
      });
      for (const write of late) await rejects(write);
      deepStrictEqual(envelopes(await stage.claim()), []);
    },
  },
];
