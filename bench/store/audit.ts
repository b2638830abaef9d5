import { ok, strictEqual } from "node:assert";
import { defineEndpoint, type Endpoint, inspectAudit } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { rounded } from "../report/figures.js";
import { counter, flood, Placed, type Rig } from "./rig.js";

const RECORDS_IN_FLOW = 5;
const TRACES = 20;

export const empty: Endpoint = defineEndpoint("billing").on(Placed, () => {});

/** Messages a second, until the last is handled and the bus has closed, which writes its last records. */
export function audited(endpoint: Endpoint, backlog: number, isOn: boolean): (rig: Rig) => Promise<number> {
  return async (rig) => {
    await flood(rig, Placed, backlog);
    await rig.pool.query("truncate ackord.audit");
    const { add, done } = counter(backlog);
    const bus = await rig.connectPlain({
      endpoints: [endpoint],
      on: { handled: add },
      ...(isOn && { audit: rig.store }),
    });
    const handling = backlog / (await rig.watch(backlog, done));
    const started = performance.now();
    await bus.close();
    const rate = backlog / (handling + (performance.now() - started) / 1_000);
    const { rows } = await rig.pool.query<{ count: number }>("select count(*)::integer from ackord.audit");
    strictEqual(rows[0]?.count, isOn ? backlog : 0);
    return rate;
  };
}

/**
 * The slowest of many traces of each kind. A flow is a chain of five messages that lie far apart in the table. Every
 * tenth record has one and the same key.
 */
export async function slowestTraces({ pool }: Rig, records: number): Promise<string> {
  const store = postgresStore(fromPg(pool), { schema: "full_audit" });
  await store.migrate();
  const flows = Math.floor(records / RECORDS_IN_FLOW);
  const hash = (term: string): string => `hashtextextended('"' || ${term} || '"', 0)`;
  const { rows: indexes } = await pool.query<{ indexname: string; indexdef: string }>(
    "select indexname, indexdef from pg_indexes where schemaname = 'full_audit' and tablename = 'audit'",
  );
  // Building the indexes afterwards is several times quicker.
  await pool.query(`
    set local maintenance_work_mem = '512MB';
    drop index ${indexes.map(({ indexname }) => `full_audit.${indexname}`).join()};
    insert into full_audit.audit
    select now() + interval '6 days' + n * interval '1 ms', ${hash("flow")}, ${hash("id")}, ${hash("key")}, null,
      '[' || 1800000000000 + n || ',' || n || ',"billing","' || id || '","orders.placed","handled",1,3,"' || key
      || '","' || flow || case when n >= ${flows} then '","message-' || n - ${flows} || '"' else '",null' end
      || case when n < ${flows * (RECORDS_IN_FLOW - 1)}
        then ',[{"as":"publish","type":"orders.placed","id":"message-' || n + ${flows} || '"}]]' else ']' end
    from (
      select n, 'order-' || n % ${flows} as flow, 'message-' || n as id,
        case when n % ${flows} % 10 = 0 then 'busy' else 'customer-' || n % ${flows} end as key
      from (select generate_series(0, ${flows * RECORDS_IN_FLOW - 1}) as n) as numbers
    ) as terms;
    ${indexes.map(({ indexdef }) => indexdef).join(";")};
    analyze full_audit.audit`);

  const audit = inspectAudit(store);
  const slowest = async (termOf: (flow: number) => string): Promise<string> => {
    let longest = 0;
    for (let turn = 0; turn < TRACES; turn++) {
      const started = performance.now();
      const { messages } = await audit.trace(termOf(10 * Math.floor((Math.random() * flows) / 10) + 1));
      longest = Math.max(longest, performance.now() - started);
      ok(messages[0]?.handlings[0]?.sent[0]?.handlings.length);
    }
    return `${rounded(longest)} ms`;
  };
  return [
    `${await slowest((flow) => `message-${flow + flows}`)} by id`,
    `${await slowest((flow) => `order-${flow}`)} by correlation id`,
    `${await slowest((flow) => `customer-${flow}`)} by key`,
    `${await slowest(() => "busy")} by a key that a tenth of them have`,
  ].join(", ");
}
