import { randomBytes } from "node:crypto";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { type ActionRecord, type ConsoleOptions, startConsole } from "@ackord/console";
import {
  connect,
  defineEndpoint,
  defineMessage,
  inspectOutbox,
  memory,
  memoryStore,
  PermanentError,
  selectTransport,
  type Store,
} from "@ackord/core";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { startFaultProxy } from "@ackord/testkit";
import { vi } from "vitest";
import { z } from "zod";

/** Stands for a memory broker, where the proxy is not used. */
const IN_MEMORY = "memory://127.0.0.1:1";

/** An endpoint that parks each order whose `fault` is not yet in `mended`, and a console that reaches it by a proxy. */
export async function openScene(broker: string = IN_MEMORY, options: Partial<ConsoleOptions> = {}) {
  const name = `shop-${randomBytes(4).toString("hex")}`;
  const schema = z.looseObject({ fault: z.string().optional(), cents: z.number().optional() });
  const Order = defineMessage(`${name}.placed`, schema);
  const Unchecked = defineMessage(Order.type, z.unknown());
  const handled: { id: string; order: object }[] = [];
  const mended = new Set<string>();
  const endpoint = defineEndpoint(name, { concurrency: 50 }).on(Order, (order, { id }) => {
    const { fault } = order;
    if (fault && !mended.has(fault))
      throw new PermanentError(`${fault} for ${id}`, { cause: new Error("socket hang up") });
    handled.push({ id, order });
  });
  const own = memory();
  const transportOf = (address: string) =>
    broker === IN_MEMORY ? own : selectTransport(address, [rabbitmq, azureServiceBus, postgresTransport]);
  const bus = await connect({ transport: transportOf(broker), endpoints: [endpoint] });
  let parkings = 0;
  bus.on("parked", () => parkings++);

  const [, host, port] = /([\w.]+):(\d+)(?=[;/]|$)/.exec(broker)!;
  const proxy = await startFaultProxy({ host: host!, port: Number(port) });
  const transport = transportOf(broker.replace(`${host}:${port}`, `${proxy.host}:${proxy.port}`));
  const log: ActionRecord[] = [];
  const start = (more: Partial<ConsoleOptions> = {}) =>
    startConsole({
      transport,
      endpoints: [endpoint],
      refreshInterval: 200,
      log: (record) => log.push(record),
      ...options,
      ...more,
    });
  const running = await start();
  const parkedSoFar = (count: number) => vi.waitUntil(() => parkings >= count, { timeout: 30_000 });

  return {
    name,
    type: Order.type,
    url: running.url,
    failuresUrl: `${running.url}#/failures/${name}`,
    bus,
    running,
    start,
    proxy,
    transport,
    log,
    /** The actions that have started. */
    started: () => log.filter(({ event }) => event === "started").map(({ action }) => action),
    handled,
    mended,
    parkedSoFar,
    /** Parks `count` orders, whose ids are `prefix` and a number. */
    async park(prefix: string, count: number, order: unknown, headers?: Record<string, string>) {
      const target = parkings + count;
      await Promise.all(
        Array.from({ length: count }, (_, n) =>
          bus.send(name, Unchecked, order, { id: `${prefix}${n}`, correlationId: `cust-${n}`, headers }),
        ),
      );
      await parkedSoFar(target);
    },
    /** Replays a message as someone else would, and waits until it has failed again. */
    async failAgain(id: string) {
      const target = parkings + 1;
      await vi.waitUntil(() => bus.failed(name).replay({ ids: [id] }), { timeout: 30_000 });
      await parkedSoFar(target);
    },
    /** Has the console read the queue, as another tab would, until its list has `total` messages and is fresh. */
    async listed(total: number) {
      const { origin, search } = new URL(running.url);
      const ask = async () => (await fetch(`${origin}/api/failures${search}&endpoint=${name}`)).json();
      await vi.waitUntil(
        async () => {
          const list = await ask();
          if (list.reading !== undefined) return false;
          if (list.total === total && list.drift === 0) return true;
          await fetch(`${origin}/api/read${search}`, {
            method: "POST",
            body: JSON.stringify({ endpoint: name }),
          });
          return false;
        },
        { timeout: 30_000 },
      );
    },
    /** On RabbitMQ this hides messages from the console meanwhile, so it comes last. */
    parkedIds: async () => (await bus.failed(name).list()).map(({ id }) => id).sort(),
    async [Symbol.asyncDispose]() {
      proxy.restore();
      await running.close();
      await Promise.all([bus.close(), proxy.close()]);
    },
  };
}

/** Outbox rows that are set aside, since their queue does not exist. */
export async function openOutbox(
  count: number,
  store: Store = memoryStore(),
  options: Partial<ConsoleOptions> = {},
) {
  const transport = memory();
  const Note = defineMessage("note", z.number());
  const connectRelay = (retry: string[]) =>
    connect({ transport, outbox: store, relay: { retry, pollInterval: 50 }, on: { critical() {} } });
  let bus = await connectRelay([]);
  const outbox = inspectOutbox(store);
  const setAside = (total: number) =>
    vi.waitUntil(async () => (await outbox.status()).setAside === total, { timeout: 30_000 });
  const add = (rows: number) =>
    bus.transaction(async (_, outgoing) => {
      for (let n = 0; n < rows; n++) await outgoing.send("missing", Note, n);
    });
  await add(count);
  await setAside(count);
  const log: ActionRecord[] = [];
  const running = await startConsole({
    transport,
    store,
    refreshInterval: 200,
    log: (each) => log.push(each),
    ...options,
  });
  return {
    url: `${running.url}#/outbox`,
    outbox,
    log,
    add,
    setAside,
    /** From now on, a row that is refused is tried again much later. */
    async slowDown() {
      await bus.close();
      bus = await connectRelay(["1h"]);
    },
    [Symbol.asyncDispose]: () => running.close().then(() => bus.close()),
  };
}
