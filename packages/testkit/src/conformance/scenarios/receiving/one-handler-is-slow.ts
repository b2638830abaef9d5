import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const oneHandlerIsSlow: Scenario = {
  name: "one-handler-is-slow",
  expects: "those behind it go on, and their acks do not cover it",
  async run(stage) {
    const never = stage.gate();
    let isStuck = false;
    const endpoint = stage.endpoint(
      async (order) => {
        if (order !== 0) return;
        isStuck = true;
        await never.opened;
      },
      { concurrency: 8 },
    );
    const bus = await stage.connect([endpoint]);
    await stage.send(bus, [0]);
    await stage.until("the slow handler had started", () => isStuck);

    await stage.send(bus, range(300, 1));
    await stage.seen("handled", 300);
    await bus.close({ timeout: 200 });

    const seen: number[] = [];
    await stage.connect([stage.endpoint((order) => seen.push(order))]);
    await stage.until("the unfinished message came again", () => seen.includes(0));
  },
};
