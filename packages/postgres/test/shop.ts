import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";
import { uniqueSchema } from "../../../tools/postgres/test-database.ts";

export const Placed = defineMessage("placed", z.string());
export const Charged = defineMessage("charged", z.string());
export const NO_RETRIES = { immediate: 0, delayed: [] };

export const eventually = (check) => vi.waitFor(check, { timeout: 25_000, interval: 5 });

/** A library with settings of its own, for one test. */
export async function openForTest(open, url, settings = {}) {
  const library = await open(url, settings);
  onTestFinished(() => library.close());
  return library;
}

/** A new store and a ledger on one of the libraries, as the conformance suite takes them. */
export async function openShop({ database, run }, options = {}) {
  const ledger = uniqueSchema();
  await database.query(`create table ${ledger} (entry text)`, []);
  const schema = options.schema ?? uniqueSchema();
  return {
    schema,
    ledger,
    store: postgresStore(database, { ...options, schema }),
    write: async (tx, entry) => run(tx, `insert into ${ledger} values ('${entry}')`),
    read: async () =>
      [...(await database.query(`select entry from ${ledger} order by 1`, []))].map(({ entry }) => entry),
    transaction: (work) => database.transaction(work),
  };
}

/** A bus in real time with a transactional "billing", and a record of its events and of the `Charged` that arrive. */
export async function startBilling(store, handler, endpointOptions = {}, options = {}) {
  const charged = [];
  const names = [
    "handled",
    "suppressed",
    "retried",
    "parked",
    "storeDown",
    "storeUp",
    "poolLimited",
    "critical",
  ];
  const events = Object.fromEntries(names.map((name) => [name, []]));
  const on = Object.fromEntries(
    names.map((name) => [name, (event) => event.endpoint === "mail" || events[name].push(event)]),
  );
  const endpoints = [
    defineEndpoint("billing", { transactional: store, retry: NO_RETRIES, ...endpointOptions }).on(
      Placed,
      handler,
    ),
    defineEndpoint("mail").on(Charged, (order) => void charged.push(order)),
  ];
  const bus = await connect({ transport: memory(), outbox: store, endpoints, on, ...options });
  onTestFinished(() => bus.close({ timeout: "2s" }));

  /** Everything that the outbox has sent, up to a message that is committed now. */
  async function allCharged() {
    await bus.transaction((_, outbox) => outbox.publish(Charged, "last"));
    await eventually(
      () => charged.includes("last") || Promise.reject(new Error("The last message has not come")),
    );
    return charged.filter((order) => order !== "last");
  }
  return { bus, events, allCharged };
}
