import { once } from "node:events";
import { ServiceBusClient } from "@azure/service-bus";
import { expect, onTestFinished, test } from "vitest";
import { connectionOf, onSocket, putToken } from "../src/sdk/internals.js";
import { emulatedNamespace } from "./namespace.js";

test("a connection that the SDK has replaced while it was open says so, and stops its idle timer", async () => {
  await using namespace = await emulatedNamespace({ queues: ["orders"] });
  const client = new ServiceBusClient(namespace.connectionString);
  onSocket(client, (socket) => onTestFinished(() => void socket.end()));
  await putToken(client, "orders", new AbortController().signal);
  const replaced = connectionOf(client);
  expect(Reflect.get(replaced, "heartbeat_in")).toBeDefined();
  const lost = once(replaced, "disconnected");

  // As the SDK does some time after a loss, by when a call may have connected the old one again.
  const context = Reflect.get(client, "_connectionContext");
  context.connection.removeAllListeners();
  context.refreshConnection();
  await putToken(client, "orders", new AbortController().signal);

  expect((await lost)[0].error.message).toBe("the connection was replaced");
  expect(Reflect.get(replaced, "heartbeat_in")).toBeUndefined();
  await client.close();
});
