import { defineMessage, type MessageType } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import type { Scenario } from "../../scenario.js";

export const bodyCannotBeRead: Scenario = {
  name: "body-cannot-be-read",
  expects: "it is parked once, bytes intact, and the endpoint goes on",
  async run(stage) {
    const Anything = defineMessage(stage.typeName("anything"), z.unknown());
    const asBytes = (type: string): MessageType<Uint8Array> =>
      defineMessage(type, z.instanceof(Uint8Array), { codec: "bytes" });
    const cases = [
      ["truncated", Anything.type, '{"total":', "UndecodableBodyError"],
      ["empty", Anything.type, "", "UndecodableBodyError"],
      ["not-text", Anything.type, '"\xff\xfe"', "UndecodableBodyError"],
      ["nested", Anything.type, "[".repeat(40_000) + "]".repeat(40_000), "UndecodableBodyError"],
      ["oversized", Anything.type, `"${"x".repeat(100_000)}"`, "BodyTooLargeError"],
      ["misfit", stage.Order.type, '"seven"', "SchemaViolationError"],
      ["unknown", stage.typeName("unknown"), "{}", "UnknownTypeError"],
    ] as const;
    const endpoint = stage.endpoint(() => {}, { retry: { immediate: 3 }, maxBodyBytes: 90_000 });
    const bus = await stage.connect([endpoint.on(Anything, () => {})]);

    await Promise.all(
      cases.map(([id, type, text]) =>
        bus.send(stage.orders, asBytes(type), Buffer.from(text, "latin1"), { id }),
      ),
    );
    const parked = await stage.parked(bus, cases.length);
    await stage.send(bus, [1]);
    await stage.seen("handled", 1);

    expect(parked).toHaveLength(cases.length);
    for (const [id, type, text, name] of cases) {
      const message = parked.find((each) => each.id === id);
      expect({ ...message, body: message?.body.toString("latin1") }).toMatchObject({
        type,
        body: text,
        attempts: 1,
        error: { name },
      });
    }
    await stage.closeLeaving(0);
  },
};
