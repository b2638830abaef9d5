import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { inspect } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineEndpoint, defineMessage, PermanentError } from "@ackord/core";
import { HttpsProxyAgent } from "https-proxy-agent";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());

/** A company's proxy. Whatever host is asked for, it leads to `port`. */
async function startProxy(port: number, refusal?: string) {
  const tunnels = new Set<Duplex>();
  const firstLines: string[] = [];
  const server = createServer().on("connect", (_, socket: Duplex) => {
    socket.on("error", () => {});
    if (refusal) return void socket.end(`HTTP/1.1 ${refusal}\r\n\r\n`);
    const onward = connect(port, "127.0.0.1").on("error", () => socket.destroy());
    tunnels.add(socket.on("close", () => tunnels.delete(socket) && onward.destroy()));
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.once("data", (data) => firstLines.push(String(data).split(/[?\r]/)[0]!));
    socket.pipe(onward).pipe(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const proxyAgent = new HttpsProxyAgent(
    `http://me:s3cret@127.0.0.1:${(server.address() as AddressInfo).port}`,
  );
  return { proxyAgent, tunnels, firstLines };
}

describe("AMQP over WebSockets", () => {
  it("carries messages and the admin API through a proxy, reconnects, and leaves nothing open", async () => {
    await using namespace = await emulatedNamespace();
    const { proxyAgent, tunnels, firstLines } = await startProxy(namespace.emulator.port);
    const seen: number[] = [];
    const billing = defineEndpoint("billing").on(Placed, (n) => {
      if (seen.push(n) === 1) throw new PermanentError("no");
    });
    // Nothing listens on port 1, so only the proxy can reach the broker.
    const connectionString = namespace.connectionString.replace(`:${namespace.emulator.port}`, ":1");
    const bus = await namespace.bus({ endpoints: [billing] }, { connectionString, proxyAgent });

    await bus.publish(Placed, 1, { mandatory: true });
    await eventually(async () => expect(await bus.failed("billing").list()).toHaveLength(1));
    await namespace.holds("billing", 0);
    for (const tunnel of tunnels) tunnel.destroy();
    await bus.publish(Placed, 2);
    await eventually(() => expect(seen).toEqual([1, 2]));
    await bus.close();

    expect(firstLines).toContainEqual(expect.stringContaining("GET /$servicebus/websocket"));
    await eventually(() => expect(tunnels.size).toBe(0));
  });

  it.for([
    [{ webSockets: true }, ""],
    [{}, ";TransportType=AmqpWebSockets"],
  ] as const)("is chosen by %o or %j", async ([options, suffix]) => {
    // The admin port serves WebSockets, and no plain AMQP.
    await using namespace = await emulatedNamespace({ adminPort: 0, queues: ["billing"] });
    const connectionString = namespace.emulator.adminConnectionString + suffix;
    const bus = await namespace.bus({}, { connectionString, ...options });

    await bus.send("billing", Placed, 1);

    expect(await namespace.peek("billing")).toHaveLength(1);
  });

  it("says that the proxy refused, without its password", async () => {
    await using namespace = await emulatedNamespace();
    const { proxyAgent } = await startProxy(namespace.emulator.port, "407 Proxy Authentication Required");

    const error = await namespace
      .bus({ connectTimeout: "1s" }, { proxyAgent })
      .catch((thrown: Error) => thrown);

    expect(error).toMatchObject({ message: expect.stringContaining("407") });
    expect(inspect(error, { depth: 20, showHidden: true })).not.toMatch(/s3cret|bWU6czNjcmV0/);
  });

  it("is needed for a proxy", () => {
    const connectionString = "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=name;SharedAccessKey=key";
    const proxyAgent = new HttpsProxyAgent("http://127.0.0.1:1");

    expect(() => azureServiceBus({ connectionString, proxyAgent, webSockets: false })).toThrow(
      "needs webSockets",
    );
  });
});
