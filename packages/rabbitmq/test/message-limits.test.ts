import type { OutgoingMessage, RawMessage } from "@ackord/core/adapter";
import { expect, test } from "vitest";
import { checkMessage } from "../src/send/check-message.js";

function outgoing(fields: Partial<OutgoingMessage>): OutgoingMessage {
  return {
    route: "send",
    destination: "billing",
    id: "id",
    sendId: "send-id",
    type: "orders.placed",
    contentType: "application/json",
    body: Buffer.from("{}"),
    headers: undefined,
    delay: 0,
    mandatory: true,
    original: undefined,
    ...fields,
  };
}

const original = {} as RawMessage;

test.each([
  [{ body: Buffer.alloc(1025) }, "maxMessageSize is 1024"],
  [{ id: "é".repeat(128) }, "id has 256 bytes"],
  [{ contentType: "x".repeat(256) }, "contentType"],
  [{ headers: { small: "x", big: "x".repeat(60_000) } }, '"big"'],
  [{ headers: { ["k".repeat(256)]: "x" } }, "more than 255 bytes"],
  [{ headers: { CC: "other-queue" } }, '"CC" is reserved'],
  [{ headers: { "x-delivery-count": "9" } }, "reserved"],
  [{ original, headers: { big: "x".repeat(64_000) } }, '"big"'],
])("case %# is refused by name", (fields, cause) => {
  expect(checkMessage(outgoing(fields), 1024)).toContain(cause);
});

test("a message at the limits passes", () => {
  const message = outgoing({
    body: Buffer.alloc(1024),
    id: "x".repeat(255),
    headers: { big: "x".repeat(59_000) },
  });
  expect(checkMessage(message, 1024)).toBeUndefined();
});

test("a copy is not refused for its body, nor for a foreign producer's values", () => {
  const headers = { at: { "!": "timestamp", value: 1 }, list: [1.5, null, Buffer.from("x"), { deep: true }] };
  expect(checkMessage(outgoing({ original, headers, body: Buffer.alloc(2048) }), 1024)).toBeUndefined();
});

test("absurd nesting ends at the size limit", () => {
  let nested: unknown = [];
  for (let depth = 0; depth < 100_000; depth++) nested = [nested];
  expect(checkMessage(outgoing({ original, headers: { nested } }), 1024)).toContain("past the limit");
});
