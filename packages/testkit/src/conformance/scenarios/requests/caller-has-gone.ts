import { expect } from "vitest";
import { Doubler } from "../../doubler.js";
import type { Scenario } from "../../scenario.js";

export const callerHasGone: Scenario = {
  name: "caller-has-gone",
  expects: "its request ends as unknown, and the responder acks it",
  async run(stage) {
    const doubler = new Doubler(stage);
    const gate = stage.gate();
    const [responder, caller] = await Promise.all([
      stage.connect([doubler.endpoint(() => gate.opened)]),
      stage.connect(),
    ]);
    const failure = doubler.ask(caller, 4).catch((error: unknown) => error);
    await stage.until("the request had come", () => doubler.asked.length > 0);

    await caller.close();
    expect(await failure).toMatchObject({ outcome: "unknown" });
    gate.open();
    await stage.seen("handled", 1);

    expect(await responder.failed(stage.orders).list()).toEqual([]);
    await stage.closeLeaving(0);
  },
};
