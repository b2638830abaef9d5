import { randomBytes } from "node:crypto";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { type ActionRecord, type ConsoleOptions, startConsole } from "@ackord/console";
import { connect, defineEndpoint, defineMessage, PermanentError, selectTransport } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { startFaultProxy } from "@ackord/testkit";
import { vi } from "vitest";
import { z } from "zod";

/** An endpoint that parks each order whose `fault` is not yet in `mended`, and a console that reaches it by a proxy. */
export async function openScene(broker: string, options: Partial<ConsoleOptions> = {}) {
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
  const transportOf = (address: string) => selectTransport(address, [rabbitmq, azureServiceBus]);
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
    log,
    handled,
    mended,
    parkedSoFar,
    /** Parks `count` orders, whose ids are `prefix` and a number. */
    async park(prefix: string, count: number, order: unknown, headers?: Record<string, string>) {
      const target = parkings + count;
      await Promise.all(
        Array.from({ length: count }, (_, n) =>
          bus.send(name, Unchecked, order, { id: `${prefix}${n}`, headers }),
        ),
      );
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
