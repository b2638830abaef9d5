import { startBridge } from "@ackord/bridge";
import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { recordTelemetry } from "./support/telemetry.ts";

const Note = defineMessage("note", z.string(), { key: () => "one" });

test("each route says what has crossed, what was parked, and whether a message is stuck", async () => {
  const { metric } = recordTelemetry();
  const [from, to] = [memory(), memory({ maxBodyBytes: 1_000 })];
  const moved = [
    defineEndpoint("mail").on(Note, () => {}),
    defineEndpoint("ledger", { ordered: true }).on(Note, () => {}),
  ];
  await using _bridge = await startBridge({ from, to, moved, logger: false });
  await using bus = await connect({ transport: from, logger: false });
  const read = async (endpoint) => {
    const values = [];
    for (const name of ["forwarded.messages", "parked.messages", "holding", "ok"])
      values.push(
        await metric(`ackord.bridge.${name}`, (each) => each["messaging.destination.name"] === endpoint),
      );
    return values;
  };
  expect(await read("ledger")).toEqual([0, 0, 0, 1]);

  for (const note of ["a", "b", "x".repeat(5_000)]) await bus.publish(Note, note);

  await expect.poll(() => read("mail"), { timeout: 15_000 }).toEqual([2, 1, 0, 1]);
  await expect.poll(() => read("ledger"), { timeout: 15_000 }).toEqual([2, 0, 1, 0]);
});
