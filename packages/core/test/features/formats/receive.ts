import { defineEndpoint, defineMessage } from "@ackord/core";
import { z } from "zod";
import { quiet, start } from "../../support/setting.ts";

export const Order = defineMessage("order", z.unknown());

/** Feeds messages to an endpoint with these formats. A body that is no buffer or string goes as JSON. */
export async function receive(formats, messages, { type = Order, handler = () => {}, ...options } = {}) {
  const seen = [];
  const work = defineEndpoint("work", { formats, ...options }).on(type, (payload, ctx) => {
    seen.push({ ...ctx, payload: structuredClone(payload) });
    return handler(payload, ctx);
  });
  const setting = await start({ endpoints: [work], propagateHeaders: ["tenant"] });
  for (const { body = "", ...message } of [messages].flat()) {
    const bytes = Buffer.from(
      Buffer.isBuffer(body) || typeof body === "string" ? body : JSON.stringify(body),
    );
    setting.broker.put({ ...message, body: bytes });
    await quiet();
  }
  return { ...setting, seen, error: setting.events.parked[0]?.error };
}
