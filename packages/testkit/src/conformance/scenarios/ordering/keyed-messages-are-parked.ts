import { expect } from "vitest";
import { Accounts, changes } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const keyedMessagesAreParked: Scenario = {
  name: "keyed-messages-are-parked",
  expects: "with afterFailure continue their key moves on, and a replay brings them oldest first",
  async run(stage) {
    const accounts = new Accounts(stage);
    let isBroken = true;
    const endpoint = accounts.endpoint(
      ({ step }) => {
        if (isBroken && step % 2 === 1) throw new Error("broken");
      },
      { ordered: { afterFailure: "continue" } },
    );
    const bus = await stage.connect([endpoint]);
    await Promise.all(changes(1, 10).map((change) => bus.publish(accounts.typeOf(change), change)));
    await stage.parked(bus, 5);

    isBroken = false;
    expect(await bus.failed(stage.orders).replay()).toBe(5);
    await stage.seen("handled", 10);

    await stage.closeLeaving(0);
    expect(accounts.applied).toEqual({ a0: [0, 2, 4, 6, 8, 1, 3, 5, 7, 9] });
  },
};
