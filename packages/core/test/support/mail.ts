import { defineMessage, defineRequest } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { onTestFinished } from "vitest";
import { z } from "zod";

const mail = z.object({ n: z.number(), tenant: z.string().default("a") });
export const Mail = defineMessage("mail", mail);
export const KeyedMail = defineMessage("keyed-mail", mail, { key: ({ tenant }) => tenant });
export const Quote = defineRequest("quote", z.number(), z.number());

const EVENTS = "received retried parked deferred rateLimited paused probeFailed resumed critical".split(" ");

export const upTo = (count) => Array.from({ length: count }, (_, n) => n);

/** The most of these times that any span of `per` holds. */
export function peak(times, per) {
  const sorted = times.toSorted((a, b) => a - b);
  let from = 0;
  return Math.max(
    ...sorted.map((time, at) => {
      while (sorted[from] <= time - per) from++;
      return at - from + 1;
    }),
  );
}

/** A test bus for the endpoint "mail", with its events recorded. */
export async function mailBus(endpoint, options = {}) {
  const events = Object.fromEntries(EVENTS.map((name) => [name, []]));
  const on = Object.fromEntries(EVENTS.map((name) => [name, (event) => events[name].push(event)]));
  const t = await createTestBus({ endpoints: [endpoint], on, logger: false, idleTimeout: "60s", ...options });
  onTestFinished(() => t.close());
  let sent = 0;
  const send = async (count, tenant = "a", type = Mail) => {
    const one = (n) => t.bus.publish(type, { n, tenant }, { id: String(sent++), headers: { tenant } });
    await Promise.all(upTo(count).map(one));
    await t.idle();
  };
  return { t, events, send, health: () => t.bus.health().endpoints.mail };
}

/** The same store, whose limits fail while `state.isDown`. */
export function withFailingLimits(store, state) {
  return {
    createDriver(context) {
      const driver = store.createDriver(context);
      const exchange = (...call) =>
        state.isDown ? Promise.reject(new Error("no route to host")) : driver.limits.exchange(...call);
      return { ...driver, limits: { exchange } };
    },
  };
}
