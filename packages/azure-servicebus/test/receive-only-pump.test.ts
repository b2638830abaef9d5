import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { ConfigurationError, PermanentError } from "@ackord/core";
import { ServiceBusClient } from "@azure/service-bus";
import { describe, expect, it } from "vitest";
import { aborted, anyNamespace, emulatedNamespace, eventually, gate, range } from "./namespace.js";

const onMessage = () => {};

it("takes messages with one key from tracking.identify for one, and reports a key that is not a string", async () => {
  await using namespace = await anyNamespace();
  const queue = await namespace.queue("orders");
  const [seen, failures]: unknown[][] = [[], []];
  await namespace.pump(queue, {
    onMessage: ({ body }) => seen.push(body.key),
    tracking: { identify: ({ body }) => body.key },
    on: { trackingFailed: ({ error }) => failures.push(error.message) },
  });
  await namespace.send(
    queue,
    ["a", "a", 7, 7].map((key) => ({ body: { key } })),
  );

  await namespace.holds(queue, 0);
  expect(seen).toEqual(["a", 7, 7]);
  expect(failures).toEqual(Array(2).fill(expect.stringContaining("not a number")));
});

describe("starting", () => {
  it("reads a subscription, and gives the SDK's own message", async () => {
    await using namespace = await anyNamespace();
    const source = await namespace.subscription("sales", "audit");
    const seen: unknown[] = [];
    await namespace.pump(source, { onMessage: (message) => seen.push(message) });
    await namespace.send(source.topic, [{ body: { total: 3 }, subject: "sold" }]);

    await namespace.holds(source, 0);
    expect(seen).toMatchObject([{ body: { total: 3 }, subject: "sold", lockToken: expect.any(String) }]);
  });

  it("names a missing queue", async () => {
    await using namespace = await anyNamespace();
    const queue = namespace.name("nowhere");

    await expect(namespace.pump(queue, { onMessage })).rejects.toThrow(`the queue "${queue}" does not exist`);
  });

  it.for(["a wrong key", "a key that cannot listen"])(
    "fails at once with %s, though the client would retry",
    async (key) => {
      await using namespace = await emulatedNamespace({ queues: ["orders"] });
      const client = new ServiceBusClient(
        key === "a wrong key"
          ? namespace.connectionString.replace(/SharedAccessKey=[^;]*/, "SharedAccessKey=wrong")
          : namespace.emulator.connectionStringFor(["Send"]),
      );

      await expect(ReceiveOnlyPump.start(client, "orders", { onMessage })).rejects.toMatchObject({
        permanent: true,
        message: expect.stringContaining('access to the queue "orders" was refused'),
      });
      await client.close();
    },
  );

  it("fails at once when the client's EntityPath is another queue", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    const client = new ServiceBusClient(`${namespace.connectionString};EntityPath=other`);

    await expect(ReceiveOnlyPump.start(client, "orders", { onMessage })).rejects.toMatchObject({
      permanent: true,
      message: expect.stringContaining("EntityPath"),
    });
  });

  it("waits for a broker that is down", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    namespace.faults.refuseConnections();

    const pump = await namespace.pump("orders", {
      onMessage,
      on: { down: () => namespace.faults.acceptConnections() },
    });

    expect(pump.health().state).toBe("receiving");
  });

  it.for([
    [{ onMessage, concurency: 2 }, "concurency"],
    [{ onMessage, concurrency: 4, prefetch: 2 }, "prefetch"],
    [{ onMessage, maxLockRenewal: "soon" }, "maxLockRenewal"],
    [{}, "onMessage"],
  ] as const)("names a bad option: %j", async ([options, name]) => {
    await using namespace = await emulatedNamespace();
    const starting = namespace.pump("orders", options as never);

    await expect(starting).rejects.toThrow(ConfigurationError);
    await expect(starting).rejects.toThrow(name);
  });
});

describe("a failing handler", () => {
  it("is retried with no onError, unless the error is permanent", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 1);
    const attempts: number[] = [];
    await namespace.pump(queue, {
      onMessage(_, { attempt }) {
        attempts.push(attempt);
        throw attempt < 3 ? new Error("again") : new PermanentError("x".repeat(10_000));
      },
    });

    const [deadLetter] = await namespace.holds(queue, 1, "deadLetter");
    expect(attempts).toEqual([1, 2, 3]);
    expect(deadLetter?.deadLetterErrorDescription).toHaveLength(4096);
  });

  it("keeps its message when onError returns nonsense", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    await namespace.sendNumbers("orders", 1);
    const critical: string[] = [];
    const pump = await namespace.pump("orders", {
      on: { critical: ({ message }) => critical.push(message) },
      onMessage: () => Promise.reject(new Error("no")),
      onError: () => "ignore" as never,
    });

    await eventually(() => expect(critical[0]).toContain("onError must return"));
    await pump.stop();
    expect(await namespace.peek("orders")).toHaveLength(1);
  });
});

describe("stopping", () => {
  it("finishes running handlers, gives back the rest, and leaves the client usable", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"], linkLoss: { freesLocks: false } });
    await namespace.sendNumbers("orders", 5);
    const finish = gate();
    let received = 0;
    const pump = await namespace.pump("orders", {
      concurrency: 2,
      prefetch: 10,
      on: { received: () => received++ },
      onMessage: () => finish.opened,
    });
    await eventually(() => expect([received, pump.health().running]).toEqual([5, 2]));

    const stopping = pump.stop();
    finish.open();
    await stopping;

    const left = await namespace.receiver("orders").receiveMessages(3);
    expect(left.map(({ body }) => String(body))).toEqual(["2", "3", "4"]);
    expect(await namespace.peek("orders")).toHaveLength(3);
  });

  it("aborts a handler at the timeout, and keeps its message", async () => {
    await using namespace = await emulatedNamespace({ queues: ["orders"] });
    await namespace.sendNumbers("orders", 1);
    const pump = await namespace.pump("orders", {
      onMessage: (_, { signal }) => aborted(signal).then(() => signal.throwIfAborted()),
      onError: () => "dead-letter",
    });
    await eventually(() => expect(pump.health().running).toBe(1));

    await pump.stop({ timeout: 50 });

    expect(await namespace.peek("orders")).toHaveLength(1);
  });

  it("handles every message that receive-and-delete has taken", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders");
    await namespace.sendNumbers(queue, 1000);
    const handled: number[] = [];
    const busy = gate();
    const pump = await namespace.pump(queue, {
      receiveMode: "receive-and-delete",
      concurrency: 4,
      prefetch: 100,
      onMessage: ({ body }) => handled.push(body) === 150 && busy.open(),
    });

    await busy.opened;
    await pump.stop();

    const left = (await namespace.peek(queue)).map(({ body }) => Number(body));
    expect(left.length).toBeGreaterThan(0);
    expect([...handled, ...left]).toEqual(range(1000));
  });
});

describe("sessions", () => {
  const inSessions = (ids: string[], each: number) =>
    range(each).flatMap((body) => ids.map((sessionId) => ({ body, sessionId })));

  it.for([undefined, 20])(
    "run side by side, each in order through retries, with prefetch %s",
    async (prefetch) => {
      await using namespace = await anyNamespace();
      const queue = await namespace.queue("orders", { requiresSession: true });
      await namespace.send(queue, inSessions(["a", "b"], 4));
      const bothRunning = gate();
      const runs: Record<string, string[]> = {};

      await namespace.pump(queue, {
        sessions: true,
        concurrency: 2,
        prefetch,
        async onMessage({ sessionId, body }, { attempt }) {
          (runs[sessionId!] ??= []).push(`${body}.${attempt}`);
          if (runs.a && runs.b) bothRunning.open();
          await bothRunning.opened;
          if (body === 1) throw new Error("no");
        },
        onError: (_error, _message, { attempt }) => (attempt < 3 ? "retry" : "dead-letter"),
      });

      await namespace.holds(queue, 0);
      const expected = ["0.1", "1.1", "1.2", "1.3", "2.1", "3.1"];
      expect(runs).toEqual({ a: expected, b: expected });
      expect(await namespace.peek(queue, "deadLetter")).toHaveLength(2);
    },
  );

  it("are no longer asked for once it has stopped, though the client stays open", async () => {
    await using namespace = await anyNamespace();
    const queue = await namespace.queue("orders", { requiresSession: true });
    const pump = await namespace.pump(queue, { sessions: true, onMessage: () => expect.unreachable() });

    await pump.stop();
    await namespace.send(queue, inSessions(["a"], 1));

    const receiver = await namespace.client.acceptNextSession(queue);
    expect(await receiver.receiveMessages(1)).toMatchObject([{ deliveryCount: 0 }]);
  });

  it("must be asked for if, and only if, the entity requires them", async () => {
    await using namespace = await anyNamespace();
    const sessionful = await namespace.queue("sessionful", { requiresSession: true });
    const plain = await namespace.queue("plain");

    await expect(namespace.pump(plain, { sessions: true, onMessage() {} })).rejects.toThrow(
      "not created with sessions",
    );
    await expect(namespace.pump(sessionful, { onMessage() {} })).rejects.toThrow(/session/i);
  });
});
