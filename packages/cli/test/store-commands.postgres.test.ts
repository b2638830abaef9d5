import { connect, defineEndpoint, defineMessage, defineSaga, defineSchedule, memory } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { startFaultProxy } from "@ackord/testkit";
import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { z } from "zod";
import {
  describeOnPostgres,
  postgres,
  postgresUrlThrough,
  uniqueSchema,
} from "../../../tools/postgres/test-database.ts";
import { ackord, fixture, scratchFile } from "./run-ackord.js";

const Placed = defineMessage("placed", z.string());
const Late = defineMessage("late", z.string());
const eventually = (check) => vi.waitFor(check, { timeout: 25_000 });

describeOnPostgres("the store's commands", () => {
  const pool = new pg.Pool({ connectionString: postgres.url });
  afterAll(() => pool.end());

  function scene() {
    const schema = uniqueSchema();
    const run = (...args) =>
      ackord([...args, "--schema", schema], { env: { DATABASE_URL: ` ${postgres.url}\r\n` } });
    return { schema, run, store: postgresStore(fromPg(pool), { schema }) };
  }

  test.concurrent("a schema comes from migrate or from sql, and is never made by a look", async () => {
    const [migrated, scripted] = [scene(), scene()];
    expect(await migrated.run("outbox", "status")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("ackord db migrate"),
    });
    expect(await migrated.run("db", "migrate")).toMatchObject({ code: 0 });
    await pool.query(
      (await ackord(["db", "sql", "--schema", scripted.schema], { env: { DATABASE_URL: "" } })).stdout,
    );
    for (const { store } of [migrated, scripted])
      await (await connect({ transport: memory(), outbox: store, topology: "existing" })).close();
  });

  test.concurrent("held keys are listed with what waits behind them, and can be skipped", async () => {
    const [{ run, store }, got] = [scene(), []];
    const Entry = defineMessage("entry", z.string(), { key: (entry) => entry[0] });
    const ledger = defineEndpoint("ledger", { ordered: true, transactional: store, retry: {} }).on(
      Entry,
      (entry) => (entry === "a1" ? Promise.reject(new Error("no rate")) : got.push(entry)),
    );
    await using bus = await connect({ transport: memory(), endpoints: [ledger], logger: false });
    for (const entry of ["a1", "a2", "a3"]) await bus.publish(Entry, entry, { id: entry });
    await eventually(() => expect(bus.health().endpoints.ledger.heldKeys).toMatchObject([{ waiting: 2 }]));
    expect((await run("held", "list")).stdout).toMatch(
      /WAITS FOR\nledger +a +2 .* a1, parked with Error: no rate\n$/,
    );
    expect((await run("held", "skip", "ledger", "b")).code).toBe(3);
    expect((await run("held", "skip", "ledger", "a")).code).toBe(0);
    await eventually(() => expect(got).toEqual(["a2", "a3"]));
  });

  test.concurrent("rows that are set aside are counted, listed, discarded and retried", async () => {
    const [{ run, store }, transport, got] = [scene(), memory(), []];
    const on = { critical() {} };
    await using bus = await connect({ transport, outbox: store, relay: { retry: [] }, on });
    await bus.transaction((_, outbox) =>
      Promise.all(["a", "b"].map((order) => outbox.send("later", Placed, order))),
    );
    await eventually(() => expect(bus.health().outbox.setAside).toBe(2));
    expect((await run("outbox", "status")).stdout).toMatch(/SET ASIDE\n0 +- +2\n/);
    expect((await run("outbox", "list", "--failing", "--limit", "1")).stdout).toMatch(
      /ERROR\n1 +placed +later .* set aside .*unroutable.*\n$/,
    );
    expect((await run("outbox", "discard")).code).toBe(2);
    expect(await run("outbox", "discard", "1", "99")).toMatchObject({ code: 3, stdout: "Discarded 1 row\n" });
    await using _ = await connect({
      transport,
      endpoints: [defineEndpoint("later").on(Placed, (order) => got.push(order))],
    });
    expect((await run("outbox", "retry", "--all", "--json")).stdout).toBe('{"count":1}\n');
    await eventually(() => expect(got).toEqual(["b"]));
  });

  test.concurrent("rows that no bus relays are named, and adopted by the broker that is given", async () => {
    const { run, store } = scene();
    await using writer = await connect({
      transport: memory(),
      outbox: store,
      startAfter: new Promise(() => {}),
    });
    await writer.transaction((_, outbox) => outbox.publish(Placed, "a"));
    expect((await run("outbox", "status")).stdout).toMatch(/ackord outbox adopt.*\nROWS +BROKER\n1 +memory /);
    expect(await run("outbox", "adopt")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("BROKER_URL"),
    });
    const broker = ["--broker", "Endpoint=sb://127.0.0.1:1/;SharedAccessKeyName=a;SharedAccessKey=b"];
    expect((await run("outbox", "adopt", ...broker, "--from", "rabbitmq")).code).toBe(2);
    expect(await run("outbox", "adopt", ...broker)).toMatchObject({ code: 0, stdout: "Adopted 1 row\n" });
    expect(JSON.parse((await run("outbox", "status", "--json")).stdout).stranded).toEqual([
      { broker: "servicebus localhost:1", rows: 1 },
    ]);
  });

  test.concurrent("saga instances are found by how long they have stood still, and shown as text", async () => {
    const { run, store, schema } = scene();
    const checkout = defineSaga("checkout", {
      store,
      state: z.object({ key: z.string() }),
      initial: (key) => ({ key }),
    })
      .startedBy(Placed, String, (key, ctx) =>
        key === "done" ? ctx.complete() : ctx.timeout(Late, key, "1d"),
      )
      .onTimeout(Late, () => {});
    const keys = ["done", "new", "old\u001b[2J"];
    await using bus = await connect({ transport: memory(), endpoints: [checkout] });
    for (const key of keys) await bus.publish(Placed, key);
    await eventually(async () => expect((await pool.query(`table ${schema}.sagas`)).rowCount).toBe(3));
    await pool.query(`update ${schema}.sagas set updated_at = now() - interval '2h' where key <> 'new'`);
    expect(JSON.parse((await run("saga", "list", "--json")).stdout).map(({ key }) => key)).toEqual(keys);
    const found = await run("saga", "list", "--key", keys[1], "--order", "newest", "--json");
    expect(JSON.parse(found.stdout)).toMatchObject([{ key: keys[1] }]);
    expect((await run("saga", "list", "checkout", "--idle", "1h")).stdout).toMatch(
      /STATE\ncheckout +old\\u001b\[2J +running .*\n$/,
    );
    expect((await run("saga", "show", "checkout", "new")).stdout).toMatch(
      /Timeout +late at [^]*"key": "new"/,
    );
    expect((await run("saga", "show", "checkout", "none")).code).toBe(3);
  });

  test.concurrent("a saga whose timeout has gone missing is found and repaired", async () => {
    const { run, store, schema } = scene();
    const fired = [];
    const checkout = defineSaga("checkout", {
      store,
      state: z.object({ n: z.number() }),
      initial: () => ({ n: 0 }),
    })
      .startedBy(Placed, String, (key, ctx) => ctx.timeout(Late, `late ${key}`, "1d"))
      .onTimeout(Late, (late, ctx) => fired.push([late, ctx.state]));
    await using bus = await connect({ transport: memory(), endpoints: [checkout] });
    for (const key of ["a", "b"]) await bus.publish(Placed, key);
    await eventually(async () => expect((await pool.query(`table ${schema}.timers`)).rowCount).toBe(2));
    await pool.query(`delete from ${schema}.timers where name like '% a';
      update ${schema}.sagas set timeouts = jsonb_set(timeouts::jsonb, '{late,due}', '1') where key = 'a'`);
    expect((await run("saga", "list", "--overdue")).stdout).toMatch(/STATE\ncheckout +a .*\n$/);
    const set = (json) =>
      run("saga", "set", "checkout", "a", scratchFile(json), "--module", fixture("saga.mjs"));
    expect(await set('{"n":"one"}')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("does not fit its schema"),
    });
    expect((await set('\ufeff{"n":1}\r\n')).stdout).toMatch(/Before .*\{"n":0\}\nAfter .*\{"n":1\}\n$/);
    expect((await run("saga", "delete", "checkout", "a", "--dry-run")).stdout).toMatch(/^Would delete/);
    expect((await run("saga", "fire", "checkout", "a")).code).toBe(0);
    await eventually(() => expect(fired).toEqual([["late a", { n: 1 }]]));
    expect((await run("saga", "delete", "checkout", "b")).code).toBe(0);
    expect((await run("saga", "complete", "checkout", "b")).code).toBe(3);
    expect((await pool.query(`table ${schema}.timers`)).rowCount).toBe(0);
  });

  test.concurrent("timers are listed and cancelled, and a schedule is listed and run", async () => {
    const { run, store } = scene();
    const sent = [];
    const schedules = [defineSchedule("yearly", { cron: "0 3 1 7 *", store }).publish(Late, () => "by hand")];
    const on = { published: ({ body }) => sent.push(JSON.parse(body)) };
    await using bus = await connect({ transport: memory(), outbox: store, schedules, on });
    const at = new Date("2099-01-01");
    await bus.transaction((_, outbox) => outbox.send("mail", Placed, "1", { timer: "remind\u001b 1", at }));
    expect((await run("timer", "list", "rem")).stdout).toMatch(
      /NAME\n2099-01-01T00:00:00Z +waiting +placed +mail +remind\\u001b 1\n$/,
    );
    expect((await run("timer", "cancel", "remind\u001b 1")).code).toBe(0);
    expect((await run("timer", "cancel", "remind\u001b 1")).code).toBe(3);
    expect((await run("schedule", "list")).stdout).toMatch(
      /\nyearly +0 3 1 7 \* \(UTC\) +late +- +- +\d+-07-01T03:00:00Z +waiting\n$/,
    );
    expect((await run("schedule", "run", "yearly")).code).toBe(0);
    await eventually(() => expect(sent).toEqual(["by hand"]));
  });

  test.concurrent("a database that is missing, mistyped or down is one line, with no password", async () => {
    await using proxy = await startFaultProxy(postgres);
    proxy.refuse();
    const down = postgresUrlThrough(proxy).replace("app@", "app:hunter2@");
    const cases = [
      ["", 2, "Set DATABASE_URL"],
      ["app:hunter2@localhost", 2, "postgres://"],
      [down, 1, "cannot be reached"],
    ];
    for (const [DATABASE_URL, code, cause] of cases) {
      const result = await ackord(["db", "migrate"], { env: { DATABASE_URL } });
      expect(result).toMatchObject({ code, stderr: expect.stringContaining(cause) });
      expect(result.stderr).not.toMatch(/hunter2|\n./);
    }
  });
});
