import { once } from "node:events";
import { connect } from "node:net";
import fc from "fast-check";
import rhea from "rhea";
import { describe, expect, it } from "vitest";
import { bodies, receiveOne, setUp } from "./harness.js";
import { connectRhea } from "./rhea-client.js";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");
const ARRAY_OF_NULLS = (count: string) => `f0 00000005 ${count} 40`;

function frame(performative: number, fields: unknown[], payload: Buffer = Buffer.alloc(0)) {
  const writer = new (
    rhea.types as unknown as { Writer: new () => { write(value: unknown): void; toBuffer(): Buffer } }
  ).Writer();
  writer.write(rhea.types.wrap_described(fields, performative));
  const bytes = Buffer.concat([hex("00000000 02000000"), writer.toBuffer(), payload]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
}

const terminus = (address: string) => rhea.types.wrap_described([address], 0x28);
const message = (fields: object) => rhea.message.encode(fields as rhea.Message);
const OPENING = Buffer.concat([
  hex("414d5150 00010000"),
  frame(0x10, ["client"]),
  frame(0x11, [null, 0, 99, 99]),
]);

/** Authenticates, sends a message, receives it, and abandons it with a property. */
const CONVERSATION = Buffer.concat([
  OPENING,
  frame(0x12, ["a", 0, true, 0, 0, terminus("$cbs"), terminus("me")]),
  frame(0x12, ["b", 1, false, 0, 0, null, terminus("$cbs")]),
  frame(
    0x14,
    [1, 0, Buffer.from("t"), 0],
    message({ body: "token", application_properties: { operation: "put-token" } }),
  ),
  frame(0x12, ["c", 2, false, 0, 0, null, terminus("fuzzed")]),
  frame(
    0x14,
    [2, 1, Buffer.from("t"), 0],
    message({ body: [1], ttl: 1, application_properties: { a: "é" }, message_annotations: { b: 1 } }),
  ),
  frame(0x14, [2, 2, Buffer.from("t"), 0], message({ body: "lasting", message_id: "id" })),
  frame(0x12, ["d", 3, true, 0, 1, terminus("fuzzed"), null]),
  frame(0x13, [0, 99, 3, 99, 3, 0, 5, null, true]),
  frame(0x15, [true, 0, 0, false, rhea.types.wrap_described([true, false, { c: 1 }], 0x27)]),
  frame(0x16, [3, true]),
]);

async function exchange(port: number, bytes: Buffer) {
  const socket = connect(port, "127.0.0.1");
  const chunks: Buffer[] = [];
  socket.on("data", (chunk: Buffer) => chunks.push(chunk)).on("error", () => {});
  socket.end(bytes);
  await new Promise((resolve) => socket.once("close", resolve));
  return Buffer.concat(chunks).toString("latin1");
}

describe("malformed AMQP", () => {
  it("is checked first because rhea's reader believes any count", () => {
    const { body } = rhea.message.decode(hex(`005377 ${ARRAY_OF_NULLS("00010000")}`));
    expect(body).toHaveLength(65_536);
  });

  it.each([
    ["a frame of 4 GB", hex("ffffffff 02000000"), "bytes long"],
    ["a frame of no size", hex("00000000 02000000"), "bytes long"],
    [
      "four billion nulls",
      hex(`00000015 02000000 005312 ${ARRAY_OF_NULLS("ffffffff")}`),
      "more items than bytes",
    ],
    ["an unknown performative", frame(0x33, []), "unexpected performative"],
    ["a link that does not exist", frame(0x14, [9, 0]), "not attached"],
    ["a disposition for everything", frame(0x15, [true, 0, 2 ** 32 - 1]), "more deliveries than were sent"],
  ])("closes its own connection with the reason: %s", async (_, bytes, reason) => {
    const { emulator } = await setUp();
    expect(await exchange(emulator.port, Buffer.concat([OPENING, bytes]))).toContain(reason);
  });

  it("in a message is rejected, and the link goes on", async () => {
    const { emulator, peek } = await setUp();
    const { sendBytes } = await connectRhea(emulator.port);
    expect(await sendBytes(hex("005375 b0 000000ff 01"))).toContain("cut short");
    expect(await sendBytes(hex("005377 46"))).toContain("unknown type");
    expect(await sendBytes(hex("005399 40"))).toContain("unknown section");
    expect(await sendBytes(hex("005374 a1 01 61"))).toContain("wrong type");
    expect(await sendBytes(hex("005377 40 005373 45"))).toContain("after its body");
    expect(await sendBytes(Buffer.alloc(100_000))).toContain("nested more than");
    expect(await sendBytes(hex("005375 a0 01 ff"), 0x80013700)).toContain("unknown type");
    expect(await sendBytes(message({ body: 1, message_id: "x".repeat(129) }))).toContain("128 characters");
    expect(await sendBytes(message({ body: "good" }))).toBeUndefined();
    expect(bodies(await peek())).toEqual(["good"]);
  });

  it("never harms the process or another client, whichever bytes of a conversation change", async () => {
    const { emulator, admin, send, receiver, peek } = await setUp();
    await admin.createQueue("fuzzed", { maxDeliveryCount: 1, deadLetteringOnMessageExpiration: true });
    await exchange(emulator.port, CONVERSATION);
    expect(await peek("fuzzed/$DeadLetterQueue")).toContainEqual(
      expect.objectContaining({ applicationProperties: expect.objectContaining({ c: 1 }) }),
    );
    await send("q", "bystander");
    const holder = receiver();
    const held = await receiveOne(holder);

    const change = fc.tuple(fc.nat(CONVERSATION.length - 1), fc.nat(255));
    for (const changes of fc.sample(fc.array(change, { minLength: 1, maxLength: 3 }), {
      seed: 3,
      numRuns: 500,
    })) {
      const bytes = Buffer.from(CONVERSATION);
      for (const [index, byte] of changes) bytes[index] = byte;
      await exchange(emulator.port, bytes);
    }
    await holder.completeMessage(held);
    expect(await peek()).toEqual([]);
  });
});

describe("malformed HTTP", () => {
  const entry = (description: string) => `<entry><content>${description}</content></entry>`;

  it.each([
    ["<entry><content>", "not well-formed"],
    ['<!DOCTYPE a [<!ENTITY b "c">]><entry/>', "document type"],
    [entry("<RuleDescription/>"), "Expected a QueueDescription"],
    [entry("<QueueDescription><Status><a/></Status></QueueDescription>"), "Status"],
    [entry("<a>".repeat(20_000) + "</a>".repeat(20_000)), "not well-formed"],
    ["x".repeat(2_000_000), "exceeds"],
  ])("body %# gets a 400 that says why", async (body, reason) => {
    const { emulator } = await setUp();
    const headers = { authorization: "Bearer fake" };
    const response = await fetch(`http://127.0.0.1:${emulator.port}/n`, { method: "PUT", headers, body });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(reason)]);
  });

  it("that is not HTTP, has no token or stops halfway leaves the server running", async () => {
    const { emulator, admin } = await setUp();
    expect(await exchange(emulator.port, hex("16030100 05 0102030405"))).toContain("400 Bad Request");
    expect((await fetch(`http://127.0.0.1:${emulator.port}/%E0%A4%A`)).status).toBe(401);
    const socket = connect(emulator.port, "127.0.0.1");
    socket.write("PUT /n HTTP/1.1\r\nHost: [\r\nContent-Length: 50\r\nExpect: 100-continue\r\n\r\n");
    await once(socket, "data");
    socket.resetAndDestroy();
    expect(await admin.queueExists("q")).toBe(true);
  });
});
