import { once } from "node:events";
import { systemClock } from "@ackord/core/adapter";
import { ServiceBusClient } from "@azure/service-bus";
import { expect, onTestFinished, test } from "vitest";
import { toSettings } from "../src/options.js";
import { Connection } from "../src/sdk/connection.js";
import { connectionOf, putToken, takeOverReceiver } from "../src/sdk/internals.js";
import { emulatedNamespace } from "./namespace.js";

const own = (options: object) =>
  new Connection(toSettings(options), { clock: systemClock, timeout: 5_000 }, "send").client;

const clients = {
  "a bus's client": ({ connectionString }) => own({ connectionString }),
  "a bus's client on WebSockets": ({ emulator }) =>
    own({ connectionString: emulator.adminConnectionString, webSockets: true }),
  "a user's client"({ connectionString }) {
    const client = new ServiceBusClient(connectionString);
    takeOverReceiver(client.createReceiver("orders"));
    return client;
  },
};

test.for(Object.entries(clients))(
  "a request that is given up while %s connects again rejects, and throws nothing",
  async ([, clientOf]) => {
    await using namespace = await emulatedNamespace({ adminPort: 0, queues: ["orders"] });
    const client = clientOf(namespace);
    await putToken(client, "orders", new AbortController().signal);
    const connection = connectionOf(client);
    const link = Reflect.get(client, "_connectionContext").cbsSession._cbsSenderReceiverLink;
    const giveUp = new AbortController();
    const answer = link.sendRequest({ body: "" }, { abortSignal: giveUp.signal, timeoutInMs: 5_000 });

    // Keeps the SDK from tidying up, which it does only some time after a loss.
    connection.removeAllListeners("disconnected");
    const lost = once(connection, "disconnected");
    connection.socket!.end!();
    await lost;
    connection.on("disconnected", () => {});
    Reflect.get(connection, "connect").call(connection);
    onTestFinished(() => void connection.socket?.destroy?.(new Error("the test is over")));
    giveUp.abort();

    await expect(answer).rejects.toMatchObject({ name: "AbortError" });
  },
);
