import { asCloudEvent, cloudEvents, connect, defineEndpoint, defineMessage, memoryStore } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";

/** `produce` puts a message in the endpoint's queue with the broker's own client. */
export async function expectCloudEvents(transport, name, produce) {
  const Placed = defineMessage(`${name}.placed`, z.number());
  const format = asCloudEvent({ source: "/billing", mode: "structured" });
  const Charged = defineMessage(`${name}.charged`, z.number(), { format });
  const attributes = { specversion: "1.0", source: "/shop", type: "urn:shop:order/placed", tenant: "acme" };
  const structured = (n) => ({
    contentType: "application/cloudevents+json",
    body: Buffer.from(JSON.stringify({ ...attributes, id: `e${n}`, data: n })),
  });
  const binary = (n) => ({
    body: Buffer.from(String(n)),
    headers: Object.fromEntries(
      Object.entries({ ...attributes, id: `e${n}` }).map(([key, value]) => [`cloudEvents:${key}`, value]),
    ),
  });

  let isBroken = true;
  const charged = [];
  const endpoint = defineEndpoint(name, {
    formats: [cloudEvents({ types: { [attributes.type]: Placed } })],
    transactional: memoryStore(),
    retry: { immediate: 0, delayed: ["1ms"] },
  })
    .on(Placed, (n, ctx) => {
      if (isBroken) throw new Error("broken");
      ctx.publish(Charged, n);
    })
    .on(Charged, (n, ctx) => charged.push([n, ctx.headers.tenant]));
  await using bus = await connect({ transport, endpoints: [endpoint], propagateHeaders: ["tenant"] });
  const count = (event, wanted) => new Promise((resolve) => bus.on(event, () => --wanted === 0 && resolve()));

  const [parked, suppressed, handled] = [count("parked", 2), count("suppressed", 2), count("handled", 4)];
  for (const message of [structured(1), binary(2)]) await produce(message);
  await parked;
  const bodies = (await bus.failed(name).list()).map(({ body }) => String(body));
  expect(new Set(bodies)).toEqual(new Set([String(structured(1).body), "2"]));
  isBroken = false;
  await bus.failed(name).replay();
  await handled;
  for (const message of [binary(1), structured(2)]) await produce(message);
  await suppressed;
  expect(charged.toSorted(([a], [b]) => a - b)).toEqual([
    [1, "acme"],
    [2, "acme"],
  ]);
}
