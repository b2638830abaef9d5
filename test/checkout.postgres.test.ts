import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { exploreFaults } from "@ackord/testkit";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { defineCheckout, placeOrder } from "../examples/checkout/checkout.ts";
import { createTables, stockUp } from "../examples/checkout/database.ts";
import { defineServices } from "../examples/checkout/services.ts";
import { describeOnPostgres, postgres, uniqueSchema } from "../tools/postgres/test-database.ts";
import { expectStory, runDemo } from "./support/programs.ts";

describeOnPostgres("the checkout", () => {
  test(
    "the demo runs from DATABASE_URL and a config file, with PostgreSQL as its broker",
    { timeout: 90_000 },
    async () => {
      const folder = await mkdtemp(join(tmpdir(), "ackord-demo-"));
      onTestFinished(() => rm(folder, { recursive: true }));
      await writeFile(
        join(folder, "broker.json"),
        JSON.stringify({ transport: "postgres", url: postgres.url, schema: uniqueSchema() }),
      );
      expectStory(await runDemo({ DATABASE_URL: postgres.url }, "--config", join(folder, "broker.json")));
    },
  );

  test("a late payment is compensated once, whatever fault strikes", { timeout: 300_000 }, async () => {
    const pool = new pg.Pool({ connectionString: postgres.url });
    onTestFinished(() => pool.end());
    await createTables(pool);
    const store = postgresStore(fromPg(pool), { schema: uniqueSchema() });
    const checkout = defineCheckout(store, "15m");
    const column = async (query) => (await pool.query({ text: query, rowMode: "array" })).rows.flat();

    const summary = await exploreFaults({
      outbox: store,
      combinations: 10,
      blockedAfter: "5s",
      idleTimeout: "15s",
      advanceBy: "25m",
      async endpoints() {
        for (const table of ["products", "outcomes", "payments", "ledger"])
          await pool.query(`delete from demo_shop.${table}`);
        await stockUp(pool, "book", 1_200, 1);
        return [checkout, ...defineServices(store, "20m")];
      },
      run: (t) => placeOrder(t.bus, { orderId: "1", customer: "customer-1", sku: "book", card: "slow" }),
      async check(t) {
        expect(await t.bus.saga(checkout).get("1")).toEqual({
          state: { step: "cancelled" },
          completed: true,
        });
        expect(await column("select outcome from demo_shop.outcomes")).toEqual(["cancelled"]);
        expect(await column("select units from demo_shop.products")).toEqual([1]);
        expect(await column("select cents from demo_shop.ledger order by line")).toEqual([1_200, -1_200]);
      },
    });
    expect(summary.singleFaults).toBeGreaterThan(100);
  });
});
