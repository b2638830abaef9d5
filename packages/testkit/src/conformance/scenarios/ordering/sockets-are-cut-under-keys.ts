import { expect } from "vitest";
import { Accounts, changes, inOrder } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const socketsAreCutUnderKeys: Scenario = {
  name: "sockets-are-cut-under-keys",
  expects: "resends and redeliveries let nothing overtake",
  async run(stage) {
    const network = stage.need("network");
    const accounts = new Accounts(stage);
    const bus = await stage.connect([accounts.endpoint(() => {})], { publish: { maxOutstanding: 50 } });
    let confirmed = 0;

    await Promise.all(
      changes(10, 50).map(async (change) => {
        await bus.publish(accounts.typeOf(change), change);
        if (++confirmed % 150 === 100) network.cut();
      }),
    );
    await stage.endLocks();
    await stage.seen("handled", 500);

    expect(accounts.applied).toEqual(inOrder(10, 50));
    expect(accounts.overlaps).toEqual([]);
  },
};
