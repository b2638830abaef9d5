import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import { range } from "../../numbers.js";
import type { Scenario } from "../../scenario.js";

export const messagesUseOtherCodecs: Scenario = {
  name: "messages-use-other-codecs",
  expects: "text and bytes arrive as they were sent",
  async run(stage) {
    const Text = defineMessage(stage.typeName("text"), z.string(), { codec: "text" });
    const Bytes = defineMessage(stage.typeName("bytes"), z.instanceof(Uint8Array), { codec: "bytes" });
    const texts = ["", "123", '"quoted"', "null", "größe 😀"];
    const bytes = Buffer.from(range(256));
    const seen: unknown[] = [];
    const bus = await stage.connect([
      defineEndpoint(stage.orders)
        .on(Text, (text) => seen.push(text))
        .on(Bytes, (body) => seen.push(body)),
    ]);

    await Promise.all([...texts.map((text) => bus.publish(Text, text)), bus.publish(Bytes, bytes)]);
    await stage.seen("handled", texts.length + 1);

    expect(new Set(seen)).toEqual(new Set([...texts, bytes]));
  },
};
