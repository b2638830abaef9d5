import { once } from "node:events";
import { createRequire } from "node:module";
import { connect, createServer } from "node:net";
import type { AddressInfo, Socket } from "node:net";
import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { ServiceBusClient } from "@azure/service-bus";
import type { ServiceBusReceiver } from "@azure/service-bus";
import { describe, expect, it, onTestFinished } from "vitest";
import { aborted, emulatedNamespace, eventually, range } from "./namespace.js";

type Wrap = (receiver: ServiceBusReceiver) => ServiceBusReceiver;

const bound = <Target extends object>(target: Target) =>
  new Proxy(target, {
    get(_, name) {
      const value: unknown = Reflect.get(target, name);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });

/** A client whose receivers go through `wrap`, as a spy or a tracing layer would make it. */
function wrapping(client: ServiceBusClient, wrap: Wrap) {
  return { createReceiver: (...args: [string]) => wrap(client.createReceiver(...args)) } as ServiceBusClient;
}

const withOwnHandlers: Wrap = (receiver) => {
  const subscribe = receiver.subscribe.bind(receiver);
  receiver.subscribe = (handlers, options) =>
    subscribe(
      {
        processMessage: (message) => handlers.processMessage(message),
        processError: (args) => handlers.processError(args),
      },
      options,
    );
  return receiver;
};

describe("a pump on the user's own client", () => {
  const required = createRequire(import.meta.url)(
    "@azure/service-bus",
  ) as typeof import("@azure/service-bus");

  it.for<[string, (client: ServiceBusClient) => ServiceBusClient, typeof ServiceBusClient]>([
    ["comes from require()", (client) => client, required.ServiceBusClient],
    ["is behind proxies", (client) => bound(wrapping(client, bound)), ServiceBusClient],
    ["wraps the handlers of subscribe", (client) => wrapping(client, withOwnHandlers), ServiceBusClient],
  ])("survives a lost lock when the client %s", async ([, change, Client]) => {
    await using namespace = await emulatedNamespace({ queues: [{ name: "orders", lockDuration: "3s" }] });
    const client = new Client(namespace.connectionString);
    await namespace.sendNumbers("orders", 2);
    const runs: number[] = [];
    const pump = await ReceiveOnlyPump.start(change(client), "orders", {
      connectTimeout: "5s",
      async onMessage({ body }, { leaseLost }) {
        runs.push(body);
        if (body === 1) throw new Error("no");
        namespace.faults.expireLocks();
        await aborted(leaseLost);
      },
      onError: () => "dead-letter",
    });

    await namespace.holds("orders", 0);
    await pump.stop();
    await client.close();

    expect(runs).toEqual([0, 1]);
    expect(await namespace.peek("orders", "deadLetter")).toHaveLength(1);
  });

  const publicOnly: Wrap = (receiver) =>
    ({
      entityPath: receiver.entityPath,
      subscribe: receiver.subscribe.bind(receiver),
      close: receiver.close.bind(receiver),
    }) as ServiceBusReceiver;

  /** Stands for a later rhea, in which a part that the adapter uses has another name. */
  const withAnotherRhea: Wrap = (receiver) => {
    const { connection } = Reflect.get(receiver, "_context");
    const createReceiver = connection.createReceiver.bind(connection);
    connection.createReceiver = async (options: unknown) => {
      const wrapper = await createReceiver(options);
      wrapper._link.add_credit = undefined;
      return wrapper;
    };
    return receiver;
  };

  it.for<[string, Wrap]>([
    ["hides the SDK's receiver", publicOnly],
    ["is built another way", withAnotherRhea],
  ])("fails at once, and takes no message, when the client %s", async ([, wrap]) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    await namespace.sendNumbers("orders", 5);
    let runs = 0;

    const starting = ReceiveOnlyPump.start(wrapping(namespace.client, wrap), "orders", {
      receiveMode: "receive-and-delete",
      connectTimeout: "5s",
      onMessage: () => runs++,
    });

    const error: unknown = await starting.catch((thrown: unknown) => thrown);
    expect([runs, (await namespace.peek("orders")).length]).toEqual([0, 5]);
    expect(error).toMatchObject({ permanent: true, message: expect.stringContaining("private parts") });
  });

  it("is down with the cause, and runs nothing, when a delivery could not be settled", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const withoutDeliveryIds: Wrap = (receiver) => {
      const subscribe = receiver.subscribe.bind(receiver);
      receiver.subscribe = (handlers, options) =>
        subscribe(
          { ...handlers, processMessage: (message) => handlers.processMessage({ ...message, delivery: {} }) },
          options,
        );
      return receiver;
    };
    let runs = 0;
    const pump = await ReceiveOnlyPump.start(wrapping(namespace.client, withoutDeliveryIds), "orders", {
      onMessage: () => runs++,
    });

    await namespace.sendNumbers("orders", 1);

    await eventually(() =>
      expect(pump.health()).toMatchObject({ ok: false, reason: expect.stringContaining("delivery.id") }),
    );
    await pump.stop();
    expect([runs, (await namespace.peek("orders")).length]).toEqual([0, 1]);
  });

  it("connects, though the socket of an attempt that was given up is answered during the next", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const { port } = namespace.emulator;
    const sockets: Socket[] = [];
    const relay = (socket: Socket) =>
      socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
    const late = createServer((socket) => {
      const count = sockets.push(socket.on("error", () => {}));
      if (count === 2) relay(sockets[0]!);
      if (count >= 2) relay(socket);
    });
    await once(late.listen(0, "127.0.0.1"), "listening");
    const client = new ServiceBusClient(
      namespace.connectionString.replace(`:${port}`, `:${(late.address() as AddressInfo).port}`),
    );
    onTestFinished(() => void late.close());
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));

    const options = { operationTimeout: "1s", connectTimeout: "15s", onMessage() {} };
    const pump = await ReceiveOnlyPump.start(client, "orders", options);

    expect(pump.health().state).toBe("receiving");
    await pump.stop();
  });

  it("shares the client with many others, with no warning", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const warnings: Error[] = [];
    const warn = (warning: Error) => warnings.push(warning);
    process.on("warning", warn);
    onTestFinished(() => void process.off("warning", warn));

    await Promise.all(range(20).map(() => namespace.pump("orders", { onMessage() {} })));
    await namespace.sendNumbers("orders", 20);

    await namespace.holds("orders", 0);
    expect(warnings).toEqual([]);
  });

  it("is down, and takes no more, once the client has been closed under it", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const client = new ServiceBusClient(namespace.connectionString);
    let runs = 0;
    const pump = await ReceiveOnlyPump.start(client, "orders", { onMessage: () => runs++ });

    await client.close();
    await namespace.sendNumbers("orders", 1);

    await eventually(() =>
      expect(pump.health()).toMatchObject({
        ok: false,
        reason: expect.stringMatching(/Cannot receive from.*closed/),
      }),
    );
    await pump.stop();
    expect(runs).toBe(0);
  });
});
