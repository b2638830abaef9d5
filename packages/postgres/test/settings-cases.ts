import { systemClock } from "@ackord/core/adapter";
import { CamelCasePlugin } from "kysely";
import postgresJs from "postgres";
import { expect, test } from "vitest";
import { postgres } from "../../../tools/postgres/test-database.ts";
import { Charged, eventually, openForTest, openShop, Placed, startBilling } from "./shop.ts";

const shout = (value) => (typeof value === "string" ? value.toUpperCase() : value);

/** Each library's ways to change a result, all at once. */
const MEDDLING = {
  pg: { binary: true, types: { getTypeParser: () => (value) => shout(String(value)) } },
  postgresJs: {
    transform: { column: postgresJs.pascal.column, value: shout, row: (row) => ({ wrapped: row }) },
    types: { loud: { to: 1043, from: [25], serialize: String, parse: shout } },
  },
  kysely: [
    new CamelCasePlugin({ upperCase: true }),
    { transformQuery: ({ node }) => node, transformResult: async ({ result }) => ({ ...result, rows: [] }) },
  ],
  knex: { version: "15", postProcessResponse: () => [], wrapIdentifier: (name, wrap) => wrap(shout(name)) },
  prisma: { query: { $allOperations: ({ args, query }) => query(args).then(() => []) } },
};

/** The application's own settings of a library. `open` is one of `LIBRARIES`. */
export function settingsCases(open) {
  test("plugins, hooks, parsers and binary mode change neither the store's answers nor its bytes", async () => {
    const shop = await openShop(await openForTest(open, postgres.url, MEDDLING));
    const { bus, events, allCharged } = await startBilling(shop.store, async (order, ctx) => {
      await shop.write(ctx.tx, order);
      ctx.publish(Charged, order);
    });
    await bus.publish(Placed, "é_x");
    await eventually(() => expect(events.handled).toHaveLength(1));
    await eventually(async () => expect(await allCharged()).toEqual(["é_x"]));

    const driver = shop.store.createDriver({ clock: systemClock });
    const { signal } = new AbortController();
    const seen = [];
    const keep = async ({ duplicates, keepReply }) => {
      seen.push([...duplicates]);
      keepReply("key", Buffer.from("ff0080", "hex"));
      return [];
    };
    for (const _ of [1, 2]) await driver.transaction(["key"], keep, signal);
    expect([seen, (await driver.findReply("key")).toString("hex")]).toEqual([[[], ["key"]], "ff0080"]);
  });
}
