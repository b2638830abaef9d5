import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { defineEndpoint, defineMessage, defineRequest } from "@ackord/core";
import { z } from "zod";
import { createTestBus } from "../../test-bus/create-test-bus.js";
import { PATIENT, type StoreScenario } from "./store-stage.js";

const Placed = defineMessage("placed", z.string());
const Charged = defineMessage("charged", z.string());
const Quote = defineRequest("quote", z.string(), z.string());

export const BUS_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "two endpoints each handle one event, and a later duplicate neither runs nor sends again",
    async run({ app }) {
      const endpoints = ["billing", "shipping"].map((name) =>
        defineEndpoint(name, { transactional: app.store }).on(Placed, async (order, ctx) => {
          await app.write(ctx.tx, `${name} ${order}`);
          ctx.publish(Charged, name);
        }),
      );
      await using t = await createTestBus({ ...PATIENT, endpoints });
      for (let copy = 0; copy < 2; copy++) {
        await t.bus.publish(Placed, "1", { sendId: "same" });
        await t.idle();
        await t.faults.restart();
      }
      deepStrictEqual((await app.read()).sort(), ["billing 1", "shipping 1"]);
      deepStrictEqual(t.published(Charged).sort(), ["billing", "shipping"]);
    },
  },
  {
    name: "a next() that rejects leaves no writes, though middleware swallows its error or calls it again",
    async run({ app }) {
      let runs = 0;
      const billing = defineEndpoint("billing", { transactional: app.store })
        .use(async (ctx, next) => {
          await app.write(ctx.tx, `before ${String(ctx.payload)}`);
          const [first] = await Promise.allSettled([next()]);
          if (first.status === "rejected" && ctx.payload === "repeated") await next();
        })
        .on(Placed, async (order, ctx) => {
          await app.write(ctx.tx, `run ${++runs}`);
          ctx.publish(Charged, order);
          if (runs < 3) throw new Error("Declined");
        });
      await using t = await createTestBus({ ...PATIENT, endpoints: [billing] });
      for (const order of ["swallowed", "repeated"]) {
        await t.bus.publish(Placed, order);
        await t.idle();
      }
      deepStrictEqual((await app.read()).sort(), ["before repeated", "before swallowed", "run 3"]);
      deepStrictEqual(t.published(Charged), ["repeated"]);
    },
  },
  {
    name: "a failed attempt leaves nothing, and neither its retries nor its replay count as duplicates",
    async run({ app }) {
      let runs = 0;
      const retry = { immediate: 1, delayed: ["1m"] };
      const billing = defineEndpoint("billing", { transactional: app.store, retry }).on(
        Placed,
        async (_, ctx) => {
          await app.write(ctx.tx, `run ${++runs}`);
          ctx.publish(Charged, `run ${runs}`);
          if (runs < 4) throw new Error("Declined");
        },
      );
      await using t = await createTestBus({ ...PATIENT, endpoints: [billing] });
      await t.bus.publish(Placed, "1");
      await t.clock.advance("2m");
      strictEqual(await t.bus.failed("billing").replay(), 1);
      await t.idle();
      deepStrictEqual([await app.read(), t.published(Charged)], [["run 4"], ["run 4"]]);
    },
  },
  {
    name: "after a commit whose answer is lost, the next attempt finds out from the inbox",
    async run({ app }) {
      const billing = defineEndpoint("billing", {
        transactional: app.store,
        retry: { immediate: 0, delayed: [] },
      }).on(Placed, async (order, ctx) => {
        await app.write(ctx.tx, order);
        ctx.publish(Charged, order);
      });
      await using t = await createTestBus({ ...PATIENT, endpoints: [billing] });
      t.faults.loseNextCommit();
      await t.bus.publish(Placed, "1");
      await t.idle();
      deepStrictEqual(
        [await app.read(), t.published(Charged), await t.bus.failed("billing").list()],
        [["1"], ["1"], []],
      );
    },
  },
  {
    name: "a request that is sent again after a restart gets its first reply, with no second run",
    async run({ app }) {
      let runs = 0;
      const pricing = defineEndpoint("pricing", { transactional: app.store }).answer(
        Quote,
        () => `é\n${++runs}`,
      );
      await using t = await createTestBus({ ...PATIENT, endpoints: [pricing] });
      for (let copy = 0; copy < 3; copy++) {
        strictEqual(await t.bus.request("pricing", Quote, "book", { sendId: "same" }), "é\n1");
        await t.idle();
        if (copy === 0) await t.faults.restart();
      }
    },
  },
  {
    name: "bus.transaction and bus.outbox send what commits, and nothing else",
    async run({ app }) {
      await using t = await createTestBus({ ...PATIENT, outbox: app.store });
      const place = (order: string): Promise<string> =>
        t.bus.transaction(async (tx, outbox) => {
          await app.write(tx, order);
          await outbox.publish(Placed, order);
          if (order === "bad") throw new Error("Out of stock");
          return order;
        });
      await rejects(place("bad"), /Out of stock/);
      strictEqual(await place("good"), "good");
      await app.transaction(async (tx) => {
        await t.bus.outbox(tx).publish(Placed, "own");
      });
      await t.idle();
      deepStrictEqual([await app.read(), t.published(Placed)], [["good"], ["good", "own"]]);
    },
  },
];
