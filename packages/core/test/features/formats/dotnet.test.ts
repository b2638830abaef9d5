import { massTransit, nServiceBus } from "@ackord/core";
import { expect, test } from "vitest";
import { Order, receive } from "./receive.ts";

const GUID = "181c0000-6393-3630-36a4-08daf4e7c6da";
const formats = [
  massTransit({ types: { "urn:message:Shop.Events:IOrderPlaced": Order } }),
  nServiceBus({ types: { "Shop.Events.IOrderPlaced": Order, "Shop.Changed`2[[Shop.A],[Shop.B]]": Order } }),
];
const messageType = ["urn:message:Shop.Events:RushOrderPlaced", "urn:message:Shop.Events:IOrderPlaced"];
const inEnvelope = (changes = {}) => ({
  contentType: "application/vnd.masstransit+json",
  body: {
    messageId: GUID,
    correlationId: "c",
    conversationId: "v",
    requestId: null,
    messageType,
    message: { n: 1 },
    headers: { tenant: "acme", "ackord-attempts": "9" },
    ...changes,
  },
});

test("MassTransit: an envelope is handled once, as the first of its types that has a handler", async () => {
  const { seen } = await receive(formats, [inEnvelope(), inEnvelope()]);
  expect(seen).toMatchObject([{ payload: { n: 1 }, id: GUID, correlationId: "c", attempt: 1 }]);
  expect(seen[0].headers).toEqual({
    tenant: "acme",
    MessageId: GUID,
    CorrelationId: "c",
    ConversationId: "v",
  });
});

test("MassTransit: raw JSON is known by its headers, and has the same identity", async () => {
  const raw = {
    id: GUID.replaceAll("-", ""),
    headers: { "MT-MessageType": messageType.join(";") },
    body: { n: 2 },
  };
  expect((await receive(formats, [raw, inEnvelope()])).seen).toMatchObject([{ payload: { n: 2 } }]);
});

test("MassTransit: envelopes with no id are not taken for each other", async () => {
  const anonymous = inEnvelope({ messageId: null });
  expect((await receive(formats, [anonymous, anonymous])).seen).toHaveLength(2);
});

test.each([
  [inEnvelope({ messageType: null }), /MassTransit.*no messageType/],
  [inEnvelope({ messageType: ["urn:message:Shop:Other"] }), /no handler for the type "Shop:Other"/],
  [{ contentType: "application/vnd.masstransit+xml", body: "<a/>" }, /masstransit\+xml, and only/],
])("MassTransit: what cannot be read is parked (%#)", async (message, reason) => {
  expect((await receive(formats, message)).error.message).toMatch(reason);
});

const ASSEMBLY = "Shop, Version=1.0.0.0, Culture=neutral, PublicKeyToken=null";

test.each([
  "Shop.Events.IOrderPlaced",
  `Shop.Events.RushOrderPlaced, ${ASSEMBLY};Shop.Events.IOrderPlaced, ${ASSEMBLY}`,
  Buffer.from(`Shop.Changed\`2[[Shop.A, ${ASSEMBLY}],[Shop.B, ${ASSEMBLY}]], ${ASSEMBLY}`),
])("NServiceBus: %s is handled once", async (types) => {
  const headers = {
    "NServiceBus.EnclosedMessageTypes": types,
    "NServiceBus.MessageId": GUID,
    "NServiceBus.CorrelationId": "c",
  };
  const message = { type: "Shop.Events.RushOrderPlaced", headers, body: '\ufeff{"N":1}' };
  const { seen } = await receive(formats, [message, message]);
  expect(seen).toMatchObject([{ payload: { N: 1 }, id: GUID, correlationId: "c", headers }]);
});
