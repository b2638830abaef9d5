import { execFile } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ConfirmationPublisher } from "@ackord/rabbitmq";
import { connect } from "amqplib";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { PATIENTLY, failureOf, openConnection, openProxy, plainClient, times } from "./plain-amqp.js";

const MIB = 2 ** 20;
const body = Buffer.from("hello");

async function recovering(url: string, maxRetries = Infinity) {
  const connection = await connect(url, { recovery: { initialDelay: 10, maxDelay: 50, maxRetries } });
  connection.on("error", () => {});
  onTestFinished(() => connection.close());
  return connection;
}

describeOnRabbit("a ConfirmationPublisher that loses its link", () => {
  test("tells written from waiting when the socket is cut, and then fails fast", async () => {
    const [plain, proxy] = [await plainClient(), await openProxy()];
    const queue = await plain.queue();
    const publisher = await ConfirmationPublisher.create(await openConnection(proxy.url), {
      maxOutstanding: 10,
      timeout: "1h",
    });
    proxy.swallow("to-client");
    const failures = Promise.all(times(15, () => failureOf(publisher.publish("", queue, body))));
    await expect.poll(() => plain.count(queue), PATIENTLY).toBe(10);
    proxy.cut();
    expect((await failures).map(({ outcome }) => outcome)).toEqual(
      times(15, (n) => (n < 10 ? "unknown" : "not-sent")),
    );
    expect((await failureOf(publisher.publish("", queue, body))).message).toContain("closed for good");
    expect(await plain.count(queue)).toBe(10);
  });

  test("writes no more than maxOutstandingBytes to a stalled broker, and keeps no answered body", async () => {
    const [plain, proxy] = [await plainClient(), await openProxy()];
    const queue = await plain.queue();
    const limits = { maxOutstandingBytes: 4 * MIB, maxWaitingBytes: 4 * MIB, timeout: 500 };
    const publisher = await ConfirmationPublisher.create(await openConnection(proxy.url), limits);
    proxy.swallow("to-client");
    const bodies: WeakRef<Buffer>[] = [];
    const publish = () => {
      const large = Buffer.alloc(MIB);
      bodies.push(new WeakRef(large));
      return publisher.publish("", queue, large);
    };
    const failures = await Promise.all(times(40, () => publish().catch((error) => error)));
    expect(failures.map(({ outcome }) => outcome)).toEqual(
      times(40, (n) => (n < 4 ? "unknown" : "not-sent")),
    );
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    await expect.poll(() => (collect(), bodies.filter((kept) => kept.deref()).length), PATIENTLY).toBe(0);
    expect(publisher.outstanding).toBe(4);
    proxy.cut();
  });

  test("works on across amqplib's recovery, and never resends", async () => {
    const [plain, proxy] = [await plainClient(), await openProxy()];
    const queue = await plain.queue();
    await using publisher = await ConfirmationPublisher.create(await recovering(proxy.url));
    for (let round = 1; round <= 3; round++) {
      proxy.swallow("to-client");
      const lost = failureOf(publisher.publish("", queue, body, { mandatory: true }));
      await expect.poll(() => plain.count(queue), PATIENTLY).toBe(2 * round - 1);
      proxy.cut();
      proxy.restore();
      expect((await lost).outcome).toBe("unknown");
      const returned = failureOf(publisher.publish("", "nowhere", body, { mandatory: true }));
      await publisher.publish("", queue, body, { mandatory: true });
      expect((await returned).outcome).toBe("unroutable");
    }
    expect(await plain.count(queue)).toBe(6);
  });

  test.each(["is closed", "gives up"])("fails fast once a recovering connection %s", async (ending) => {
    const proxy = await openProxy();
    const connection = await recovering(proxy.url, ending === "gives up" ? 2 : Infinity);
    const publisher = await ConfirmationPublisher.create(connection, { timeout: "1h" });
    proxy.refuse();
    proxy.cut();
    await new Promise((resolve) => connection.once("disconnect", resolve));
    const waiting = failureOf(publisher.publish("", "anywhere", body));
    if (ending === "is closed") await connection.close();
    expect(await waiting).toMatchObject({
      outcome: "not-sent",
      message: expect.stringContaining("for good"),
    });
  });

  test("cannot be created on a closed connection", async () => {
    const connection = await openConnection();
    await connection.close();
    await expect(ConfirmationPublisher.create(connection, { timeout: "1h" })).rejects.toThrow(
      "Connection closed",
    );
  });

  test("ends every publish at its deadline on a black hole, and holds no more than its limits", async () => {
    const [plain, proxy] = [await plainClient(), await openProxy()];
    const queue = await plain.queue();
    const limits = { maxOutstanding: 20, maxWaitingBytes: 100_000 };
    await using publisher = await ConfirmationPublisher.create(await openConnection(proxy.url), limits);
    proxy.stall();
    const publish = () => failureOf(publisher.publish("", queue, Buffer.alloc(1_000), { timeout: 200 }));
    const first = await Promise.all(times(2_000, publish));
    const second = await Promise.all(times(2_000, publish));
    expect(first.map(({ outcome }) => outcome)).toEqual(
      times(2_000, (n) => (n < 20 ? "unknown" : "not-sent")),
    );
    expect(first.filter(({ message }) => message.includes("no room")).length).toBeGreaterThan(1_880);
    expect(new Set(second.map(({ outcome }) => outcome))).toEqual(new Set(["not-sent"]));
    proxy.restore();
    await publisher.publish("", queue, body);
    expect(await plain.count(queue)).toBe(21);
  });

  test("drops a channel whose returns it cannot match", async () => {
    const connection = await openConnection();
    const created = vi.spyOn(connection, "createConfirmChannel");
    await using publisher = await ConfirmationPublisher.create(connection);
    const channel = await created.mock.results[0]!.value;
    const closed = once(channel, "close");
    channel.publish("", "nowhere", body, { mandatory: true });
    expect((await failureOf(publisher.publish("", "nowhere", body, { mandatory: true }))).outcome).toBe(
      "unknown",
    );
    await closed;
    await publisher.publish("", "nowhere", body);
  });

  test("lets the process exit once the user has closed the connection", async () => {
    const script = `
      import { connect } from "amqplib";
      import { ConfirmationPublisher } from "@ackord/rabbitmq";
      for (const options of [{}, { recovery: true }]) {
        const connection = await connect(process.env.BROKER_URL, options);
        const publisher = await ConfirmationPublisher.create(connection, { timeout: "1h" });
        console.log(await publisher.publish("amq.direct", "nowhere", Buffer.alloc(1), { context: "confirmed" }));
        await connection.close();
      }`;
    const flags = ["--conditions=ackord-source", "--import=tsx", "--input-type=module", "--eval", script];
    const options = { env: { ...process.env, BROKER_URL: rabbitUrl }, timeout: 25_000 };
    expect((await promisify(execFile)(process.execPath, flags, options)).stdout).toBe(
      "confirmed\nconfirmed\n",
    );
  });
});
