import { deepStrictEqual, strictEqual } from "node:assert";
import { defineEndpoint, defineMessage } from "@ackord/core";
import type { HoldChange, HoldRecord } from "@ackord/core/adapter";
import { z } from "zod";
import { createTestBus } from "../../test-bus/create-test-bus.js";
import { PATIENT, type StoreScenario } from "./store-stage.js";

const ID = { endpoint: "ledger", key: String.raw`"a'\u0000"` };
const RECORD: HoldRecord = { turn: "m1", state: '{"a": "?"}', isBlocked: true, dueIn: undefined };
const Entry = defineMessage("entry", z.string(), { key: (entry) => entry.charAt(0) });

export const HOLD_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "a hold keeps its messages in order, and takes only a write that knows its version",
    async run({ driver: { holds } }) {
      const write = async (change: HoldChange): Promise<void> =>
        strictEqual(await holds.write(ID, (await holds.read(ID)).hold?.version, change), true);
      const content = Buffer.from("ff0080", "hex");
      await write({ record: RECORD, add: { name: "z", isStart: false, content } });
      const stale = (await holds.read(ID)).hold?.version;
      await write({ record: RECORD, add: { name: "y", isStart: true, content: Buffer.alloc(0) } });
      for (const version of [stale, undefined])
        strictEqual(await holds.write(ID, version, { record: RECORD, remove: "z" }), false);

      const { hold, ...view } = await holds.read(ID, { name: "y", inboxKey: "none" });
      deepStrictEqual(hold, { ...ID, ...RECORD, version: hold?.version, waiting: 2, age: 0 });
      deepStrictEqual(view, { first: "z", firstStart: "y", isWaiting: true, isFinished: false });
      const z = { name: "z", isStart: false, content };
      const y = { name: "y", isStart: true, content: Buffer.alloc(0) };
      const all = { messages: 3, bytes: content.length + 1 };
      deepStrictEqual(await holds.fetch(ID, "z", all), [z, y]);
      deepStrictEqual(await holds.fetch(ID, "z", { ...all, messages: 1 }), [z]);
      deepStrictEqual(await holds.fetch(ID, "z", { ...all, bytes: 1 }), [z]);
      deepStrictEqual([await holds.fetch(ID, "y", all), await holds.fetch(ID, "x", all)], [[y], []]);
      for (const remove of ["z", "y"]) await write({ record: RECORD, remove });
      await write({ record: undefined });
      strictEqual((await holds.read(ID)).hold, undefined);
    },
  },
  {
    name: "holds are surveyed and listed by endpoint, and a transaction reads their turns",
    async run(stage) {
      const { driver, clock } = stage;
      const { holds } = driver;
      const add = { name: "m2", isStart: false, content: Buffer.from("abc") };
      await holds.write(ID, undefined, { record: RECORD, add });
      await holds.write({ ...ID, key: "b" }, undefined, {
        record: { ...RECORD, turn: "", isBlocked: false, dueIn: 50 },
      });
      await holds.write({ endpoint: "other", key: "c" }, undefined, { record: RECORD });
      const totals = { blocked: 1, waiting: 1, bytes: 3 };
      deepStrictEqual(await holds.survey("ledger", 9), { ...totals, due: [], nextDue: 50 });
      await clock.advance(50);
      deepStrictEqual(await holds.survey("ledger", 9), { ...totals, due: ["b"], nextDue: undefined });

      const page = await holds.list({}, undefined, 2);
      const all = [...page, ...(await holds.list({}, page.at(-1), 2))];
      deepStrictEqual(all.map(({ key }) => key).sort(), [ID.key, "b", "c"]);
      const blocked = await holds.list({ endpoint: "ledger", onlyBlocked: true }, undefined, 9);
      deepStrictEqual(
        blocked.map(({ key, age }) => [key, age]),
        [[ID.key, 50]],
      );

      let seen: ReadonlyMap<string, string> | undefined;
      const check = { endpoint: "ledger", keys: [ID.key, "b", "c"] };
      await driver.transaction(
        ["done"],
        async ({ turns }) => ((seen = turns), []),
        new AbortController().signal,
        check,
      );
      deepStrictEqual(
        seen,
        new Map([
          [ID.key, "m1"],
          ["b", ""],
        ]),
      );
      strictEqual((await holds.read(ID, { name: "", inboxKey: "done" })).isFinished, true);
    },
  },
  {
    name: "a parked message holds its key, and after its replay the rest run in order",
    async run({ app }) {
      let isBroken = true;
      const ledger = defineEndpoint("ledger", { ordered: true, transactional: app.store, retry: {} }).on(
        Entry,
        async (entry, ctx) => {
          if (isBroken && entry === "a1") throw new Error("Broken");
          await app.write(ctx.tx, entry);
        },
      );
      const handled: unknown[] = [];
      const on = { handled: ({ payload }: { payload: unknown }) => handled.push(payload) };
      await using t = await createTestBus({ ...PATIENT, endpoints: [ledger], logger: false, on });
      for (const entry of ["a1", "a2", "b1", "a3"]) await t.bus.publish(Entry, entry);
      await t.idle();
      isBroken = false;
      await t.bus.failed("ledger").replay();
      await t.idle();
      deepStrictEqual(handled, ["b1", "a1", "a2", "a3"]);
      deepStrictEqual((await app.read()).sort(), ["a1", "a2", "a3", "b1"]);
    },
  },
];
