import { ConfirmationPublisher } from "@ackord/rabbitmq";
import type { Options } from "amqplib";
import { expect, onTestFinished, test, vi } from "vitest";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { wireOf } from "../src/connection/amqplib-internals.js";
import { numbered, openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, openProxy, plainClient } from "./plain-amqp.js";

/** Wraps amqplib's `publish`, as a tracer does, and changes the first message that it sees. */
function instrument(channel: object) {
  const prototype = Object.getPrototypeOf(channel);
  const { publish } = prototype;
  const seen: Options.Publish[] = [];
  const wrapper = vi.spyOn(prototype, "publish").mockImplementation(function (this: unknown, ...args) {
    const options = args[3] as Options.Publish;
    if (seen.push(options) === 1) {
      Object.assign(options.headers, { traceparent: "first", tenant: "changed" });
      options.appId = "tracer";
    }
    return publish.apply(this, args);
  });
  onTestFinished(() => wrapper.mockRestore());
  return seen;
}

describeOnRabbit("instrumentation that changes one message", () => {
  test("changes neither its resend nor the next", async () => {
    const [plain, proxy, type] = [await plainClient(), await openProxy(), numbered()];
    const [queue, bus] = [await plain.queue(), await openBus({}, { url: proxy.url })];
    const seen = instrument(plain.channel);
    const headers = { tenant: "acme" };
    proxy.swallow("to-client");
    const resent = bus.send(queue, type, { n: 1 }, { headers });
    expect((await plain.take(queue)).properties).toMatchObject({
      appId: "tracer",
      headers: { traceparent: "first" },
    });
    proxy.restore();
    await resent;
    await bus.send(queue, type, { n: 2 }, { headers });
    for (const { properties } of [await plain.take(queue), await plain.take(queue)]) {
      const { appId, headers: got } = properties;
      expect([appId, got!["traceparent"], got!["tenant"]]).toEqual([undefined, undefined, "acme"]);
    }
    expect(seen[0]!.headers.tenant, "what it kept is left alone").toBe("changed");
  });

  test("changes neither the caller's options nor the next message of a ConfirmationPublisher", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    await using publisher = await ConfirmationPublisher.create(plain.connection);
    instrument(plain.channel);
    const options = { headers: { tenant: "acme" } };
    for (const body of ["1", "2"]) await publisher.publish("", queue, Buffer.from(body), options);
    await plain.take(queue);
    expect([options, (await plain.take(queue)).properties.headers]).toEqual([
      { headers: { tenant: "acme" } },
      { tenant: "acme" },
    ]);
  });
});

describeOnRabbit("amqplib's private parts", () => {
  test("are as they were once the last ConfirmationPublisher has closed", async () => {
    const { connection } = await plainClient();
    const wire = wireOf(connection);
    const state = () => [
      Object.hasOwn(wire.stream, "write"),
      ...["close", "blocked"].map((name) => wire.listenerCount(name)),
    ];
    const before = state();
    const [one, other] = [
      await ConfirmationPublisher.create(connection),
      await ConfirmationPublisher.create(connection),
    ];
    await one.close();
    expect(state()[0]).toBe(true);
    await other.close();
    await expect.poll(state, PATIENTLY).toEqual(before);
  });

  test("let a ConfirmationPublisher turn off Nagle's algorithm", async () => {
    const { connection } = await plainClient();
    const setNoDelay = vi.spyOn(wireOf(connection).stream, "setNoDelay");
    await (await ConfirmationPublisher.create(connection)).close();
    expect(setNoDelay).toHaveBeenCalledWith(true);
  });

  test("are named if one that is needed has gone", async () => {
    const { connection } = await plainClient();
    Reflect.deleteProperty(wireOf(connection), "blocked");
    expect((await failureOf(ConfirmationPublisher.create(connection))).message).toMatch(
      /amqplib is not supported.*no blocked/,
    );
  });

  test("are left alone if amqplib writes a message differently", async () => {
    const plain = await plainClient();
    const queue = await plain.queue();
    const wire = Object.getPrototypeOf(wireOf(plain.connection));
    const { sendMessage } = wire;
    const changed = vi.spyOn(wire, "sendMessage").mockImplementation(function (this: unknown, ...args) {
      return sendMessage.apply(this, args.with(4, { ...(args[4] as object), appId: "newer" }));
    });
    onTestFinished(() => changed.mockRestore());
    await using publisher = await ConfirmationPublisher.create(plain.connection);
    await publisher.publish("", queue, Buffer.from("x"));
    expect((await plain.take(queue)).properties.appId).toBe("newer");
  });
});
