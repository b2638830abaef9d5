import { defineEndpoint, defineMessage } from "@ackord/core";
import { fromPg } from "@ackord/postgres/pg";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../../tools/postgres/test-database.ts";
import { Charged, onStore, PATIENT } from "./on-a-store.ts";

const Noted = defineMessage("noted", z.string());

function open(options) {
  const pool = new pg.Pool({ connectionString: postgres.url });
  onTestFinished(() => pool.end());
  const statements = [];
  pool.on("connect", (client) => {
    const query = client.query.bind(client);
    client.query = (...call) => (statements.push(call[0].text ?? call[0]), query(...call));
  });
  return { ...onStore(fromPg(pool), uniqueSchema(), options), pool, statements };
}

describeOnPostgres("a commit that puts messages in the store's own queues", () => {
  test("a small send goes with the COMMIT, a large one before it, and both arrive whole", async () => {
    const { store, connect, query, statements } = open();
    const awkward = `'); \\' \\u0000 \u0000 $1 ? é😀`;
    const texts = [awkward, awkward.repeat(5_000)];
    const seen = [];
    const bus = await connect([
      defineEndpoint("billing", { transactional: store, concurrency: 1 }).on(Charged, (index, ctx) =>
        ctx.publish(Noted, texts[index], { headers: { note: "it's a \\ é" } }),
      ),
      defineEndpoint("audit", { concurrency: 1 }).on(Noted, (text, ctx) =>
        seen.push([text, ctx.headers.note]),
      ),
    ]);

    await Promise.all([bus.publish(Charged, 0), bus.publish(Charged, 1)]);

    await vi.waitFor(() => expect(seen).toEqual(texts.map((text) => [text, "it's a \\ é"])), PATIENT);
    const last = statements.filter((text) => text.includes(".queue_finish(") && !text.includes("create"));
    expect(last.map((text) => text.endsWith("; commit"))).toEqual([true, false]);
    await bus.close();
    expect(await query("select id from @queue_messages union all select id from @queue_leases")).toEqual([]);
  });

  test("a send to a full queue waits in the outbox, and the relay is told", async () => {
    const { store, connect, query, run } = open();
    const seen = [];
    const published = [];
    const failed = [];
    const bus = await connect(
      [
        defineEndpoint("billing", { transactional: store }).on(Charged, (_, ctx) =>
          ctx.publish(Noted, "late"),
        ),
        defineEndpoint("audit").on(Noted, (text) => seen.push(text)),
      ],
      {
        relay: { pollInterval: "1h", retry: Array(200).fill("100ms") },
        on: { published: ({ type }) => published.push(type), publishFailed: ({ type }) => failed.push(type) },
      },
    );
    await run("update @queues set max_messages = 0 where name = 'audit'");

    await bus.publish(Charged, 1);

    await vi.waitFor(() => expect(failed).toContain("noted"), PATIENT);
    expect(await query("select id from @queue_messages")).toEqual([]);
    await run("update @queues set max_messages = 10 where name = 'audit'");
    await vi.waitFor(() => expect([seen, published]).toEqual([["late"], ["charged", "noted"]]), PATIENT);
  });

  test("it waits for the disk, although synchronous_commit is off", async () => {
    const { store, connect, query, run, pool } = open();
    const off = "set local synchronous_commit = off";
    const bus = await connect([
      defineEndpoint("billing", { transactional: store }).on(Charged, async (_, ctx) => {
        await ctx.tx.query(off);
        ctx.publish(Noted, "from a handler");
      }),
      defineEndpoint("audit").on(Noted, () => {}),
    ]);
    await run("create table @log (body text, setting text)");
    await run(`create function @note() returns trigger language plpgsql as $f$ begin
      insert into @log values (convert_from(new.body, 'UTF8'), current_setting('synchronous_commit')); return null; end $f$`);
    await run(`create constraint trigger note after insert on @queue_messages deferrable initially deferred
      for each row when (new.envelope like '%"noted"%') execute function @note()`);

    await bus.publish(Charged, 1);
    await bus.transaction((tx, outbox) =>
      tx.query(off).then(() => outbox.publish(Noted, "from a transaction")),
    );
    const client = await pool.connect();
    await client.query(`begin; ${off}`);
    await bus.outbox(client).publish(Noted, "from the application");
    await client.query("commit").finally(() => client.release());

    const settings = async () => (await query("select setting from @log")).map(({ setting }) => setting);
    await vi.waitFor(async () => expect(await settings()).toEqual(["on", "on", "on"]), PATIENT);
  });
});
