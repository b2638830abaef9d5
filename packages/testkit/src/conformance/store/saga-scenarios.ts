import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { defineMessage, defineSaga } from "@ackord/core";
import type { SagaId, SagaQuery, SagaRecord } from "@ackord/core/adapter";
import { z } from "zod";
import { createTestBus } from "../../test-bus/create-test-bus.js";
import { envelopes, message, PATIENT, type StoreScenario, type StoreStage } from "./store-stage.js";

const ID = { saga: "checkout", key: "1" };
const RECORD: SagaRecord = { state: "0", version: 1, timeouts: "{}", completed: false };

const Placed = defineMessage("placed", z.string());
const Paid = defineMessage("paid", z.string());
const Late = defineMessage("late", z.string());
const Cancelled = defineMessage("cancelled", z.string());

function save(stage: StoreStage, id: SagaId, changes: Partial<SagaRecord> = {}): Promise<void> {
  return stage.transact(
    [],
    async ({ lockSaga }) => ((await lockSaga(id)).save({ ...RECORD, ...changes }), []),
  );
}

async function keys(stage: StoreStage, query: SagaQuery, after?: SagaId, limit = 9): Promise<string[]> {
  return (await stage.driver.sagas.list(query, after, limit)).map(({ saga, key }) => `${saga} ${key}`);
}

export const SAGA_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "a saga instance comes back as it was saved, under any key, with its times",
    async run(stage) {
      const id = { saga: "checkout", key: `'; -- $1 ? \\ ${"😀".repeat(250)}` };
      const record = {
        state: String.raw`{"b":"\u0000 \ud800 ' $1 ?","a":1e+21}`,
        version: 3,
        timeouts: '{"x":1}',
      };
      const startedAt = stage.clock.now();
      await save(stage, id);
      await stage.clock.advance(1_500);
      await save(stage, id, record);
      const times = { startedAt, updatedAt: startedAt + 1_500 };
      deepStrictEqual(await stage.driver.sagas.get(id), { ...id, ...RECORD, ...record, ...times });
      strictEqual(await stage.driver.sagas.get({ ...id, saga: "Checkout" }), undefined);
    },
  },
  {
    name: "a saga instance commits with the messages, and a lock alone or a rollback leaves none",
    async run(stage) {
      await stage.transact([], async ({ lockSaga }) => (await lockSaga(ID), []));
      const failing = stage.transact([], async ({ lockSaga }) => {
        (await lockSaga(ID)).save(RECORD);
        throw new Error("Declined");
      });
      await rejects(failing, /Declined/);
      deepStrictEqual(await keys(stage, {}), []);
      await stage.transact([], async ({ lockSaga }) => ((await lockSaga(ID)).save(RECORD), [message("a")]));
      deepStrictEqual([await keys(stage, {}), envelopes(await stage.claim())], [["checkout 1"], ["a"]]);
    },
  },
  {
    name: "steps of one saga instance take turns, from before it exists",
    async run(stage) {
      const count = (): Promise<void> =>
        stage.transact([], async ({ tx, lockSaga }) => {
          const lock = await lockSaga(ID);
          await stage.app.write(tx, "step");
          lock.save({ ...RECORD, state: String(Number(lock.record?.state ?? 0) + 1) });
          return [];
        });
      await Promise.all(Array.from({ length: 6 }, count));
      strictEqual((await stage.driver.sagas.get(ID))?.state, "6");
    },
  },
  {
    name: "saga instances are listed in pages, and swept only once they have been complete for the retention",
    async run(stage) {
      const { driver, clock } = stage;
      await save(stage, { saga: "b", key: "1" });
      await save(stage, { saga: "a", key: "2" }, { completed: true });
      await clock.advance(driver.retention - 1);
      await save(stage, { saga: "a", key: "1" });
      deepStrictEqual(await keys(stage, {}, undefined, 2), ["a 1", "a 2"]);
      deepStrictEqual(await keys(stage, {}, { saga: "a", key: "1" }), ["a 2", "b 1"]);
      deepStrictEqual(await keys(stage, { saga: "a", completed: false }), ["a 1"]);
      deepStrictEqual(await keys(stage, { idleFor: driver.retention - 1 }), ["a 2", "b 1"]);
      deepStrictEqual(await keys(stage, { key: "1" }), ["a 1", "b 1"]);
      deepStrictEqual(await keys(stage, { key: "2", completed: false }), []);
      deepStrictEqual(await keys(stage, { order: "oldest" }), ["a 2", "b 1", "a 1"]);
      const [newest] = await driver.sagas.list({ order: "newest" }, undefined, 1);
      deepStrictEqual(await keys(stage, { order: "newest" }, newest), ["b 1", "a 2"]);
      strictEqual(await driver.sweep(9), 0);
      await clock.advance(1);
      strictEqual(await driver.sweep(9), 1);
      deepStrictEqual(await keys(stage, {}), ["a 1", "b 1"]);
    },
  },
  {
    name: "a saga takes an early message, and its timeouts survive a restart unless they are cancelled",
    async run({ app }) {
      const options = {
        store: app.store,
        state: z.object({ paid: z.boolean() }),
        initial: () => ({ paid: false }),
      };
      const checkout = defineSaga("checkout", options)
        .startedBy(Placed, String, (order, ctx) => ctx.timeout(Late, order, "1m"))
        .on(Paid, String, async (order, ctx) => {
          await app.write(ctx.tx, order);
          ctx.state.paid = true;
          ctx.cancelTimeout(Late);
        })
        .onTimeout(Late, (order, ctx) => {
          ctx.publish(Cancelled, order);
          ctx.complete();
        });
      await using t = await createTestBus({ ...PATIENT, endpoints: [checkout] });
      await t.bus.publish(Paid, "paid");
      await t.idle();
      await Promise.all([t.bus.publish(Placed, "paid"), t.bus.publish(Placed, "unpaid")]);
      await t.idle();
      await t.faults.restart();
      await t.clock.advance("2m");
      await t.bus.publish(Paid, "unpaid");
      await t.idle();
      const instances = t.bus.saga(checkout);
      deepStrictEqual(await instances.get("paid"), { state: { paid: true }, completed: false });
      deepStrictEqual(await instances.get("unpaid"), { state: { paid: false }, completed: true });
      deepStrictEqual([await app.read(), t.published(Cancelled)], [["paid"], ["unpaid"]]);
    },
  },
];
