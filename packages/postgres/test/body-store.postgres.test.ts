import { randomUUID } from "node:crypto";
import { postgresBodyStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { afterAll, expect, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.js";
import { bodyStoreCases, CALL } from "../../core/test/support/body-store-cases.ts";

describeOnPostgres("postgresBodyStore", () => {
  const [pool, schema] = [new pg.Pool({ connectionString: postgres.url }), uniqueSchema()];
  const open = () => postgresBodyStore(fromPg(pool), { schema });
  afterAll(() => pool.end());

  bodyStoreCases(open);

  test("deleteOlderThan leaves younger bodies", async () => {
    const [store, old, young] = [open(), randomUUID(), randomUUID()];
    for (const key of [old, young]) await store.put(key, Buffer.from("a"), CALL);
    await pool.query(`update ${schema}.bodies set stored_at = now() - interval '401 days' where key = $1`, [
      old,
    ]);
    expect(await store.deleteOlderThan("400d")).toBe(1);
    const read = (key: string) => store.get(key, { ...CALL, size: 1 });
    expect([await read(old), await read(young)]).toEqual([undefined, Buffer.from("a")]);
  });

  test('with topology "existing" it creates nothing, and names the remedy', async () => {
    const store = postgresBodyStore(fromPg(pool), { schema: uniqueSchema() });
    const put = store.put(randomUUID(), Buffer.from("a"), { ...CALL, topology: "existing" });
    await expect(put).rejects.toThrow("ackord db migrate");
  });
});
