import { defineEndpoint, type FailedMessage, type RawMessage } from "@ackord/core";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";

export const unreadableMessagesAreReplayed: Scenario = {
  name: "unreadable-messages-are-replayed",
  expects: "their bytes and headers survive",
  async run(stage) {
    const put = stage.need("put");
    const headers = { count: 3, ratio: 1.5, urgent: true, tenant: "acme" };
    const messages = [
      { id: "truncated", type: stage.Order.type, body: Buffer.from('{"total":'), headers },
      { id: "empty", type: stage.Order.type, body: Buffer.alloc(0), headers },
      { id: "unknown", type: "Acme.Orders+Placed, Acme", body: Buffer.from([0, 255, 1]), headers },
    ];
    const essence = (found: readonly (FailedMessage | RawMessage)[]): Set<unknown> =>
      new Set(found.map(({ id, type, body, headers }) => ({ id, type, body, headers })));
    const strict = await stage.connect([stage.endpoint(() => {})]);

    for (const message of messages) await put(stage.orders, message);
    expect(essence(await stage.parked(strict, 3))).toEqual(new Set(messages));
    await stage.closeLeaving(0);

    const replayed: RawMessage[] = [];
    const lenient = await stage.connect([
      defineEndpoint(stage.orders).otherwise((message, ctx) =>
        replayed.push({ ...message, headers: ctx.headers }),
      ),
    ]);
    expect(await lenient.failed(stage.orders).replay()).toBe(3);
    await stage.seen("handled", 3);
    expect(essence(replayed)).toEqual(new Set(messages));
  },
};
