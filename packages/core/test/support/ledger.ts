import { defineEndpoint, memoryStore } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { onTestFinished } from "vitest";
import { Deposited, nameOf } from "./accounts.ts";

/** An ordered, transactional ledger on the test bus. The entries in `broken` fail. */
export async function ledger({ broken = [], batch = false, like, during, ...options } = {}) {
  const store = memoryStore();
  const state = { broken: new Set(broken), applied: [] };
  const enter = async (payload, ctx) => {
    await during?.(nameOf(payload), t);
    if (state.broken.has(nameOf(payload))) throw new Error("broken");
    ctx.tx.onCommit(() => state.applied.push(nameOf(payload)));
  };
  const base = defineEndpoint("ledger", { ordered: true, transactional: store, retry: {}, ...options });
  const endpoint = batch
    ? base.onBatch(
        Deposited,
        async (items, ctx) => {
          for (const { payload } of items) await enter(payload, ctx);
        },
        { wait: 0 },
      )
    : base.on(Deposited, enter);
  const t = await createTestBus({ endpoints: [endpoint], like, logger: false, on: { critical: () => {} } });
  onTestFinished(() => t.close());
  const of = (key) => state.applied.filter((name) => name[0] === key).join(" ");
  return { t, store, ...state, of, health: () => t.bus.health().endpoints.ledger };
}
