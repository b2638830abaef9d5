import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const publisherEndsOnceConfirmed: Scenario = {
  name: "publisher-ends-once-confirmed",
  expects: "the broker has every message",
  async run(stage) {
    await stage.declare();
    const publisher = await stage.connect();

    await stage.send(publisher, range(200));
    await publisher.close({ timeout: 0 });

    await stage.closeLeaving(200);
  },
};
