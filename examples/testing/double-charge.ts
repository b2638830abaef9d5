// From the repository's root: node --conditions=ackord-source --import tsx examples/testing/double-charge.ts
import assert from "node:assert/strict";
import { test } from "node:test";
import { defineEndpoint, defineMessage, type Endpoint } from "@ackord/core";
import { exploreFaults, type ExploreSummary, FaultExplorationError } from "@ackord/testkit";
import { z } from "zod";

const OrderPlaced = defineMessage("orders.placed", z.object({ orderId: z.string(), total: z.number() }));
const Charged = defineMessage("billing.charged", z.object({ orderId: z.string() }));

/** Like a real payment API, it ignores a second charge with the same idempotency key. */
class FakeGateway {
  charged = 0;
  readonly #keys = new Set<string>();

  async charge(amount: number, idempotencyKey?: string): Promise<void> {
    if (idempotencyKey !== undefined && this.#keys.has(idempotencyKey)) return;
    if (idempotencyKey !== undefined) this.#keys.add(idempotencyKey);
    this.charged += amount;
  }
}

function naiveBilling(gateway: FakeGateway): Endpoint {
  return defineEndpoint("billing").on(OrderPlaced, async (order, ctx) => {
    await gateway.charge(order.total);
    ctx.publish(Charged, { orderId: order.orderId });
  });
}

function idempotentBilling(gateway: FakeGateway): Endpoint {
  return defineEndpoint("billing").on(OrderPlaced, async (order, ctx) => {
    await gateway.charge(order.total, ctx.idempotencyKey);
    ctx.publish(Charged, { orderId: order.orderId });
  });
}

function chargesOnce(billing: (gateway: FakeGateway) => Endpoint): Promise<ExploreSummary> {
  let gateway: FakeGateway;
  return exploreFaults({
    endpoints: () => [billing((gateway = new FakeGateway()))],
    run: (t) => t.bus.publish(OrderPlaced, { orderId: "A-1", total: 40 }),
    check: (t) => {
      assert.equal(gateway.charged, 40, `charged ${gateway.charged} for an order of 40`);
      assert.ok(t.published(Charged).length > 0, "nobody was told of the charge");
    },
  });
}

await test("the naive handler is caught charging twice", async () => {
  await assert.rejects(chargesOnce(naiveBilling), (error) => {
    assert.ok(error instanceof FaultExplorationError);
    console.log(error.message);
    return error.faults.length === 1 && error.faults[0]?.fault === "restart";
  });
});

await test("the idempotent handler charges once, whatever goes wrong", async () => {
  console.log(await chargesOnce(idempotentBilling));
});
