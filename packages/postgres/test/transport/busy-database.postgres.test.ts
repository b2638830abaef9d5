import { connect, defineEndpoint, selectTransport } from "@ackord/core";
import { fromPg } from "@ackord/postgres/pg";
import { postgresTransport } from "@ackord/postgres/transport";
import { createTestBus, startFaultProxy } from "@ackord/testkit";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  describeOnPostgres,
  postgres,
  postgresUrlThrough,
  uniqueSchema,
} from "../../../../tools/postgres/test-database.ts";
import { Charged, onStore, PATIENT, Placed } from "./on-a-store.ts";

const range = (length) => Array.from({ length }, (_, index) => index);
const outcomeOf = (sent) =>
  sent.then(
    () => "confirmed",
    ({ outcome }) => outcome,
  );
const idle = defineEndpoint("billing").on(Charged, () => {});

function open(options, url = postgres.url, settings = {}) {
  const pool = new pg.Pool({ connectionString: url, ...settings });
  onTestFinished(() => pool.end());
  const schema = uniqueSchema();
  return { ...onStore(fromPg(pool), schema, options), pool, schema };
}

describeOnPostgres("the transport in a database that others use", () => {
  test("a store alone gets no queue tables", async () => {
    const { store, query, schema } = open();
    await store.migrate();
    expect(
      await query(`select 1 from pg_tables where schemaname = '${schema}' and tablename ~ 'queue'`),
    ).toEqual([]);
  });

  test("the resend of a commit with no answer is dropped by the database", async () => {
    const network = await startFaultProxy(postgres);
    onTestFinished(() => network.close());
    const { query, schema, connect: connectDirectly } = open();
    await (await connectDirectly([idle])).close();
    const url = `${postgresUrlThrough(network)}?schema=${schema}`;
    await using bus = await connect({ transport: selectTransport(url, [postgresTransport]), logger: false });
    const stored = () => query("select id from @queue_messages");
    await Promise.all(range(4).map(() => bus.status(["billing"])));

    network.swallow("to-client");
    const sent = Promise.all(range(3).map((order) => bus.publish(Charged, order)));
    await vi.waitFor(async () => expect(await stored()).toHaveLength(3), PATIENT);
    network.cut();
    network.restore();
    await sent;

    expect(await stored()).toHaveLength(3);
  });

  test("a full queue rejects, keeps a transaction's message in the outbox, and takes more once drained", async () => {
    const { connect, query } = open({ maxMessages: 5 });
    await (await connect([idle])).close();
    const bus = await connect([]);

    const outcomes = await Promise.all(range(7).map((order) => outcomeOf(bus.publish(Charged, order))));
    expect(outcomes).toEqual([...Array(5).fill("confirmed"), "rejected", "rejected"]);
    await bus.transaction((_, outbox) => outbox.publish(Charged, 7));
    expect(await query("select id from @outbox")).toHaveLength(1);

    const seen = [];
    await connect([defineEndpoint("billing").on(Charged, (order) => seen.push(order))]);
    await vi.waitFor(() => expect(seen.toSorted((a, b) => a - b)).toEqual([0, 1, 2, 3, 4, 7]), PATIENT);
  });

  test.skipIf(process.env.ACKORD_PGBOUNCER)(
    "processes start together and keep order under serializable",
    async () => {
      const { connect, query } = open({}, postgres.url, {
        options: "-c default_transaction_isolation=serializable",
      });
      const seen = [[], []];
      const down = [];
      const ledger = defineEndpoint("ledger", { ordered: true }).on(Placed, (order) =>
        seen[order % 2].push(order),
      );
      const [bus] = await Promise.all(
        range(3).map(() => connect([ledger], { on: { down: (e) => down.push(e) } })),
      );

      await Promise.all(range(200).map((order) => bus.publish(Placed, order)));

      await vi.waitFor(
        async () => expect(await query("select id from @queue_messages")).toEqual([]),
        PATIENT,
      );
      expect(seen).toEqual([range(100).map((n) => 2 * n), range(100).map((n) => 2 * n + 1)]);
      expect(down).toEqual([]);
    },
  );

  test("a long key in front holds up no other, and a second process shares the keys", async () => {
    const { connect } = open();
    const started = [];
    const { promise: never, abort } = gate();
    const ledger = (process) =>
      defineEndpoint("ledger", { ordered: true, concurrency: 1, prefetch: 1 }).on(Placed, (order) => {
        started.push([process, order]);
        return order === 0 && never;
      });
    const bus = await connect([ledger("first")]);
    await Promise.all(range(2_000).map((n) => bus.publish(Placed, 2 * n)));
    await vi.waitFor(() => expect(started).toHaveLength(1), PATIENT);

    await connect([ledger("second")]);
    onTestFinished(abort);
    await Promise.all([bus.publish(Placed, 1), bus.publish(Placed, 3)]);

    await vi.waitFor(() => expect(started).toHaveLength(3), PATIENT);
    expect(started).toEqual([
      ["first", 0],
      ["second", 1],
      ["second", 3],
    ]);
  });

  test("a lease is renewed under a slow handler, and a dead process's runs out", async () => {
    const { connect, run, query } = open({ lease: "3s" });
    const started = [];
    const { promise: slow, abort } = gate();
    const endpoint = defineEndpoint("billing").on(
      Charged,
      (order) => (started.push(order), order === 1 && slow),
    );
    const bus = await connect([endpoint]);
    onTestFinished(abort);
    await bus.publish(Charged, 1);
    await vi.waitFor(() => expect(started).toEqual([1]), PATIENT);

    await run(`with dead as (
        insert into @queue_leases (queue, receiving, expires_at) select id, true, now() + '3.5s' from @queues returning *
      )
      insert into @queue_messages (queue, state, holder, envelope, body)
      select queue, 'held', id, '{"type":"charged"}', '2' from dead`);

    await vi.waitFor(() => expect(started).toEqual([1, 2]), PATIENT);
    expect(await query("select id from @queue_leases")).toHaveLength(1);
  });

  test("a timer that is due arrives, and one that was cancelled does not", async () => {
    const seen = [];
    const bus = await open().connect([defineEndpoint("billing").on(Charged, (order) => seen.push(order))]);

    await bus.transaction(async (_, outbox) => {
      await outbox.send("billing", Charged, 1, { delay: 50, timer: "cancelled" });
      await outbox.send("billing", Charged, 2, { delay: 200, timer: "kept" });
      await outbox.cancel("cancelled");
    });

    await vi.waitFor(() => expect(seen).toEqual([2]), PATIENT);
  });

  test("two replays at once send each parked message once", async () => {
    const { connect, query } = open();
    const failing = defineEndpoint("billing", { retry: {} }).on(Charged, () =>
      Promise.reject(new Error("no")),
    );
    const first = await connect([failing]);
    await Promise.all(range(20).map((order) => first.publish(Charged, order)));
    await vi.waitFor(async () => expect(await first.failed("billing").list()).toHaveLength(20), PATIENT);
    await first.close();

    const buses = await Promise.all([connect([]), connect([])]);
    await Promise.all(buses.map((bus) => bus.failed("billing").replay()));

    expect(await query("select state from @queue_messages")).toEqual(
      range(20).map(() => ({ state: "ready" })),
    );
  });

  test("a wrong database fails at once, and no error holds the password", async () => {
    const url = Object.assign(new URL(postgres.url), { password: "s3cret", pathname: "/missing" }).href;
    const error = await connect({ transport: postgresTransport({ url }), logger: false }).catch((e) => e);
    expect(error.message).toMatch(/"missing" does not exist/);
    expect(() => postgresTransport({ url: "postgres://app:s3/cret@host:x/db" })).toThrow(
      /^(?!.*cret).*valid URL/,
    );
    expect(() => postgresTransport({})).toThrow("give url or store");
  });

  test("the test bus takes on its limits", async () => {
    await using t = await createTestBus({
      endpoints: [idle],
      like: { transport: "postgres", maxBodyBytes: 2 },
    });
    await expect(t.bus.publish(Charged, 100)).rejects.toThrow("maxBodyBytes is 2");
  });
});

function gate() {
  let abort;
  return { promise: new Promise((resolve) => (abort = resolve)), abort: () => abort() };
}
