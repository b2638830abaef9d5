import {
  applyTopology,
  defineEndpoint,
  defineMessage,
  describeTopology,
  type MessageType,
} from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { z } from "zod";
import { openBus } from "../open-bus.js";
import { PATIENTLY, plainClient } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const Placed = defineMessage("orders.placed", z.object({}));
const Refunded = defineMessage("orders.refunded", z.object({}));

const handling = (name: string, ...types: MessageType[]) =>
  types.reduce((endpoint, type) => endpoint.on(type, () => {}), defineEndpoint(name));

/** As the manual gives them. */
const LEAST_RIGHTS = {
  configure: "^$",
  write: String.raw`^(amq\.default|ackord|ackord\.delay\.\d+)$`,
  read: String.raw`^billing(\.error)?$`,
};

const MISSING = [expect.stringContaining('Endpoint "billing" is not subscribed to "orders.refunded", so')];

export function subscriptionsSuite(operator: Operator) {
  test("health names a type that was never bound, unseen by other consumers, until it is", async () => {
    const { vhost, url } = await operator.vhost({ "alternate-exchange": "amq.fanout" });
    const transport = rabbitmq({ url });
    const endpoints = [handling("billing", Placed), handling("shipping", Refunded)];
    await operator.call(
      "POST",
      `definitions/${vhost}`,
      describeTopology({ transport, endpoints }).definitions,
    );
    const plain = await plainClient(url);
    const foreign = await plain.queue();
    await plain.channel.bindQueue(foreign, "ackord", "#");
    await plain.channel.bindQueue(foreign, "amq.fanout", "");
    const service = await operator.user(vhost, "subscriber", LEAST_RIGHTS);
    const events: string[] = [];
    const start = (...types: MessageType[]) =>
      openBus(
        {
          endpoints: [handling("billing", ...types)],
          topology: "existing",
          on: { critical: ({ kind }) => events.push(kind), received: () => events.push("received") },
        },
        { url: service },
      );

    const [before, after] = [await start(Placed), await start(Placed, Refunded)];
    expect(before.health().ok).toBe(true);
    expect(after.health()).toMatchObject({ ok: false, problems: MISSING });

    await applyTopology({ transport, endpoints: [handling("billing", Placed, Refunded)] });
    await expect.poll(() => after.health().ok, PATIENTLY).toBe(true);
    expect(events).toEqual(["broker-settings"]);
    for (const queue of [foreign, "shipping", "billing.error", "ackord.undeliverable"])
      expect(await plain.count(queue), queue).toBe(0);

    // A queue that is deleted loses its bindings, and so must lose their records.
    await Promise.all([before.close(), after.close()]);
    await plain.channel.deleteQueue("billing");
    await (await openBus({ endpoints: [handling("billing", Placed)] }, { url })).close();
    expect((await start(Placed, Refunded)).health().problems).toEqual(MISSING);
  });

  test("a binding that was made by hand counts from its first message", async () => {
    const { url } = await operator.vhost();
    await applyTopology({ transport: rabbitmq({ url }), endpoints: [handling("billing", Placed)] });
    await (await plainClient(url)).channel.bindQueue("billing", "ackord", Refunded.type);
    const endpoints = [handling("billing", Placed, Refunded)];
    const bus = await openBus({ endpoints, topology: "existing" }, { url });
    expect(bus.health().problems).toEqual([expect.stringContaining("give managementUrl")]);

    await bus.publish(Refunded, {});

    await expect.poll(() => bus.health().ok, PATIENTLY).toBe(true);
  });

  test("with managementUrl, health names just the types that are not bound, whoever bound the rest", async () => {
    const { url } = await operator.vhost();
    const { channel } = await plainClient(url);
    const [Sent, Lost] = ["parcels.sent.abroad", "parcels.lost"].map((name) => defineMessage(name, z.null()));
    for (const exchange of ["ackord", "relay"]) await channel.assertExchange(exchange, "topic");
    for (const queue of ["billing", "billing.error"]) await channel.assertQueue(queue);
    await channel.bindQueue("billing", "ackord", Placed.type);
    await channel.bindQueue("billing", "ackord", "*.lost");
    await channel.bindExchange("relay", "ackord", "parcels.#");
    await channel.bindQueue("billing", "relay", "#");
    const endpoints = [handling("billing", Placed, Refunded, Sent!, Lost!)];
    const { managementUrl } = operator.node;
    const bus = await openBus({ endpoints, topology: "existing" }, { url, managementUrl });
    await expect.poll(() => bus.health().problems, PATIENTLY).toEqual(MISSING);

    await channel.bindQueue("billing", "ackord", Refunded.type);

    await expect.poll(() => bus.health().ok, PATIENTLY).toBe(true);
  });

  test("a queue that version 0.2 bound starts and receives, alone or beside a newer one", async () => {
    const { vhost, url } = await operator.vhost();
    const { channel } = await plainClient(url);
    await channel.assertExchange("ackord", "topic");
    for (const queue of ["billing", "billing.error"]) await channel.assertQueue(queue);
    await channel.bindQueue("billing", "ackord", Placed.type);
    const service = await operator.user(vhost, "earlier", LEAST_RIGHTS);
    let runs = 0;
    const endpoints = [defineEndpoint("billing").on(Placed, () => runs++)];
    for (const round of [1, 2]) {
      const bus = await openBus({ endpoints, topology: "existing" }, { url: service });
      await bus.publish(Placed, {});
      await expect.poll(() => runs, PATIENTLY).toBe(round);
      expect(bus.health().ok).toBe(true);
      await bus.close();
      await applyTopology({ transport: rabbitmq({ url }), endpoints: [handling("shipping", Refunded)] });
    }
  });
}
