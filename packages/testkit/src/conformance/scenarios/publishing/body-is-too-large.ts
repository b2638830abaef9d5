import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import { sorted } from "../../numbers.js";
import { outcomeOf } from "../../outcome-of.js";
import type { Scenario } from "../../scenario.js";

export const bodyIsTooLarge: Scenario = {
  name: "body-is-too-large",
  expects: "it alone fails, as not-sent",
  async run(stage) {
    const { maxBodyBytes } = stage.broker;
    const Blob = defineMessage(stage.typeName("blob"), z.instanceof(Uint8Array), { codec: "bytes" });
    const seen: number[] = [];
    const bus = await stage.connect([
      defineEndpoint(stage.orders).on(Blob, (blob) => seen.push(blob.length)),
    ]);
    const large = maxBodyBytes - 2_048;

    const sizes = [1, large, maxBodyBytes + 1, large, 2];
    const outcomes = await Promise.all(
      sizes.map((size) => outcomeOf(bus.send(stage.orders, Blob, Buffer.alloc(size)))),
    );
    expect(outcomes).toEqual(["confirmed", "confirmed", "not-sent", "confirmed", "confirmed"]);
    await stage.seen("handled", 4);

    await stage.closeLeaving(0);
    expect(sorted(seen)).toEqual([1, 2, large, large]);
  },
};
