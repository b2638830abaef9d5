import { expect } from "vitest";
import { interceptSends } from "../../change-driver.js";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const brokerNeverAnswers: Scenario = {
  name: "broker-never-answers",
  expects: "close returns at its deadline, and leaves no promise or socket open",
  async run(stage) {
    const network = stage.need("network");
    const written = new Set<string>();
    const transport = interceptSends(stage.broker.transport, (attempt, sender) =>
      sender.send({
        message: attempt.message,
        begin() {
          written.add(attempt.message.id);
          return attempt.begin();
        },
        confirm: () => attempt.confirm(),
        fail: (failure) => attempt.fail(failure),
      }),
    );
    const bus = await stage.connect([stage.endpoint(() => {})], { transport });
    await stage.send(bus, [1]);
    await stage.seen("handled", 1);

    network.stall();
    const outcome = outcomeOf(bus.send(stage.orders, stage.Order, 2, { id: "last", timeout: "10m" }));
    await stage.until("the message was written", () => written.has("last"));
    void bus.close({ timeout: 500 });
    await stage.until("the bus had closed", () => bus.health().state === "closed");

    expect(await outcome).toBe("unknown");
    network.restore();
    await stage.until("every connection had closed", () => network.connections === 0);
  },
};
