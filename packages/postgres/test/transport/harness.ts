import { applyTopology, defineEndpoint } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import { startFaultProxy } from "@ackord/testkit";
import pg from "pg";
import { afterAll, beforeAll } from "vitest";
import { postgres, postgresUrlThrough, uniqueSchema } from "../../../../tools/postgres/test-database.ts";

const maxBodyBytes = 128 * 1024;
const POOL_SIZE = 3;
const QUEUE = "(select id from @queues where name = $1)";

/** Its receivers lose their leases a second after their first delivery. */
function withShortLocks(transport, endLocks) {
  return {
    ...transport,
    createDriver(context) {
      const driver = transport.createDriver(context);
      const openReceiver = driver.openReceiver.bind(driver);
      let timer;
      driver.openReceiver = (endpoint, flow, listener, ...rest) => {
        const deliver = (delivery) => {
          timer ??= setTimeout(() => endLocks(), 1_000);
          listener.deliver(delivery);
        };
        return openReceiver(endpoint, flow, { ...listener, deliver }, ...rest);
      };
      return driver;
    },
  };
}

/** While answers are swallowed no connection can open, so a send must not find a poll on the only one. */
function withOpenPool(transport) {
  return {
    ...transport,
    createDriver(context) {
      const driver = transport.createDriver(context);
      const openSender = driver.openSender.bind(driver);
      driver.openSender = async (listener, signal) => {
        await Promise.all(Array.from({ length: POOL_SIZE }, () => driver.features.counts.discover(signal)));
        return openSender(listener, signal);
      };
      return driver;
    },
  };
}

/** Reaches the queues by a URL, or through a store on the application's pool. Call it in a suite. */
export function harnessOn(source: "url" | "store") {
  const schema = uniqueSchema();
  const admin = new pg.Pool({ connectionString: postgres.url, max: 4 });
  const sql = async (text, ...values) => (await admin.query(text.replaceAll("@", `${schema}.`), values)).rows;
  const direct = (options) => postgresTransport({ url: postgres.url, schema, ...options });
  beforeAll(() => admin.query(direct({}).migrationSql()));
  afterAll(() => admin.end());

  /** Ends the leases on the queues with matching names, as if they had not been renewed. */
  async function endLeases(pattern) {
    const ofQueues = "queue in (select id from @queues where name like $1)";
    await sql(`update @queue_leases set expires_at = '-infinity' where ${ofQueues}`, pattern);
    await sql("select @queue_tidy()");
  }

  return {
    async open(tag) {
      const network = await startFaultProxy({ host: postgres.host, port: postgres.port });
      const url = postgresUrlThrough(network);
      // All of a scenario's buses share this pool.
      const pool = new pg.Pool({ connectionString: url, max: 2 * POOL_SIZE });
      const place =
        source === "url"
          ? { url, schema, poolSize: POOL_SIZE }
          : { store: postgresStore(fromPg(pool), { schema }) };
      const options = { ...place, maxBodyBytes, lease: "20s" };
      const transport = withOpenPool(postgresTransport(options));
      const expireLocks = () => endLeases(`%${tag}`);
      return {
        transport,
        maxBodyBytes,
        network,
        expireLocks,
        shortLocks: withShortLocks(transport, expireLocks),
        shortTimeouts: postgresTransport({ ...options, lease: "4s" }),
        breakReceiver: endLeases,
        async count(endpoint) {
          const states = "state in ('ready', 'held')";
          return (await sql(`select from @queue_messages where queue = ${QUEUE} and ${states}`, endpoint))
            .length;
        },
        createFullQueue: (endpoint) =>
          applyTopology({
            transport: direct({ maxMessages: 0 }),
            endpoints: [defineEndpoint(endpoint).otherwise(() => {})],
          }),
        async put(endpoint, { body, ...envelope }) {
          const insert = `insert into @queue_messages (queue, envelope, body) values (${QUEUE}, $2, $3)`;
          await sql(insert, endpoint, JSON.stringify(envelope), body);
        },
        async take(endpoint) {
          const [row] = await sql(`delete from @queue_messages where queue = ${QUEUE} returning *`, endpoint);
          return row && { ...JSON.parse(row.envelope), body: row.body };
        },
        async moveBack(endpoint) {
          const reset = "state = 'ready', deliveries = 0";
          await sql(
            `update @queue_messages set ${reset} where queue = ${QUEUE} and state = 'parked'`,
            endpoint,
          );
        },
        async close(endpoints) {
          await network.close();
          await pool.end();
          await sql("select @drop_queue(name) from unnest($1::text[]) as name", endpoints);
        },
      };
    },
  };
}
