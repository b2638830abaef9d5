import { expect } from "vitest";
import { interceptSends } from "../../change-driver.js";
import type { Scenario } from "../../scenario.js";

export const retryCopyIsNotConfirmed: Scenario = {
  name: "retry-copy-is-not-confirmed",
  expects: "the original is not acknowledged",
  async run(stage) {
    let copies = 0;
    const transport = interceptSends(stage.broker.transport, (attempt, sender) => {
      if (attempt.message.original === undefined) sender.send(attempt);
      else if (attempt.begin()) copies++;
    });
    const failing = stage.endpoint(() => Promise.reject(new Error("not yet")), { retry: { delayed: [100] } });
    const bus = await stage.connect([failing], { transport });

    await stage.send(bus, [1]);
    await stage.until("the copy was written", () => copies > 0);
    await bus.close({ timeout: 200 });

    await stage.connect([stage.endpoint(() => {})]);
    await stage.until("the original came again", () => stage.events.handled.length > 0);
    expect(stage.events.handled).toMatchObject([{ payload: 1, attempt: 1 }]);
  },
};
