import { defineEndpoint, defineMessage, PermanentError } from "@ackord/core";
import type { RawMessage } from "@ackord/core";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import rhea from "rhea";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { anyNamespace, emulatedNamespace, eventually, gate, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.object({ total: z.number() }));
const Note = defineMessage("note", z.string(), { codec: "text" });

/** Messages wait in queues across upgrades, so a change to any of these is a new wire format. */
const FORMAT_1 = {
  plain: {
    body: Buffer.from('{"total":3}'),
    messageId: "send-1",
    subject: "orders.placed",
    contentType: "application/json",
    applicationProperties: { "ackord-format": "1" },
  },
  labelled: {
    body: Buffer.from('{"total":4}'),
    messageId: "send-2",
    subject: "orders.placed",
    contentType: "application/json",
    applicationProperties: {
      tenant: "acme",
      "ackord-correlation-id": "checkout-9",
      "ackord-format": "1",
      "ackord-id": "order-7",
    },
  },
};

/** A send id that the caller chose is sent like this, and read in either form. */
const TAGGED = {
  ...FORMAT_1.labelled,
  messageId: "send-2~8BS7u6yhuPM4jq29",
  applicationProperties: {
    ...FORMAT_1.labelled.applicationProperties,
    "ackord-send-id": "send-2",
    "ackord-origin": "send-2",
  },
};

/** Every property that the sender set. */
function asSent({ body, applicationProperties, _rawAmqpMessage: raw }: ServiceBusReceivedMessage) {
  const { absoluteExpiryTime: _expiry, creationTime: _created, ...properties } = raw.properties ?? {};
  return { body, applicationProperties, ...properties };
}

describe("wire format 1", () => {
  it("is what the plain SDK sees", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    const bus = await namespace.bus();

    const { sendId } = await bus.send(queue, Placed, { total: 3 });
    const labels = { id: "order-7", correlationId: "checkout-9", headers: { tenant: "acme" } };
    await bus.send(queue, Placed, { total: 4 }, { sendId: "send-2", ...labels });
    await bus.send(queue, Note, "123");

    const [plain, labelled, text] = await namespace.receiver(queue).receiveMessages(3);
    expect({ plain: asSent(plain!), labelled: asSent(labelled!) }).toEqual({
      plain: { ...FORMAT_1.plain, messageId: sendId },
      labelled: TAGGED,
    });
    expect(text?.body).toEqual(Buffer.from("123"));
  });

  it("is read back, and a resend is dropped", async () => {
    await using namespace = await anyNamespace();
    const name = namespace.name("billing");
    const seen: unknown[] = [];
    const billing = defineEndpoint(name).otherwise(({ sendId }, { id, correlationId, headers }) => {
      seen.push({ id, sendId, headers, ...(id === "order-7" && { correlationId }) });
    });
    await namespace.bus({ endpoints: [billing] });

    await namespace.send(name, [FORMAT_1.plain, FORMAT_1.labelled, FORMAT_1.labelled, TAGGED]);

    await namespace.holds(name, 0);
    expect(seen).toEqual([
      { id: "send-1", sendId: "send-1", headers: {} },
      { id: "order-7", sendId: "send-2", headers: { tenant: "acme" }, correlationId: "checkout-9" },
    ]);
  });
});

describe("a foreign producer", () => {
  it("has each of its messages run, though they share an id", async () => {
    await using namespace = await anyNamespace();
    const name = namespace.name("billing");
    const seen: RawMessage[] = [];
    await namespace.bus({ endpoints: [defineEndpoint(name).otherwise((raw) => void seen.push(raw))] });

    await namespace.send(
      name,
      range(5).map(() => ({ body: Buffer.from("123"), messageId: "same" })),
    );

    await namespace.holds(name, 0);
    expect(seen).toMatchObject(
      range(5).map(() => ({ id: "same", sendId: undefined, body: Buffer.from("123") })),
    );
  });

  it("has a message run once, though its lock is lost", async () => {
    await using namespace = await emulatedNamespace();
    const suppressed = gate();
    let runs = 0;
    const billing = defineEndpoint("billing").otherwise(() => {
      runs++;
      namespace.faults.expireLocks();
    });
    await namespace.bus({ endpoints: [billing], on: { suppressed: suppressed.open } });

    await namespace.sendNumbers("billing", 1);

    await suppressed.opened;
    await namespace.holds("billing", 0);
    expect(runs).toBe(1);
  });

  it("may send AMQP values and sequences, which codecs read", async () => {
    await using namespace = await emulatedNamespace();
    const seen: unknown[] = [];
    const billing = defineEndpoint("billing", { concurrency: 1 })
      .on(Placed, (order) => void seen.push(order))
      .on(Note, (text) => void seen.push(text))
      .on(defineMessage("list", z.array(z.number())), (list) => void seen.push(list));
    await namespace.bus({ endpoints: [billing] });

    await namespace.send("billing", [
      { bodyType: "value", body: { total: 1 }, properties: { subject: Placed.type } },
      { bodyType: "value", body: '{"total":2}', properties: { subject: Placed.type } },
      { bodyType: "value", body: "héllo", properties: { subject: Note.type } },
      { bodyType: "value", body: 42, properties: { subject: Note.type } },
      { bodyType: "sequence", body: [1, 2], properties: { subject: "list" } },
      { body: { total: 3 }, subject: Placed.type, contentType: "application/json; charset=utf-8" },
    ]);

    await eventually(() =>
      expect(seen).toEqual([{ total: 1 }, { total: 2 }, "héllo", "42", [1, 2], { total: 3 }]),
    );
  });

  it.for([
    [
      "a map that the SDK takes for data",
      { body: { typecode: 0x75, content: "x" } },
      { body: Buffer.from("x") },
    ],
    [
      "several data sections",
      { body: rhea.message.data_sections([Buffer.from("a"), Buffer.from("b")]) },
      { body: Buffer.from("ab") },
    ],
    [
      "a UUID to correlate by",
      { body: "x", correlation_id: Buffer.alloc(16, 7) },
      { correlationId: Buffer.alloc(16, 7) },
    ],
    [
      "other bytes to correlate by",
      { body: "x", correlation_id: rhea.types.wrap_binary(Buffer.alloc(20, 7)) },
      { correlationId: "07".repeat(20) },
    ],
  ] as const)("may send %s, and have it parked", async ([, message, parked]) => {
    await using namespace = await emulatedNamespace();
    await namespace.bus({ endpoints: [defineEndpoint("billing").on(Placed, () => {})] });
    const sender = namespace.client.createSender("billing");

    // The SDK's public methods would encode these another way.
    await Reflect.get(sender, "_sender")._trySend(rhea.message.encode(message), false);

    expect(await namespace.holds("billing.error", 1)).toMatchObject([parked]);
  });

  it.for([
    ["data", Buffer.from([0, 255, 34])],
    ["data", Buffer.alloc(0)],
    ["value", { total: 1, at: new Date(5), bytes: Buffer.from("x") }],
    ["value", "text"],
    ["value", null],
    ["sequence", [1, "two"]],
  ] as const)(
    "keeps a %s body and its properties through parking and replay: %#",
    async ([bodyType, body]) => {
      await using namespace = await emulatedNamespace();
      const applicationProperties = { count: 3, flag: true, at: new Date(7), nothing: null };
      const kept = {
        correlationId: "theirs",
        replyTo: "answers",
        contentType: "x/y",
        contentEncoding: "gzip",
      };
      const seen: ServiceBusReceivedMessage[] = [];
      const billing = defineEndpoint("billing").otherwise(({ native }) => {
        if (seen.push(native as ServiceBusReceivedMessage) === 1) throw new PermanentError("no");
      });
      const bus = await namespace.bus({ endpoints: [billing] });
      await namespace.send("billing", [
        {
          bodyType,
          body,
          applicationProperties,
          properties: { ...kept, messageId: "theirs-1" },
          header: { timeToLive: 600_000 },
          messageAnnotations: {
            "x-opt-partition-key": "key",
            "x-opt-scheduled-enqueue-time": new Date(1000),
          },
        },
      ]);

      const [parked] = await namespace.holds("billing.error", 1);
      expect(await bus.failed("billing").list()).toMatchObject([
        { id: "theirs-1", headers: applicationProperties },
      ]);
      await bus.failed("billing").replay();
      await eventually(() => expect(seen).toHaveLength(2));

      for (const copy of [parked!, seen[1]!]) {
        expect(copy.body).toEqual(body);
        expect(copy).toMatchObject({
          applicationProperties,
          _rawAmqpMessage: { bodyType, properties: kept },
        });
        expect([copy.partitionKey, copy.scheduledEnqueueTimeUtc]).toEqual([undefined, undefined]);
        expect(copy.timeToLive ?? Infinity).toBeGreaterThan(600_000);
      }
    },
  );
});
