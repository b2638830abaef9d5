import type { OutgoingMessage } from "@ackord/core/adapter";
import { ServiceBusClient } from "@azure/service-bus";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { encodedMessagesOf } from "../src/sdk/internals.js";
import { encodePlain } from "../src/send/encode-plain.js";
import { propertiesSize } from "../src/send/limits.js";
import { toNativeMessage } from "../src/wire-format.js";

const aroundTheWideForm = fc.integer({ min: 250, max: 260 });
const short = fc.string({ unit: "binary", minLength: 1, maxLength: 60 });
const text = fc.oneof(
  fc.string({ unit: "binary", maxLength: 300, size: "max" }),
  aroundTheWideForm.map((length) => "x".repeat(length)),
  fc.constant("\ud800 is half a character"),
);
const messages = fc.record({
  id: fc.option(short, { nil: undefined }),
  sendId: short,
  type: short,
  key: fc.option(short, { nil: undefined }),
  contentType: fc.string({ unit: "binary-ascii", maxLength: 300, size: "max" }),
  headers: fc.option(fc.dictionary(fc.oneof(short, fc.nat().map(String)), text), { nil: undefined }),
  body: fc.oneof(fc.nat(3), aroundTheWideForm, fc.nat(70_000)).map((length) => Buffer.alloc(length, "body")),
});

test("a plain message is encoded byte for byte as the SDK does it, within its estimated size", async () => {
  const emulator = await startServiceBusEmulator({ queues: ["orders"] });
  const client = new ServiceBusClient(emulator.connectionString);
  onTestFinished(() => client.close().then(() => emulator.close()));
  const sender = client.createSender("orders");

  const property = fc.asyncProperty(messages, async (fields) => {
    const message = { ...fields, id: fields.id ?? fields.sendId, delay: 0 } as OutgoingMessage;
    const batch = await sender.createMessageBatch();
    batch.tryAddMessage(toNativeMessage(message, 0));
    const encoded = encodePlain(toNativeMessage(message, 0))!;
    expect(encoded.toString("hex")).toBe(encodedMessagesOf(batch)[0].toString("hex"));
    expect(encoded.length).toBeLessThanOrEqual(message.body.length + propertiesSize(message));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
