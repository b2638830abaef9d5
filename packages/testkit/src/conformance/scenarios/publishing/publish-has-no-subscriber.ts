import { expect } from "vitest";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const publishHasNoSubscriber: Scenario = {
  name: "publish-has-no-subscriber",
  expects: "it is confirmed unless it is mandatory",
  async run(stage) {
    const publisher = await stage.connect();
    expect(await outcomeOf(publisher.publish(stage.Order, 1))).toBe("confirmed");
    expect(await outcomeOf(publisher.publish(stage.Order, 2, { mandatory: true }))).toBe("unroutable");

    const seen: number[] = [];
    await stage.connect([stage.endpoint((order) => seen.push(order))]);
    await stage.until("a mandatory publish found the new subscriber", async () => {
      return (await outcomeOf(publisher.publish(stage.Order, 3, { mandatory: true }))) === "confirmed";
    });
    await stage.seen("handled", 1);

    await stage.closeLeaving(0);
    expect(seen).toEqual([3]);
  },
};
