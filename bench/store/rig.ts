import {
  type Bus,
  type ConnectOptions,
  connect,
  defineEndpoint,
  defineMessage,
  type OutboxBus,
} from "@ackord/core";
import { postgresStore, type PostgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { rabbitmq } from "@ackord/rabbitmq";
import { connect as connectAmqp } from "amqplib";
import pg from "pg";
import { z } from "zod";
import { startPostgres } from "../../tools/postgres/postgres-server.js";
import { startRabbitNode } from "../../tools/rabbitmq/rabbit-node.js";
import { type Order, orders } from "../contender/order.js";
import { pidOf } from "../sites/rabbitmq-site.js";

const CALLERS = 1_000;

const schema = z.object({
  index: z.int(),
  sentAt: z.number(),
  customer: z.string(),
  total: z.number(),
  note: z.string(),
});
export const Placed = defineMessage("placed", schema);
/** It goes to a queue that nobody reads. */
export const Charged = defineMessage("charged", schema);
export const order: (index: number) => Order = orders(256);

/** A RabbitMQ and a PostgreSQL, with a ledger table and a queue for `Charged`. */
export interface Rig extends AsyncDisposable {
  readonly description: string;
  readonly brokerUrl: string;
  readonly databaseUrl: string;
  readonly pool: pg.Pool;
  readonly store: PostgresStore<pg.PoolClient>;
  /** Has no store, and so no relay. */
  readonly bus: Bus;
  connect(options?: Omit<ConnectOptions, "transport" | "outbox">): Promise<OutboxBus<pg.PoolClient>>;
  /** A bus with no store, unless its endpoints have one. */
  connectPlain(options: Omit<ConnectOptions, "transport">): Promise<Bus>;
  /** Empties the queue for `Charged`, and gives how many it had. */
  takeCharged(): Promise<number>;
  /** Empties the queue for `Placed`. */
  purge(): Promise<unknown>;
  readonly brokerPid: number;
  /** Is given the part of a round that is timed. */
  watch<Result>(messages: number, work: Promise<Result>): Promise<Result>;
}

export async function startRig(): Promise<Rig> {
  const [node, server] = await Promise.all([
    startRabbitNode(),
    startPostgres({ shared_buffers: "1GB", max_wal_size: "4GB" }),
  ]);
  const transport = rabbitmq({ url: node.url });
  const pool = new pg.Pool({ connectionString: server.url, max: 20 });
  const store = postgresStore(fromPg(pool));
  await store.migrate();
  await pool.query("create table ledger (index integer, total float8)");
  const declared = [
    defineEndpoint("sink").on(Charged, () => {}),
    defineEndpoint("billing").on(Placed, () => {}),
  ];
  await (await connect({ transport, endpoints: declared })).close();
  const bus = await connect({ transport });
  const amqp = await connectAmqp(node.url);
  const channel = await amqp.createChannel();
  const { rows } = await pool.query<{ server_version: string }>("show server_version");
  return {
    description: `PostgreSQL ${rows[0]?.server_version.split(" ")[0]} and RabbitMQ ${amqp.connection.serverProperties.version}`,
    brokerUrl: node.url,
    databaseUrl: server.url,
    pool,
    store,
    bus,
    connect: (options) => connect({ ...options, transport, outbox: store }),
    connectPlain: (options) => connect({ ...options, transport }),
    takeCharged: async () => (await channel.purgeQueue("sink")).messageCount,
    purge: () => channel.purgeQueue("billing"),
    brokerPid: await pidOf(node),
    watch: (_, work) => work,
    async [Symbol.asyncDispose]() {
      await Promise.all([bus.close(), amqp.close(), pool.end()]);
      await Promise.all([node.close(), server.close()]);
    },
  };
}

/** Publishes from many callers at once, as fast as the broker confirms. */
export async function flood(
  { bus }: Pick<Rig, "bus">,
  type: typeof Placed,
  count: number,
  { size = 256, callers = CALLERS }: { readonly size?: number; readonly callers?: number } = {},
): Promise<void> {
  const orderOf = orders(size);
  let sent = 0;
  const call = async (): Promise<void> => {
    while (sent < count) await bus.publish(type, orderOf(sent++));
  };
  await Promise.all(Array.from({ length: callers }, call));
}

/** Counts events. `done` gives their rate, from the first to the last. */
export function counter(count: number): { readonly add: () => void; readonly done: Promise<number> } {
  let seen = 0;
  let started = 0;
  let finish: (rate: number) => void = () => {};
  return {
    add() {
      if (++seen === 1) started = performance.now();
      if (seen === count) finish(((count - 1) * 1000) / (performance.now() - started));
    },
    done: new Promise((resolve) => (finish = resolve)),
  };
}
