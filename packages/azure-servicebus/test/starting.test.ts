import { once } from "node:events";
import { createServer, request } from "node:http";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { defineEndpoint, defineMessage } from "@ackord/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, range } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const billing = defineEndpoint("billing").on(Placed, () => {});

/** An admin connection string whose requests pass `judge`, which may give a status to answer with, or cut them. */
async function adminBehind(
  { emulator }: Awaited<ReturnType<typeof emulatedNamespace>>,
  judge: (request: IncomingMessage) => number | "cut" | undefined | Promise<undefined>,
) {
  const serve = async (incoming: IncomingMessage, answer: ServerResponse) => {
    const verdict = await judge(incoming);
    if (verdict === "cut") return void answer.destroy();
    if (verdict !== undefined) return void answer.writeHead(verdict).end();
    const { method, url: path, headers } = incoming;
    const relay = request({ host: "127.0.0.1", port: emulator.port, method, path, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(relay.on("error", () => answer.destroy()));
  };
  const server = createServer((incoming, answer) => void serve(incoming, answer));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { adminConnectionString: emulator.connectionString.replace(`:${emulator.port}`, `:${port}`) };
}

describe("a start", () => {
  it("creates only what is missing", async () => {
    await using namespace = await emulatedNamespace();
    const puts = () => namespace.emulator.stats.adminRequests.PUT;
    await namespace.bus({ endpoints: [billing] });
    expect(puts()).toBe(4);

    await namespace.bus({ endpoints: [billing] });
    expect(puts()).toBe(4);

    await namespace.admin.deleteTopic("ackord.orders.placed");
    await namespace.bus({ endpoints: [billing] });
    expect(puts()).toBe(6);
  });

  it("names a token that is too large to create with, and needs no PUT once the entities exist", async () => {
    await using namespace = await emulatedNamespace();
    const admin = await adminBehind(namespace, ({ method }) => (method === "PUT" ? 431 : undefined));
    await expect(namespace.bus({ endpoints: [billing] }, admin)).rejects.toThrow("the token is too large");
    await namespace.bus({ endpoints: [billing] });

    expect((await namespace.bus({ endpoints: [billing] }, admin)).health().ok).toBe(true);
  });

  it("ends though it needs more requests than the namespace allows at once", async () => {
    await using namespace = await emulatedNamespace();
    let calls = 0;
    const admin = await adminBehind(namespace, () => (++calls % 5 ? undefined : calls % 2 ? 503 : 429));
    const endpoints = ["a", "b", "c"].map((name) => defineEndpoint(name).on(Placed, () => {}));

    const bus = await namespace.bus({ endpoints, connectTimeout: "15s" }, admin);

    expect(bus.health().ok).toBe(true);
  });

  it("has many requests under way, and after a cut goes on from where it was", async () => {
    await using namespace = await emulatedNamespace();
    const wide = range(100).reduce(
      (endpoint, n) => endpoint.on(defineMessage(`type-${n}`, z.number()), () => {}),
      defineEndpoint("wide"),
    );
    const waiting: (() => void)[] = [];
    const asked: string[] = [];
    let puts = 0;
    const admin = await adminBehind(namespace, ({ method, url = "" }) => {
      if (method === "PUT") return ++puts === 180 ? "cut" : undefined;
      asked.push(url);
      if (!url.includes("Subscriptions") || waiting.length === 20) return undefined;
      // These are answered only once twenty are waiting.
      return new Promise<undefined>((resolve) => {
        if (waiting.push(() => resolve(undefined)) === 20) for (const go of waiting) go();
      });
    });

    await namespace.bus({ endpoints: [wide] }, admin);

    expect(puts).toBeGreaterThan(180);
    expect(asked.filter((url) => url.includes("type-0/Subscriptions"))).toHaveLength(1);
  });
});

describe("the limits of Microsoft's emulator", () => {
  it("let 20 endpoints run, with their parked messages read all at once", async () => {
    await using namespace = await emulatedNamespace({ profile: "microsoft-emulator" });
    const { emulator } = namespace;
    const seen: string[] = [];
    const names = range(20).map((n) => `endpoint-${n}`);
    const endpoints = names.map((name) => defineEndpoint(name).on(Placed, () => void seen.push(name)));
    const bus = await namespace.bus({ endpoints }, { adminConnectionString: emulator.adminConnectionString });

    await bus.publish(Placed, 1);
    await eventually(() => expect(seen).toHaveLength(20));
    await Promise.all(names.map((name) => bus.failed(name).list()));

    expect(emulator.stats.peakConnections).toBeLessThanOrEqual(3);
  });

  it("include an admin API on port 5300, which is found from the connection string alone", async ({
    skip,
  }) => {
    const started = await emulatedNamespace({ profile: "microsoft-emulator", port: 5672 }).catch(() => {});
    await using namespace = started ?? skip("port 5672 or 5300 is taken");
    const seen: number[] = [];
    const bus = await namespace.bus(
      { endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))] },
      { connectionString: namespace.connectionString.replace(":5672", "") },
    );

    await bus.publish(Placed, 1, { mandatory: true });

    await eventually(() => expect(seen).toEqual([1]));
  });
});
