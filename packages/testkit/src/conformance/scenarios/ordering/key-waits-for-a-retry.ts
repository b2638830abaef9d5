import { expect } from "vitest";
import { Accounts, changes, inOrder } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const keyWaitsForARetry: Scenario = {
  name: "key-waits-for-a-retry",
  expects: "it takes no slot, and the other keys go on",
  async run(stage) {
    const accounts = new Accounts(stage);
    const endpoint = accounts.endpoint(
      ({ account, step }) => {
        if (account === "a0" && step === 1) throw new Error("not yet");
      },
      { concurrency: 1, retry: { delayed: ["1h"] } },
    );
    const bus = await stage.connect([endpoint]);

    await Promise.all(changes(4, 5).map((change) => bus.send(stage.orders, accounts.Deposited, change)));
    await stage.seen("handled", 16);

    await stage.closeLeaving(4);
    expect(accounts.applied).toEqual({ ...inOrder(4, 5), a0: [0] });
  },
};
