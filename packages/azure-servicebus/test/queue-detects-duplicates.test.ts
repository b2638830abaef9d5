import { randomUUID } from "node:crypto";
import { defineEndpoint, defineMessage, defineRequest } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const Paid = defineMessage("orders.paid", z.number());
const Double = defineRequest("double", z.number(), z.number());

async function detectingNamespace() {
  const namespace = await emulatedNamespace();
  await namespace.admin.createQueue("stock", { requiresDuplicateDetection: true });
  return namespace;
}

describe.concurrent("a queue with duplicate detection", () => {
  it.for([
    ["short", "order-1"],
    ["UUID", randomUUID()],
    ["longest", "x".repeat(128)],
  ])("takes two types that share a %s send id, under that id", async ([, sendId], { expect }) => {
    await using namespace = await detectingNamespace();
    const seen: string[] = [];
    const stock = defineEndpoint("stock", { concurrency: 1 })
      .on(Placed, (_, ctx) => void seen.push(`placed ${ctx.id}`))
      .on(Paid, (_, ctx) => void seen.push(`paid ${ctx.id}`));
    const bus = await namespace.bus({ endpoints: [stock] });

    await bus.publish(Placed, 1, { sendId });
    await bus.publish(Paid, 1, { sendId });

    await eventually(() => expect(seen).toEqual([`placed ${sendId}`, `paid ${sendId}`]));
  });

  it("drops a resend, whoever chose its send id", async ({ expect }) => {
    await using namespace = await detectingNamespace();
    const bus = await namespace.bus();
    const { sendId: made } = await bus.send("stock", Placed, 1);

    for (const sendId of [made, "order-1", "order-1"]) await bus.send("stock", Placed, 1, { sendId });
    await bus.send("stock", Paid, 1, { sendId: made });

    expect((await namespace.peek("stock")).map(({ messageId }) => messageId)).toEqual([
      made,
      expect.stringMatching(/^order-1~/),
      expect.stringMatching(`^${made}~`),
    ]);
  });

  it("gets a handler's send with its send id as the messageId", async ({ expect }) => {
    await using namespace = await detectingNamespace();
    const billing = defineEndpoint("billing").on(Placed, (n, ctx) => ctx.send("stock", Paid, n));

    await (await namespace.bus({ endpoints: [billing] })).send("billing", Placed, 1);

    expect(await namespace.holds("stock", 1)).toMatchObject([
      { messageId: expect.stringMatching(/^[\da-f-]{36}$/) },
    ]);
  });

  it("has a repeated request answered, with no second run", async ({ expect }) => {
    await using namespace = await detectingNamespace();
    let runs = 0;
    const bus = await namespace.bus({
      endpoints: [defineEndpoint("stock").answer(Double, (n) => (runs++, 2 * n))],
    });

    for (const _ of [1, 2]) expect(await bus.request("stock", Double, 4, { sendId: "once" })).toBe(8);

    expect(runs).toBe(1);
  });

  it("lets the plain SDK answer such a request by its messageId", async ({ expect }) => {
    await using namespace = await detectingNamespace();
    const answer = (await namespace.bus()).request("stock", Double, 4, { sendId: "once" });
    const [request] = await namespace.receiver("stock").receiveMessages(1);
    const { replyTo, replyToSessionId: sessionId, messageId: correlationId } = request!;

    await namespace.send(replyTo!, [{ body: 8, sessionId, correlationId }]);

    expect(await answer).toBe(8);
  });

  it("gives version 0.2 the send id as the origin, and reads that version's copy by it", async ({
    expect,
  }) => {
    await using namespace = await detectingNamespace();
    await (await namespace.bus()).send("stock", Placed, 1, { sendId: "order-1" });
    const { body, subject, applicationProperties } = (await namespace.peek("stock"))[0]!;
    const ids = ["2f1c9b7e-55aa-8c31-8d02-6b1e0c9f4a77", randomUUID()];
    await namespace.send(
      "stock",
      ids.map((messageId) => ({ body, subject, applicationProperties, messageId })),
    );
    const keys: string[] = [];

    await namespace.bus({
      endpoints: [
        defineEndpoint("stock", { concurrency: 1 }).on(
          Placed,
          (_, ctx) => void keys.push(ctx.idempotencyKey),
        ),
      ],
    });

    expect(applicationProperties).toMatchObject({ "ackord-origin": "order-1" });
    await eventually(() =>
      expect(keys).toEqual(["order-1", "order-1", ids[1]].map((id) => `stock:orders.placed:${id}`)),
    );
  });

  it("counts a copy that another program gave a new messageId as a new message", async ({ expect }) => {
    await using namespace = await detectingNamespace();
    await (await namespace.bus()).send("stock", Placed, 1, { sendId: "order-1" });
    const { body, subject, applicationProperties } = (await namespace.peek("stock"))[0]!;
    await namespace.send("stock", [{ body, subject, applicationProperties, messageId: "theirs" }]);
    const seen: number[] = [];

    await namespace.bus({ endpoints: [defineEndpoint("stock").on(Placed, (n) => void seen.push(n))] });

    await eventually(() => expect(seen).toEqual([1, 1]));
  });
});
