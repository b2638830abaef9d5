import { expect, test } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { METHOD, openFrameProxy } from "./frame-proxy.js";
import { openDriver } from "./open-driver.js";
import { PATIENTLY, failureOf, openConnection, openProxy, plainClient } from "./plain-amqp.js";

describeOnRabbit("a reply queue", () => {
  test("keeps what a lost connection swallowed, and what came before the next", async () => {
    const [plain, proxy] = [await plainClient(), await openProxy()];
    const driver = openDriver({ url: proxy.url });
    const { address } = driver.replies;
    const first = await driver.receiveReplies();
    proxy.swallow("to-client");
    await plain.publish("", address, "swallowed");
    await expect.poll(() => proxy.swallowed, PATIENTLY).toBeGreaterThan(0);
    proxy.restore();
    await expect.poll(() => first.losses, PATIENTLY).toHaveLength(1);
    await plain.publish("", address, "between");
    const second = await driver.receiveReplies();
    await expect.poll(() => second.bodies().sort(), PATIENTLY).toEqual(["between", "swallowed"]);
  });

  test("sends replies past a consumer that the broker still takes for alive", async () => {
    const [plain, driver] = [await plainClient(), openDriver()];
    await driver.receiveReplies();
    const second = await driver.receiveReplies();
    for (const body of ["1", "2", "3"]) await plain.publish("", driver.replies.address, body);
    await expect.poll(second.bodies, PATIENTLY).toEqual(["1", "2", "3"]);
  });

  test("is replaced if the broker says nothing about it, as when its node is down", async () => {
    let silenced: string | undefined;
    const url = await openFrameProxy({
      toBroker: ({ method, fields }) =>
        method === METHOD.queueDeclare && silenced && fields.includes(silenced) ? Buffer.alloc(0) : undefined,
    });
    const [plain, driver] = [await plainClient(), openDriver({ url })];
    await (await driver.receiveReplies()).receiver.close();
    silenced = driver.replies.address;
    const second = await driver.receiveReplies();
    await plain.channel.deleteQueue(silenced);
    await plain.publish("", driver.replies.address, "x");
    await expect.poll(second.bodies, PATIENTLY).toEqual(["x"]);
  });

  test("is made again once deleted, and goes with its driver", async () => {
    const [plain, driver] = [await plainClient(), openDriver({}, "existing")];
    const { address } = driver.replies;
    const first = await driver.receiveReplies();
    await plain.channel.deleteQueue(address);
    await expect.poll(() => first.losses, PATIENTLY).toHaveLength(1);
    const second = await driver.receiveReplies();
    await plain.publish("", address, "x", { correlationId: "asked" });
    await expect.poll(() => second.deliveries[0]?.message.requestId, PATIENTLY).toBe("asked");
    await driver.close();
    const channel = (await (await openConnection()).createChannel()).on("error", () => {});
    expect((await failureOf(channel.checkQueue(address))).code).toBe(404);
  });
});
