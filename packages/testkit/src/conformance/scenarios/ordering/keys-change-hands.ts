import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { Accounts, changes, inOrder } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const keysChangeHands: Scenario = {
  name: "keys-change-hands",
  expects: "no two processes run one key, and nothing is parked for it",
  async run(stage) {
    const accounts = new Accounts(stage);
    const endpoint = accounts.endpoint(() => sleep(10), { concurrency: 3, maxDeliveries: 2 });
    const publisher = await stage.connect();
    let active = await stage.connect([endpoint]);
    await Promise.all(changes(6, 40).map((change) => publisher.publish(accounts.typeOf(change), change)));

    for (let round = 1; round <= 4; round++) {
      const successor = await stage.connect([endpoint]);
      await stage.seen("handled", round * 30);
      const control = active.endpoint(stage.orders);
      control.setConcurrency(round);
      control.pause();
      control.resume();
      await active.close();
      active = successor;
    }
    await stage.seen("handled", 240);

    await stage.closeLeaving(0);
    expect(accounts.applied).toEqual(inOrder(6, 40));
    expect(accounts.overlaps).toEqual([]);
  },
};
