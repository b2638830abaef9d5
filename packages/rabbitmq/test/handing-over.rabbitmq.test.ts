import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { METHOD, methodFrame, openFrameProxy, type Ends } from "./frame-proxy.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, failureOf, plainClient, times } from "./plain-amqp.js";

async function setUp(count: number, url?: string) {
  const plain = await plainClient();
  const [name, driver] = [plain.endpointName("ordered"), openDriver(url ? { url } : {})];
  await driver.declare(name, true);
  for (let n = 0; n < count; n++) plain.channel.sendToQueue(name, Buffer.from(String(n)));
  await plain.channel.waitForConfirms();
  return { plain, name, driver };
}

describeOnRabbit("an ordered queue", () => {
  test("changes hands only at a close, in order, and more often than any delivery limit", async () => {
    const { plain, name, driver } = await setUp(100);
    let active = await driver.receive(name, undefined, true);
    for (let done = 0; done < 60; done++) {
      const standby = await driver.receive(name, undefined, true);
      await expect.poll(active.bodies, { ...PATIENTLY, interval: 2 }).toEqual(times(100, String).slice(done));
      await active.receiver.stop();
      const [first, ...rest] = active.deliveries;
      for (const delivery of rest.toReversed()) await delivery.settle({ kind: "release" });
      await first!.settle({ kind: "complete" });
      await plain.count(name);
      expect(standby.deliveries).toEqual([]);
      await active.receiver.close();
      active = standby;
    }
    expect(await plain.count(`${name}.error`)).toBe(0);
  });

  test("keeps its order whatever prefetch its receivers are opened with", async () => {
    const { name, driver } = await setUp(1_100);
    for (const prefetch of [2_500, 3, 8]) {
      const { bodies, receiver } = await driver.receive(name, prefetch, true);
      await expect.poll(bodies, PATIENTLY).toEqual(times(1_000, String));
      await receiver.close();
    }
  });

  test("is given back whole when the broker cancels its consumer", async () => {
    let first: (Ends & { channel: number; tag: Buffer }) | undefined;
    const url = await openFrameProxy({
      toClient({ method, channel, fields }, ends) {
        if (method === METHOD.deliver)
          first ??= { ...ends, channel, tag: fields.subarray(0, 1 + fields[0]!) };
      },
    });
    const { name, driver } = await setUp(5, url);
    const active = await driver.receive(name, undefined, true);
    const standby = await driver.receive(name, undefined, true);
    await expect.poll(active.bodies, PATIENTLY).toHaveLength(5);
    first!.client.write(methodFrame(first!.channel, METHOD.cancel, first!.tag, [1]));
    await expect.poll(standby.bodies, PATIENTLY).toEqual(times(5, String));
    expect(active.losses).toHaveLength(1);
  });

  test("remembers a run that ended in a crash, and none that was settled", async () => {
    const { name, driver } = await setUp(2);
    const mark = async (owner: typeof driver) => {
      const { deliveries, receiver } = await owner.receive(name, undefined, true);
      await expect.poll(() => deliveries.length, PATIENTLY).toBe(2);
      const had = await Promise.all(
        deliveries.map((delivery, n) => receiver.ordered!.markRun(delivery, String(n))),
      );
      return { deliveries, receiver, had };
    };
    const crashed = await mark(driver);
    await crashed.deliveries[1]!.settle({ kind: "release" });
    await driver.close();
    const { deliveries, had } = await mark(openDriver());
    expect([crashed.had, had]).toEqual([
      [false, false],
      [true, false],
    ]);
    for (const delivery of deliveries) await delivery.settle({ kind: "complete" });
  });

  test.each([
    ["quorum", "cannot keep order"],
    ["classic", "cannot keep order"],
    ["stream", "stream"],
  ])("is not made of an existing %s queue, which keeps its messages", async (type, cause) => {
    const plain = await plainClient();
    const name = plain.endpointName("unordered");
    await plain.channel.assertQueue(name, { arguments: { "x-queue-type": type } });
    await plain.publish("", name, "x");
    for (const open of [
      () => openDriver().declare(name, true),
      () => openDriver({}, "existing").receive(name, 1, true),
    ]) {
      expect(await failureOf(open())).toMatchObject({
        permanent: true,
        message: expect.stringContaining(cause),
      });
    }
    await expect.poll(() => plain.count(name), PATIENTLY).toBe(1);
  });
});
