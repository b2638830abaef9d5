import { defineEndpoint } from "@ackord/core";
import { fromDrizzle } from "@ackord/postgres/drizzle";
import { fromPglite } from "@ackord/postgres/pglite";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { describeStoreConformance } from "@ackord/testkit/conformance";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import { afterAll, expect, test } from "vitest";
import { misuseCases } from "./misuse-cases.ts";
import { savepointCases } from "./savepoint-cases.ts";
import { Charged, openShop, Placed } from "./shop.ts";

const db = await PGlite.create();
afterAll(() => db.close());

const library = {
  database: fromPglite(db),
  root: db,
  run: (tx, text) => tx.query(text),
  rollBack: (tx) => tx.rollback(),
};
const onDrizzle = { database: fromDrizzle(drizzle(db)), run: (tx, text) => tx.execute(sql.raw(text)) };

describeStoreConformance("PGlite", { open: () => openShop(library), hasOneSession: true });
describeStoreConformance("Drizzle on PGlite", { open: () => openShop(onDrizzle), hasOneSession: true });
misuseCases(() => library);
savepointCases(() => library);

test(
  "a transactional handler passes exploreFaults with no idempotency code",
  { timeout: 120_000 },
  async () => {
    const shop = await openShop(library);
    const billing = defineEndpoint("billing", { transactional: shop.store }).on(
      Placed,
      async (order, ctx) => {
        await shop.write(ctx.tx, `charged ${order}`);
        ctx.publish(Charged, order);
      },
    );
    const summary = await exploreFaults({
      outbox: shop.store,
      combinations: 15,
      endpoints: async () => (await db.query(`truncate ${shop.ledger}`), [billing]),
      run: (t) =>
        t.bus.transaction(async (tx, outbox) => {
          await shop.write(tx, "placed 1");
          await outbox.publish(Placed, "1", { sendId: "the same in every run" });
        }),
      async check(t) {
        expect([await shop.read(), t.published(Charged)]).toEqual([["charged 1", "placed 1"], ["1"]]);
      },
    });
    expect(summary).toMatchObject({ combinations: 15, missed: 0 });
  },
);

test("the test bus goes idle while a handler sleeps on the one session, and others wait for it", async () => {
  const shop = await openShop(library);
  const billing = defineEndpoint("billing", { transactional: shop.store }).on(Placed, async (order, ctx) => {
    await t.clock.sleep("1m");
    await shop.write(ctx.tx, order);
    ctx.publish(Charged, order);
  });
  await using t = await createTestBus({ endpoints: [billing] });
  await Promise.all([t.bus.publish(Placed, "1"), t.bus.publish(Placed, "2")]);
  await t.idle();
  expect(t.published(Charged)).toEqual([]);
  await t.clock.advance("5m");
  expect(t.published(Charged)).toEqual(["1", "2"]);
});
