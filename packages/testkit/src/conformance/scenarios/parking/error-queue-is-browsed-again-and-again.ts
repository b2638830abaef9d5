import type { FailedMessage } from "@ackord/core";
import { expect } from "vitest";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const errorQueueIsBrowsedAgainAndAgain: Scenario = {
  name: "error-queue-is-browsed-again-and-again",
  expects: "no message is harmed, and no ref changes",
  async run(stage) {
    const bus = await stage.connect([stage.endpoint(() => Promise.reject(new Error("declined")))]);
    await stage.send(bus, range(6));
    const byRef = (messages: FailedMessage[]): FailedMessage[] =>
      messages.sort((a, b) => a.ref.localeCompare(b.ref));
    const first = byRef(await stage.parked(bus, 6));
    const failed = bus.failed(stage.orders);

    // More passes than a broker's usual delivery limit, some of them cut short.
    for (const pass of range(24)) {
      if (pass % 4 === 0) expect(await failed.list({ limit: 1 })).toHaveLength(1);
      else expect(byRef(await failed.list()), `the messages of pass ${pass}`).toEqual(first);
    }
  },
};
