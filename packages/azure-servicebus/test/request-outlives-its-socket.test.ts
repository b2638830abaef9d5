import { once } from "node:events";
import { ServiceBusClient } from "@azure/service-bus";
import { expect, onTestFinished, test } from "vitest";
import { connectionOf, onSocket, putToken, takeOverReceiver } from "../src/sdk/internals.js";
import { emulatedNamespace } from "./namespace.js";

const guards = {
  "a bus's client": (client: ServiceBusClient) => onSocket(client, () => {}),
  "a user's client": (client: ServiceBusClient) => void takeOverReceiver(client.createReceiver("orders")),
};

test.for(Object.entries(guards))(
  "a request that is given up while %s connects again rejects, and throws nothing",
  async ([, guard]) => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const client = new ServiceBusClient(namespace.connectionString);
    guard(client);
    await putToken(client, "orders", new AbortController().signal);
    const connection = connectionOf(client);
    const link = Reflect.get(client, "_connectionContext").cbsSession._cbsSenderReceiverLink;
    const giveUp = new AbortController();
    const answer = link.sendRequest({ body: "" }, { abortSignal: giveUp.signal, timeoutInMs: 5_000 });

    // Keeps the SDK from tidying up, which it does only some time after a loss.
    connection.removeAllListeners("disconnected");
    const lost = once(connection, "disconnected");
    connection.socket!.destroy!(new Error("cut"));
    await lost;
    connection.on("disconnected", () => {});
    Reflect.get(connection, "connect").call(connection);
    onTestFinished(() => void connection.socket?.destroy?.(new Error("the test is over")));
    giveUp.abort();

    await expect(answer).rejects.toMatchObject({ name: "AbortError" });
  },
);
