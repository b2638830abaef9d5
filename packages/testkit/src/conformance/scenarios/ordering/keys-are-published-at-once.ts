import { setImmediate } from "node:timers/promises";
import { expect } from "vitest";
import { Accounts, changes, inOrder } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const keysArePublishedAtOnce: Scenario = {
  name: "keys-are-published-at-once",
  expects: "each key runs in the order of the calls, through retries, on two processes",
  async run(stage) {
    const accounts = new Accounts(stage);
    const endpoint = accounts.endpoint(
      async ({ account, step }, ctx) => {
        expect(ctx.key).toBe(account);
        await setImmediate();
        if (step % 10 === 4 && ctx.attempt < 3) throw new Error("not yet");
      },
      { retry: { immediate: 1, delayed: ["20ms"] } },
    );
    const [bus] = await Promise.all([stage.connect([endpoint]), stage.connect([endpoint])]);

    await Promise.all(changes(10, 30).map((change) => bus.publish(accounts.typeOf(change), change)));
    await stage.seen("handled", 300);

    await stage.closeLeaving(0);
    expect(accounts.applied).toEqual(inOrder(10, 30));
    expect(accounts.overlaps).toEqual([]);
    expect(stage.events.critical).toEqual([]);
  },
};
