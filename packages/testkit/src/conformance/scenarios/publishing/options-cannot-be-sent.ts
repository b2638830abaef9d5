import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const optionsCannotBeSent: Scenario = {
  name: "options-cannot-be-sent",
  expects: "the publish is not-sent, and the error names the field",
  async run(stage) {
    const seen: number[] = [];
    const bus = await stage.connect([stage.endpoint((order) => seen.push(order))]);
    const cases: readonly (readonly [field: string, options: object])[] = [
      ["ratio", { headers: { ratio: Number.NaN } }],
      ["total", { headers: { total: 10n } }],
      ["huge", { headers: { huge: "x".repeat(100_000) } }],
      ["kkkk", { headers: { ["k".repeat(300)]: "v" } }],
      ["ackord-attempts", { headers: { "ackord-attempts": "9" } }],
      ["id", { id: "i".repeat(300) }],
      ["sendId", { sendId: "s".repeat(300) }],
      ["aborted", { signal: AbortSignal.abort() }],
    ];

    for (const [field, options] of cases) {
      await expect(bus.publish(stage.Order, -1, options)).rejects.toMatchObject({
        outcome: "not-sent",
        message: expect.stringContaining(field),
      });
    }
    await expect(bus.send("q".repeat(300), stage.Order, -1)).rejects.toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining("endpoint name"),
    });
    await stage.send(bus, [1]);
    await stage.seen("handled", 1);

    await stage.closeLeaving(0);
    expect(seen).toEqual([1]);
    expect(stage.events.down).toEqual([]);
  },
};
