import { connect, defineEndpoint, defineMessage } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { postgresTransport } from "@ackord/postgres/transport";
import { expect, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createSession } from "../../src/sql/session.ts";

export const PATIENT = { timeout: 25_000, interval: 20 };
/** Keys that PostgreSQL's own JSON would refuse, or that a library might take for a placeholder. */
export const Placed = defineMessage("placed", z.number(), { key: (order) => `é😀\\u0000'?$1 ${order % 2}` });
export const Charged = defineMessage("charged", z.number());

/** A store, a transport on it, and buses that close with the test. `@` in a query stands for the schema. */
export function onStore(database, schema, options = {}) {
  const store = postgresStore(database, { schema });
  const transport = postgresTransport({ store, ...options });
  const session = createSession(
    schema,
    () => "now()",
    (text, values) => database.query(text, values),
  );
  return {
    store,
    transport,
    query: (text) => session.query(text.replaceAll("@", `${schema}.`)),
    run: (text) => session.run(text.replaceAll("@", `${schema}.`)),
    connect: async (endpoints, settings = {}) => {
      const bus = await connect({ transport, endpoints, outbox: store, logger: false, ...settings });
      onTestFinished(() => bus.close());
      return bus;
    },
  };
}

/** Each order's charge, its next message, its audit record and its removal from the queue must be one transaction's work. */
export async function expectOneCommit({ database, run }, schema) {
  const { store, connect, query, run: admin } = onStore(database, schema);
  const shipped = [];
  const relayed = [];
  const billing = defineEndpoint("billing", { transactional: store, ordered: true }).on(
    Placed,
    async (order, ctx) => {
      await run(ctx.tx, `insert into ${schema}.log (what, item) values ('charge', ${order})`);
      ctx.publish(Charged, order);
      if (order === 1 && ctx.attempt === 1) throw new Error("declined");
    },
  );
  const shipping = defineEndpoint("shipping").on(Charged, (order) => shipped.push(order));
  const bus = await connect([billing, shipping], {
    audit: store,
    on: { published: ({ type }) => relayed.push(type) },
  });
  await admin("create table @log (n serial, what text, item int, tx text default pg_current_xact_id())");
  await admin(`create function @note() returns trigger language plpgsql as $f$
    begin insert into @log (what, item) values (tg_op, convert_from(coalesce(new.body, old.body), 'UTF8')::int); return null; end $f$`);
  await admin(
    "create trigger note after insert or delete on @queue_messages for each row execute function @note()",
  );

  await bus.publish(Placed, 1);
  await bus.transaction((_, outbox) => outbox.publish(Placed, 3));
  await vi.waitFor(() => expect(shipped.toSorted((a, b) => a - b)).toEqual([1, 3]), PATIENT);

  const commits = await query(`select item, string_agg(what, ' ' order by what) as work from @log
    where tx in (select tx from @log where what = 'charge') group by tx, item order by min(n)`);
  expect(commits.map(({ item, work }) => [item, work.split(" ").toSorted()])).toEqual([
    [1, ["DELETE", "INSERT", "charge"]],
    [3, ["DELETE", "INSERT", "charge"]],
  ]);
  const recorded = `select item from @log join @audit on audit.xmin::text = tx where what = 'charge' order by item`;
  expect(await query(recorded)).toEqual([{ item: 1 }, { item: 3 }]);
  expect(relayed).toEqual(["placed"]);
  await bus.close();
  expect(await query("select id from @queue_messages union all select id from @outbox")).toEqual([]);
}
