import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startFaultProxy } from "../src/fault-proxy.js";

function record(socket: Socket) {
  const seen = { socket, text: "", closed: new Promise((resolve) => socket.once("close", resolve)) };
  socket.on("data", (chunk) => (seen.text += chunk.toString())).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  return seen;
}

async function setUp() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const proxy = await startFaultProxy({ host: "127.0.0.1", port: (server.address() as AddressInfo).port });
  onTestFinished(() => proxy.close());
  const dial = () => record(connect(proxy.port, proxy.host));
  const pair = async () => {
    const client = dial();
    const [accepted] = await once(server, "connection");
    return { client, broker: record(accepted) };
  };
  return { server, proxy, dial, pair };
}

test("passes bytes both ways, and the last ones before an end", async () => {
  const { proxy, pair } = await setUp();
  const { client, broker } = await pair();
  client.socket.write("ping");
  await expect.poll(() => broker.text).toBe("ping");
  broker.socket.end("pong");
  await client.closed;
  expect(client.text).toBe("pong");
  await expect.poll(() => proxy.connections).toBe(0);
});

test("cut drops open connections and accepts new ones", async () => {
  const { proxy, pair } = await setUp();
  const first = await pair();
  proxy.cut();
  await Promise.all([first.client.closed, first.broker.closed]);
  const second = await pair();
  second.client.socket.write("again");
  await expect.poll(() => second.broker.text).toBe("again");
});

test("stall holds one direction back, and restore loses nothing", async () => {
  const { proxy, pair } = await setUp();
  const { client, broker } = await pair();
  proxy.stall("to-broker");
  client.socket.write("held");
  broker.socket.write("free");
  await expect.poll(() => client.text).toBe("free");
  expect(broker.text).toBe("");
  proxy.restore();
  await expect.poll(() => broker.text).toBe("held");
});

test("a stall backs up into the sender instead of the proxy", async () => {
  const { proxy, pair } = await setUp();
  const { client, broker } = await pair();
  proxy.stall("to-broker");
  const size = 64 * 2 ** 20;
  client.socket.write(Buffer.alloc(size, "x"));
  for (let trip = 1; trip <= 20; trip++) {
    broker.socket.write(".");
    await once(client.socket, "data");
  }
  expect(client.socket.writableLength).toBeGreaterThan(0);
  proxy.restore();
  await expect.poll(() => broker.text.length, { timeout: 20_000 }).toBe(size);
});

test("swallow drops one direction, and restore cuts only the connections that lost bytes", async () => {
  const { proxy, pair } = await setUp();
  const damaged = await pair();
  const whole = await pair();
  proxy.swallow("to-client");
  damaged.broker.socket.write("lost");
  damaged.client.socket.write("kept");
  await expect.poll(() => [proxy.swallowed, damaged.broker.text]).toEqual([4, "kept"]);
  proxy.restore();
  await damaged.client.closed;
  expect(damaged.client.text).toBe("");
  whole.broker.socket.write("fine");
  await expect.poll(() => whole.client.text).toBe("fine");
});

test("refuse drops new connections until restore, and leaves open ones", async () => {
  const { proxy, dial, pair } = await setUp();
  const open = await pair();
  proxy.refuse();
  await dial().closed;
  open.client.socket.write("still here");
  await expect.poll(() => open.broker.text).toBe("still here");
  proxy.restore();
  await pair();
  expect(proxy.connections).toBe(2);
});

test("a target that is down drops the client", async () => {
  const { server, proxy, dial } = await setUp();
  await once(server.close(), "close");
  await dial().closed;
  await expect.poll(() => proxy.connections).toBe(0);
});

test("disposing ends stalled connections and frees the port", async () => {
  const { proxy, pair } = await setUp();
  const { client } = await pair();
  proxy.stall();
  await proxy[Symbol.asyncDispose]();
  await client.closed;
  await expect(once(connect(proxy.port, proxy.host), "connect")).rejects.toThrow("ECONNREFUSED");
});
