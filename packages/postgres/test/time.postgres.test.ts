import {
  connect,
  defineEndpoint,
  defineMessage,
  defineSaga,
  defineSchedule,
  inspectTimers,
  memory,
} from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { createTestBus } from "@ackord/testkit";
import pg from "pg";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { eventually } from "./shop.ts";

const Go = defineMessage("go", z.string());
const Due = defineMessage("due", z.string());
const PATIENT = { idleTimeout: "25s", blockedAfter: "20s" };

describeOnPostgres("timers and schedules", () => {
  const pool = new pg.Pool({ connectionString: postgres.url });
  afterAll(() => pool.end());

  function open() {
    const [schema, database, statements] = [uniqueSchema(), fromPg(pool), []];
    const query = (text, ...rest) => (statements.push(text), database.query(text, ...rest));
    return { schema, statements, store: postgresStore({ ...database, query }, { schema }) };
  }

  test("two years of a subscription take few statements on the test bus", async () => {
    const { store, statements } = open();
    const renew = (key, ctx) =>
      ctx.timeout(Due, key, new Date(ctx.now().setUTCMonth(ctx.now().getUTCMonth() + 1)));
    const saga = defineSaga("plan", { store, state: z.null(), initial: () => null })
      .startedBy(Go, (key) => key, renew)
      .onTimeout(Due, renew);
    await using t = await createTestBus({ endpoints: [saga], ...PATIENT });
    await t.bus.publish(Go, "ann");
    await t.clock.advance("730d");
    expect(t.handled(Due)).toHaveLength(24);
    expect(statements.length).toBeLessThan(1_000);
  });

  test("a rollback to a savepoint takes back a timer and a cancellation", async () => {
    const { store } = open();
    const mail = defineEndpoint("mail", { transactional: store })
      .on(Due, () => {})
      .on(Go, async (_, ctx) => {
        ctx.publish(Due, "held", { timer: "held", delay: "2h" });
        await ctx.tx.query("savepoint before");
        expect([await ctx.cancel("stored"), await ctx.cancel("held")]).toEqual([true, true]);
        ctx.publish(Due, "undone", { timer: "other" });
        await ctx.tx.query("rollback to savepoint before");
        expect(await ctx.cancel("cancelled")).toBe(true);
      });
    await using t = await createTestBus({ endpoints: [mail], outbox: store, ...PATIENT });
    await t.bus.transaction(async (_, outbox) => {
      for (const timer of ["stored", "cancelled"]) await outbox.publish(Due, timer, { timer, delay: "1h" });
    });
    await t.bus.publish(Go, "");
    await t.clock.advance("1d");
    expect(t.handled(Due)).toEqual(["stored", "held"]);
  });

  test("a timeout that release 0.2 left on the broker fires once, and an operator can fire a lost one", async () => {
    const { schema, store } = open();
    const saga = defineSaga("plan", { store, state: z.null(), initial: () => null }).onTimeout(Due, () => {});
    const transport = memory();
    const handled = [];
    await using bus = await connect({
      transport,
      endpoints: [saga],
      on: { handled: ({ payload }) => handled.push(payload) },
    });
    await pool.query(
      `insert into ${schema}.sagas select 'plan', key, 'null', 1, json_build_object('due', json_build_object('sendId', key, 'due', 1)), now(), now()
       from unnest(array['sent', 'lost']) as key`,
    );
    const envelope = {
      route: "send",
      destination: "plan",
      type: "due",
      contentType: "application/json",
      delay: 50,
      mandatory: true,
    };
    const row = JSON.stringify({
      ...envelope,
      id: "sent",
      sendId: "sent",
      headers: { "ackord-saga-key": "sent" },
    });
    await pool.query(
      `insert into ${schema}.outbox (written_at, envelope, body) select now(), $1, '"sent"' from generate_series(1, 2)`,
      [row],
    );
    await eventually(() => expect(handled).toEqual(["sent"]));
    const overdue = [];
    for await (const { key } of bus.saga(saga).browse({ overdue: true })) overdue.push(key);
    expect(overdue).toEqual(["lost"]);
    await bus.saga(saga).fire("lost", { payload: "lost" });
    await eventually(() => expect(handled).toEqual(["sent", "lost"]));
  });

  test("a process whose clock is a day ahead fires nothing early", async () => {
    const { store } = open();
    const inAnHour = new Date(Date.now() + 3_600_000);
    const { now } = Date;
    const skewed = vi.spyOn(Date, "now").mockImplementation(() => now() + 86_400_000);
    onTestFinished(() => skewed.mockRestore());
    const sent = [];
    const cron = `${inAnHour.getUTCMinutes()} ${inAnHour.getUTCHours()} * * *`;
    const schedules = [
      defineSchedule("daily", { cron, store }).publish(Due, () => "daily"),
      defineSchedule("often", { every: "200ms", store }).publish(Go, () => "often"),
    ];
    await using bus = await connect({
      transport: memory(),
      outbox: store,
      schedules,
      on: { published: ({ body }) => sent.push(JSON.parse(body)) },
    });
    await bus.transaction(async (_, outbox) => {
      await outbox.publish(Due, "at", { timer: "at", at: inAnHour });
      await outbox.publish(Due, "delay", { timer: "delay", delay: "300ms" });
    });
    await eventually(() => expect(new Set(sent)).toEqual(new Set(["often", "delay"])));
    expect([bus.health().ok, await inspectTimers(store).cancel("at")]).toEqual([true, true]);
  });
});
