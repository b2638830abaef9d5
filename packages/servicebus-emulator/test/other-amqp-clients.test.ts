import { once } from "node:events";
import rhea, { type EventContext } from "rhea";
import { describe, expect, it } from "vitest";
import { receiveOne, setUp } from "./harness.js";
import { connectRhea } from "./rhea-client.js";

const { types } = rhea;

describe("a client that is not the JavaScript SDK", () => {
  it("gets back the very types that it sent, even after properties were modified", async () => {
    const { emulator, receiver } = await setUp();
    const { connection, sendBytes } = await connectRhea(emulator.port);
    const application_properties = {
      short: types.wrap_short(5),
      float: types.wrap_float(0.5),
      long: types.wrap_long(Buffer.from("7fffffffffffffff", "hex")),
      uuid: types.wrap_uuid(Buffer.alloc(16, 7)),
      symbol: types.wrap_symbol("sym"),
    };
    const body = rhea.message.data_sections([Buffer.from("one"), Buffer.from("two")]);
    const sent = rhea.message.encode({ application_properties, body });
    await sendBytes(sent);
    const holder = receiver();
    await holder.abandonMessage(await receiveOne(holder), { added: "later" });

    const chunks: Buffer[] = [];
    connection.socket.on("data", (chunk: Buffer) => chunks.push(chunk));
    const [{ message }] = (await once(connection.open_receiver("q"), "message")) as [EventContext];
    expect(message!.application_properties).toMatchObject({ added: "later" });
    const bodyStart = sent.indexOf(Buffer.from([0, 0x53, 0x75]));
    const wire = Buffer.concat(chunks).toString("hex");
    expect(wire).toContain(sent.subarray(sent.indexOf("short"), bodyStart).toString("hex"));
    expect(wire).toContain(sent.subarray(bodyStart).toString("hex"));
  });

  it("releases a message without raising its delivery count", async () => {
    const { emulator, send, receiver } = await setUp();
    await send("q", "a");
    const { connection } = await connectRhea(emulator.port);
    const link = connection.open_receiver({
      source: "q",
      autoaccept: false,
      credit_window: 0,
      rcv_settle_mode: 1,
    });
    link.add_credit(1);
    const [{ delivery }] = (await once(link, "message")) as [EventContext];
    delivery!.release();
    await once(link, "settled");
    expect(await receiveOne(receiver())).toMatchObject({ body: "a", deliveryCount: 0 });
  });

  it("gets messages that span more frames than its window holds", async () => {
    const { emulator, send, peek } = await setUp();
    const body = Buffer.alloc(20_000, "abc");
    await send("q", body, body);
    const { connection } = await connectRhea(emulator.port, { max_frame_size: 512, session_buffer_size: 8 });
    const received: boolean[] = [];
    connection
      .open_receiver("q")
      .on("message", ({ message }) => received.push(body.equals(message.body.content)));
    await expect.poll(() => received, { timeout: 10_000 }).toEqual([true, true]);
    await expect.poll(() => peek(), { timeout: 10_000 }).toEqual([]);
  });

  it("has a management request accepted before it gets the reply", async () => {
    const { emulator } = await setUp();
    const { connection } = await connectRhea(emulator.port);
    const replies = connection.open_receiver("q/$management");
    const requests = connection.open_sender("q/$management");
    await once(requests, "sendable");
    const chunks: Buffer[] = [];
    connection.socket.on("data", (chunk: Buffer) => chunks.push(chunk));

    requests.send({ body: {}, application_properties: { operation: "com.microsoft:peek-message" } });
    await Promise.all([once(requests, "accepted"), once(replies, "message")]);

    const [disposition, transfer] = ["005315", "005314"];
    const frames = Buffer.concat(chunks)
      .toString("hex")
      .match(/00531[45]/g);
    expect(frames).toEqual([disposition, transfer]);
  });

  it("finds a deferred message's lock token among its delivery annotations", async () => {
    const { send, receiver } = await setUp();
    await send("q", "a");
    const holder = receiver();
    const message = await receiveOne(holder);
    await holder.deferMessage(message);

    const [deferred] = await holder.receiveDeferredMessages(message.sequenceNumber!);

    const token = deferred!._rawAmqpMessage.deliveryAnnotations!["x-opt-lock-token"];
    // The SDK turns the bytes into a plain object.
    expect(rhea.uuid_to_string(Buffer.from(Object.values<number>(token)))).toBe(deferred!.lockToken);
  });

  it("is refused a transaction coordinator", async () => {
    const { emulator } = await setUp();
    const { connection } = await connectRhea(emulator.port);
    const link = connection.open_sender("placeholder");
    // rhea has no option for a coordinator, and sends its attach only on the next tick.
    const { attach } = (link as unknown as { local: { attach: { target: unknown } } }).local;
    attach.target = types.wrap_described([types.wrap_symbol("amqp:local-transactions")], 0x30);
    await once(link, "sender_error");
    expect(link.error).toMatchObject({
      description: expect.stringContaining("does not support transactions"),
    });
  });

  it("is sent heartbeats when it asks for them", async () => {
    const { emulator } = await setUp();
    const { connection } = await connectRhea(emulator.port, { idle_time_out: 1000 });
    const [chunk] = (await once(connection.socket, "data")) as [Buffer];
    expect(chunk.toString("hex")).toBe("0000000802000000");
  });
});
