import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { postgresBodyStore, postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.js";

const Scan = defineMessage("scans.made", z.string());
const Order = defineMessage("scans.ordered", z.string());
const large = (letter: string) => letter.repeat(letter.toLowerCase() === "z" ? 50_000 : 5_000);

/** The pool has one connection, so no body can be stored beside an open transaction. */
async function start({ bodySchema = "", max = 1, isBroker = false } = {}) {
  const [pool, schema, seen] = [new pg.Pool({ connectionString: postgres.url, max }), uniqueSchema(), []];
  const store = postgresStore(fromPg(pool), { schema });
  const scanner = defineEndpoint("scanner", { transactional: store }).on(Order, (letter, ctx) => {
    ctx.publish(Scan, large(letter));
    ctx.publish(Scan, large(letter.toUpperCase()), { timer: letter, delay: 1 });
  });
  const bus = await connect({
    transport: isBroker ? postgresTransport({ store, maxBodyBytes: 1_000 }) : memory({ maxBodyBytes: 1_000 }),
    outbox: store,
    bodyStore: postgresBodyStore(fromPg(pool), { schema: bodySchema || schema }),
    endpoints: [scanner, defineEndpoint("archive").on(Scan, (scan) => void seen.push(scan))],
    publish: { timeout: "2s" },
  });
  onTestFinished(() => bus.close().then(() => pool.end()));
  return {
    bus,
    arrived: (letters: string) =>
      vi.waitFor(
        () => expect(seen.toSorted((a, b) => (a < b ? -1 : 1))).toEqual(letters.split("").map(large)),
        10_000,
      ),
    stored: async () => (await pool.query(`select from ${bodySchema || schema}.bodies`)).rowCount,
  };
}

describeOnPostgres("a body store on the pool of the store", () => {
  test("transactions that hold every connection send large messages and timers", async () => {
    const { bus, arrived } = await start();
    await Promise.all([
      bus.transaction((_, outbox) => outbox.publish(Scan, large("a"))),
      bus.transaction((_, outbox) => outbox.publish(Scan, large("b"), { timer: "soon", delay: 1 })),
    ]);
    await arrived("ab");
  });

  test("so does a transactional handler", async () => {
    const { bus, arrived } = await start();
    await bus.publish(Order, "a");
    await arrived("Aa");
  });

  test("also where the store is the broker, in the COMMIT's round trip or before it", async () => {
    const { bus, arrived } = await start({ isBroker: true });
    for (const letter of ["a", "z"]) await bus.publish(Order, letter);
    await arrived("AZaz");
  });

  test("a rollback takes the body back with its message", async () => {
    const { bus, arrived, stored } = await start();
    await bus.transaction(async (tx, outbox) => {
      await outbox.publish(Scan, large("a"));
      await tx.query("savepoint doubt");
      await outbox.publish(Scan, large("b"));
      await tx.query("rollback to doubt");
    });
    await arrived("a");
    expect(await stored()).toBe(1);
  });

  test("a body store with another schema keeps its own bodies", async () => {
    const { bus, arrived, stored } = await start({ bodySchema: uniqueSchema(), max: 3 });
    await bus.transaction((_, outbox) => outbox.publish(Scan, large("a")));
    await arrived("a");
    expect(await stored()).toBe(1);
  });
});
