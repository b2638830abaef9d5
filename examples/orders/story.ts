import { randomUUID } from "node:crypto";
import { type Bus, type BusEvents, connect, PublishError, type Transport } from "@ackord/core";
import { billing, payments, shipping } from "./endpoints.js";
import { Charged, OrderPlaced } from "./messages.js";

const PATIENCE = 30_000;

/** Runs the order application, and prints what the bus reports. Nothing here depends on the broker. */
export async function tellStory(transport: Transport, locksExpire: boolean): Promise<void> {
  await using bus = await connect({ transport, endpoints: [billing, shipping] });
  narrate(bus);
  const run = randomUUID().slice(0, 4);
  const place = (orderId: string, card: "good" | "flaky" | "declined" | "slow"): Promise<unknown> =>
    bus.publish(OrderPlaced, { orderId, total: 42, card }, { id: orderId });
  const handled = (endpoint: string, type: string, orderId: string): Promise<void> =>
    next(
      bus,
      "handled",
      (each) => each.endpoint === endpoint && each.type === type && orderIdOf(each.payload) === orderId,
    );
  const shipped = (orderId: string): Promise<unknown> =>
    Promise.all([handled("billing", OrderPlaced.type, orderId), handled("shipping", Charged.type, orderId)]);

  console.log("1. One publish reaches two services");
  await Promise.all([shipped(`${run}-1`), place(`${run}-1`, "good")]);

  console.log("2. A send with nowhere to go says so");
  await bus
    .send("no-such-service", OrderPlaced, { orderId: `${run}-2`, total: 42 })
    .catch((error: unknown) => {
      if (!(error instanceof PublishError)) throw error;
      console.log(`   ${error.message}`);
    });

  console.log("3. A passing failure is retried");
  await Promise.all([shipped(`${run}-3`), place(`${run}-3`, "flaky")]);

  console.log("4. A permanent failure is parked, and then replayed");
  const ids = [`${run}-4`];
  await Promise.all([next(bus, "parked", ({ id }) => ids.includes(id)), place(`${run}-4`, "declined")]);
  for (const { id, error } of await bus.failed("billing").list({ ids })) {
    console.log(`   billing.error holds ${id} (${error.name}), so replay it`);
  }
  await Promise.all([shipped(`${run}-4`), bus.failed("billing").replay({ ids })]);

  if (locksExpire) {
    console.log("5. A handler outlives its lock, and does not run again");
    const suppressed = next(bus, "suppressed", ({ id }) => id === `${run}-5`);
    await Promise.all([suppressed, shipped(`${run}-5`), place(`${run}-5`, "slow")]);
  }

  console.log(`Charged: ${payments.charges.filter((orderId) => orderId.startsWith(run)).join(", ")}`);
}

function narrate(bus: Bus): void {
  const say = (endpoint: string, text: string): void => console.log(`   ${endpoint.padEnd(8)} ${text}`);
  bus.on("handled", ({ endpoint, type, payload, attempt }) =>
    say(endpoint, `handled ${type} for ${orderIdOf(payload)} on attempt ${attempt}`),
  );
  bus.on("retried", ({ endpoint, id, error, delay }) =>
    say(endpoint, `retries ${id} in ${delay} ms: ${error.message}`),
  );
  bus.on("parked", ({ endpoint, id, error }) => say(endpoint, `parked ${id}: ${error.message}`));
  bus.on("leaseLost", ({ endpoint, id }) => say(endpoint, `lost its lock on ${id}`));
  bus.on("suppressed", ({ endpoint, id }) =>
    say(endpoint, `got ${id} again, and settled it with no second run`),
  );
}

function orderIdOf(payload: unknown): string {
  return (payload as { orderId: string }).orderId;
}

function next<Name extends keyof BusEvents>(
  bus: Bus,
  name: Name,
  matches: (event: BusEvents[Name]) => boolean,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No "${name}" event came`)), PATIENCE);
    const stop = bus.on(name, (event) => {
      if (!matches(event)) return;
      clearTimeout(timer);
      stop();
      resolve();
    });
  });
}
