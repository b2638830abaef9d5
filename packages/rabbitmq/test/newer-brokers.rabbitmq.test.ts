import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import {
  METHOD,
  asVersion,
  methodFrame,
  openFrameProxy,
  shortText,
  type Ends,
  type Frame,
} from "./frame-proxy.js";
import { numbered, openBus } from "./open-bus.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, failureOf, gate, plainClient, times } from "./plain-amqp.js";

/** The broker refuses to create a queue of this name with the code that it gives for a missing permission. */
function refusingPassiveDeclares({ method, channel, fields }: Frame) {
  const isPassive = method === METHOD.queueDeclare && (fields[3 + fields[2]!]! & 1) === 1;
  return isPassive
    ? methodFrame(channel, method, [0, 0], shortText("amq.refused"), [2, 0, 0, 0, 0])
    : undefined;
}

describeOnRabbit("a proxy that behaves as newer brokers are documented to", () => {
  test("4.3 does not count a nack, yet each release counts", async () => {
    let nacks = 0;
    const url = await openFrameProxy({
      toBroker({ method }) {
        if (method === METHOD.nack) nacks++;
      },
      toClient({ bytes }) {
        const at = bytes.indexOf("x-delivery-countl") + "x-delivery-countl".length;
        if (bytes.includes("x-delivery-countl"))
          bytes.writeBigInt64BE(bytes.readBigInt64BE(at) - BigInt(nacks), at);
      },
    });
    const plain = await plainClient();
    const [name, driver] = [plain.endpointName("nack"), openDriver({ url })];
    await driver.declare(name);
    await plain.publish("", name, "x");
    const { deliveries } = await driver.receive(name, 1);
    for (let round = 0; round < 4; round++) {
      await expect.poll(() => deliveries.length, PATIENTLY).toBe(round + 1);
      if (round < 3) await deliveries[round]!.settle({ kind: "release" });
    }
    expect(deliveries.map(({ deliveryCount }) => deliveryCount)).toEqual([1, 2, 3, 4]);
  });

  test("4.3 cancels a consumer for its timeout, and takes back only the overdue message", async () => {
    const overdue = Buffer.from([0, 0, 0, 0, 0, 0, 0, 1]);
    let first: (Ends & { channel: number; tag: Buffer }) | undefined;
    let agreed = 0;
    const url = await openFrameProxy({
      toClient(frame, ends) {
        asVersion("4.3.0", frame);
        const { method, channel, fields } = frame;
        if (method === METHOD.deliver)
          first ??= { ...ends, channel, tag: fields.subarray(0, 1 + fields[0]!) };
      },
      toBroker({ method, channel, fields }, { client }) {
        if (client !== first?.client || channel !== first.channel) return undefined;
        if (method === METHOD.cancelOk) {
          agreed++;
          const cancel = methodFrame(channel, METHOD.cancel, first.tag, [1]);
          return Buffer.concat([cancel, methodFrame(channel, METHOD.nack, overdue, [2])]);
        }
        return method === METHOD.ack && fields.subarray(0, 8).equals(overdue) ? Buffer.alloc(0) : undefined;
      },
    });
    const plain = await plainClient();
    const [name, type, { open, opened }] = [plain.endpointName("timeout"), numbered(), gate()];
    const runs: number[] = [];
    const endpoint = defineEndpoint(name, { concurrency: 3 }).on(type, ({ n }) => (runs.push(n), opened));
    const received: boolean[] = [];
    const on = { received: ({ redelivered }: { redelivered: boolean }) => received.push(redelivered) };
    const bus = await openBus({ endpoints: [endpoint], on }, { url });
    for (const n of [1, 2]) await bus.send(name, type, { n });
    await expect.poll(() => runs, PATIENTLY).toEqual([1, 2]);

    first!.client.write(methodFrame(first!.channel, METHOD.cancel, first!.tag, [1]));
    await expect.poll(() => received, PATIENTLY).toEqual([false, false, true]);
    open();
    await bus.send(name, type, { n: 3 });
    await expect
      .poll(() => [runs, bus.inFlight(), bus.health().ok], PATIENTLY)
      .toEqual([[1, 2, 3], [], true]);
    await bus.close();
    expect([agreed, received.length, await plain.count(name)]).toEqual([1, 4, 0]);
  });

  test("4.3.2 refuses a consumer timeout for a queue that has none, and takes a quorum consumer's", async () => {
    const plain = await plainClient();
    const [quorum, classic] = [plain.endpointName("earlier"), plain.endpointName("classic")];
    const hasTimeout: Record<string, boolean> = {};
    const url = await openFrameProxy({
      toBroker({ method, channel, fields }) {
        const name = String(fields.subarray(3, 3 + fields[2]!));
        if (name !== quorum && name !== classic) return undefined;
        if (method === METHOD.consume) hasTimeout[name] = fields.includes("x-consumer-timeout");
        return method === METHOD.queueDeclare && fields.includes("x-consumer-timeout")
          ? methodFrame(channel, method, [0, 0], shortText("amq.refused"), [2, 0, 0, 0, 0])
          : undefined;
      },
      toClient({ method, channel, fields }) {
        if (method !== METHOD.channelClose || !fields.includes("amq.refused")) return undefined;
        const text = shortText("PRECONDITION_FAILED - inequivalent arg 'x-consumer-timeout' for queue");
        return methodFrame(channel, method, [406 >> 8, 406 & 0xff], text, [0, 50, 0, 10]);
      },
    });
    for (const [name, queueType] of [
      [quorum, "quorum"],
      [classic, "classic"],
    ] as const) {
      const driver = openDriver({ url, queueType });
      await driver.declare(name);
      await plain.publish("", name, "x");
      const { deliveries } = await driver.receive(name, 1);
      await expect.poll(() => deliveries[0]?.custody, PATIENTLY).toBe("dead-letters");
    }
    expect(hasTimeout).toEqual({ [quorum]: true, [classic]: false });
  });

  test.each(["reject", "nack"] as const)(
    "4.3 holds a %s back under a delayed-retry policy, which is named",
    async (way) => {
      const url = await openFrameProxy({
        toBroker: ({ method }) => (method === METHOD[way] ? Buffer.alloc(0) : undefined),
      });
      const endpoints = [defineEndpoint((await plainClient()).endpointName("held")).otherwise(() => {})];
      const bus = await openBus({ endpoints }, { url });
      await expect
        .poll(() => bus.health().problems, PATIENTLY)
        .toEqual([expect.stringContaining("sets delayed-retry-type")]);
    },
  );

  test("4.2.6 refuses passive declares, yet parked messages are read and delayed sends are checked", async () => {
    const plain = await plainClient();
    const [name, type] = [plain.endpointName("passive"), numbered()];
    const runs: number[] = [];
    const endpoints = [defineEndpoint(name).on(type, ({ n }) => void runs.push(n))];
    await (await openBus({ endpoints })).close();
    for (let n = 0; n < 10; n++) await plain.publish("", `${name}.error`, "x", { messageId: String(n) });
    const url = await openFrameProxy({ toBroker: refusingPassiveDeclares });
    const bus = await openBus({ endpoints, topology: "existing" }, { url });

    for (let pass = 0; pass < 2; pass++)
      expect((await bus.failed(name).list()).map(({ id }) => id).sort()).toEqual(times(10, String));
    expect(await failureOf(bus.send("nobody", type, { n: 1 }, { delay: 1 }))).toMatchObject({
      outcome: "unroutable",
      message: expect.stringContaining('"nobody" does not exist'),
    });
    await bus.send(name, type, { n: 2 }, { delay: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([2]);
  });
});
