import { defineMessage } from "@ackord/core";
import { expect } from "vitest";
import { z } from "zod";
import type { Scenario } from "../../scenario.js";

export const producerSendsTextAndDigits: Scenario = {
  name: "producer-sends-text-and-digits",
  expects: "bytes in, bytes out",
  async run(stage) {
    const put = stage.need("put");
    const Text = defineMessage(stage.typeName("text"), z.string(), { codec: "text" });
    const texts = ["plain words", "007", "1.50", '"quoted"', '{ "a": 1 }'];
    const seen: unknown[] = [];
    await stage.connect([stage.endpoint((order) => seen.push(order)).on(Text, (text) => seen.push(text))]);

    for (const text of texts) await put(stage.orders, { type: Text.type, body: Buffer.from(text) });
    await put(stage.orders, {
      type: Text.type,
      body: Buffer.from("größe", "latin1"),
      contentType: "text/plain; charset=ISO-8859-1",
    });
    await put(stage.orders, {
      type: stage.Order.type,
      body: Buffer.from("42"),
      contentType: "application/json; charset=utf-8",
    });
    await stage.seen("handled", texts.length + 2);

    expect(new Set(seen)).toEqual(new Set([...texts, "größe", 42]));
  },
};
