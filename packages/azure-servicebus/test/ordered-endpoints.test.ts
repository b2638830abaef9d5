import { setImmediate } from "node:timers/promises";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, defineEndpoint, defineMessage, describeTopology, PermanentError } from "@ackord/core";
import type { EndpointOptions, MessageContext } from "@ackord/core";
import { startFaultProxy } from "@ackord/testkit";
import { describe, it, vi } from "vitest";
import { z } from "zod";
import { aborted, emulatedNamespace, eventually, gate, range } from "./namespace.js";

vi.setConfig({ maxConcurrency: 6 });

const entry = z.object({ account: z.string(), n: z.number() });
type Entry = z.infer<typeof entry>;
const keyed = { key: ({ account }: Entry) => account };
const Deposited = defineMessage("deposited", entry, { ...keyed, topic: "accounts" });
const Withdrawn = defineMessage("withdrawn", entry, { ...keyed, topic: "accounts" });

/** An ordered endpoint, and the numbers that it has finished for each account. */
function ledger(
  options: EndpointOptions = {},
  work: (entry: Entry, ctx: MessageContext) => unknown = () => {},
) {
  const seen: Record<string, number[]> = {};
  const apply = async (one: Entry, ctx: MessageContext) => {
    await work(one, ctx);
    (seen[one.account] ??= []).push(one.n);
  };
  const endpoint = defineEndpoint("ledger", { ordered: true, ...options })
    .on(Deposited, apply)
    .on(Withdrawn, apply);
  return { endpoints: [endpoint], seen };
}

const entries = (accounts: string[], each: number) =>
  range(each).flatMap((n) => accounts.map((account) => ({ account, n })));
const inOrder = (accounts: string[], each: number) =>
  Object.fromEntries(accounts.map((account) => [account, range(each)]));
const keys = (count: number) => range(count).map((n) => `key-${n}`);

describe.concurrent("an ordered endpoint's entities", () => {
  it("require sessions, and forward no message", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { endpoints } = ledger();
    const transport = azureServiceBus({ connectionString: namespace.connectionString });

    const { entities } = describeTopology({ transport, endpoints });

    const sessionful = entities
      .filter(({ properties }) => properties.requiresSession)
      .map(({ name }) => name);
    expect(sessionful).toEqual([
      "ledger",
      ...["accounts", "deposited", "withdrawn"].map((topic) => `ackord.${topic}/Subscriptions/ledger`),
    ]);
    expect(entities.filter(({ properties }) => properties.forwardTo)).toEqual([]);
  });

  it("serve a key with only Send and Listen, once they exist", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ reorder: { seed: 1 } });
    const { endpoints, seen } = ledger();
    await applyTopology({
      transport: azureServiceBus({ connectionString: namespace.connectionString }),
      endpoints,
    });
    const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);
    const bus = await namespace.bus({ endpoints, topology: "existing" }, { connectionString });

    await Promise.all(entries(keys(5), 40).map((one) => bus.publish(one.n % 2 ? Deposited : Withdrawn, one)));

    await eventually(() => expect(seen).toEqual(inOrder(keys(5), 40)));
  });

  it("are named when one has no sessions, or is missing", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["ledger"] });
    const { endpoints } = ledger();
    await expect(namespace.bus({ endpoints })).rejects.toThrow(
      /"ledger" cannot keep order.*subscriptionName/,
    );
    await namespace.admin.deleteQueue("ledger");
    await (await namespace.bus({ endpoints })).close();
    await namespace.admin.deleteSubscription("ackord.accounts", "ledger");

    await expect(namespace.bus({ endpoints, topology: "existing" })).rejects.toThrow(
      'the subscription "ledger" of the topic "ackord.accounts" does not exist',
    );
  });

  it("are counted with what waits in the subscriptions", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    await (await namespace.bus({ endpoints: ledger().endpoints })).close();
    const bus = await namespace.bus();

    await bus.publish(Deposited, { account: "a", n: 0 });
    await bus.send("ledger", Deposited, { account: "a", n: 1 });

    expect(await bus.status(["ledger"])).toMatchObject([{ waiting: 2 }]);
  });

  it("take only the types of a topic that it handles, as a mandatory publish finds", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const bus = await namespace.bus({ endpoints: ledger().endpoints });
    const Closed = defineMessage("closed", entry, { ...keyed, topic: "accounts" });
    const one = { account: "a", n: 0 };

    await bus.publish(Withdrawn, one, { mandatory: true });

    await expect(bus.publish(Closed, one, { mandatory: true })).rejects.toMatchObject({
      outcome: "unroutable",
    });
  });
});

describe.concurrent("sessions", () => {
  it("are let go when idle, so that far more keys flow than may have a receiver", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ limits: { receiversPerEntity: 30 } });
    const { endpoints, seen } = ledger();
    const downs: unknown[] = [];
    const bus = await namespace.bus({ endpoints, on: { down: (event) => downs.push(event) } });

    await Promise.all(entries(keys(400), 1).map((one) => bus.send("ledger", Deposited, one)));

    await eventually(() => expect(seen).toEqual(inOrder(keys(400), 1)));
    await eventually(async () => (await namespace.client.acceptSession("ledger", "key-399")).close());
    expect(downs).toEqual([]);
  });

  it.for([undefined, 2])(
    "take turns when every handler is busy, with prefetch %s",
    async (prefetch, { expect }) => {
      await using namespace = await emulatedNamespace();
      // Each busy key feeds itself, and stays ahead, until the quiet ones have run.
      const { endpoints, seen } = ledger({ concurrency: 2, prefetch }, async ({ account, n }, ctx) => {
        if (account.startsWith("quiet") || (seen["quiet-1"] && seen["quiet-2"])) return;
        ctx.send("ledger", Deposited, { account, n: n + 3 });
      });
      const bus = await namespace.bus({ endpoints });
      await Promise.all(entries(keys(10), 3).map((one) => bus.send("ledger", Deposited, one)));

      await bus.send("ledger", Deposited, { account: "quiet-1", n: 0 });
      await bus.publish(Deposited, { account: "quiet-2", n: 0 });

      await eventually(() => expect(seen).toMatchObject({ "quiet-1": [0], "quiet-2": [0] }));
      for (const numbers of Object.values(seen)) expect(numbers).toEqual(range(numbers.length));
    },
  );

  it("are sought while a quick key never runs dry", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const fed = gate();
    const { endpoints, seen } = ledger({ concurrency: 1 }, async ({ account, n }) => {
      if (account === "quiet" || seen.quiet) return;
      await fed.opened;
      // This one waits for the next, which does not come if the session is already leaving.
      await bus.send("ledger", Deposited, { account, n: n + 1 });
      await vi.waitUntil(() => bus.inFlight().length > 1, { interval: 1, timeout: 1_000 }).catch(() => {});
    });
    const bus = await namespace.bus({ endpoints });
    await bus.send("ledger", Deposited, { account: "busy", n: 0 });
    await bus.send("ledger", Deposited, { account: "quiet", n: 0 });

    fed.open();

    await eventually(() => expect(seen.quiet).toEqual([0]));
  });

  it("are left for other processes by one whose handlers are all taken", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const finish = gate();
    const slow = ledger({ concurrency: 1 }, () => finish.opened);
    const first = await namespace.bus({ endpoints: slow.endpoints });
    await Promise.all(entries(["a", "b"], 3).map((one) => first.send("ledger", Deposited, one)));
    await eventually(() => expect(first.inFlight()).not.toEqual([]));
    const quick = ledger();

    await namespace.bus({ endpoints: quick.endpoints });

    await eventually(() => expect(quick.seen).toEqual(inOrder(["b"], 3)));
    finish.open();
    await eventually(() => expect([...(slow.seen.a ?? []), ...(quick.seen.a ?? [])]).toEqual(range(3)));
  });

  it("hold a key through a retry that outlasts the lock, while other keys go on", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const order: string[] = [];
    const { endpoints } = ledger({ concurrency: 1, retry: { immediate: 0, delayed: ["3s"] } }, (one, ctx) => {
      order.push(`${one.account}${one.n} try ${ctx.attempt}${ctx.redelivered ? " again" : ""}`);
      if (order.length === 1) throw new Error("no");
    });
    const bus = await namespace.bus({ endpoints }, { lockDuration: "2s", maxLockRenewal: 0 });
    await Promise.all(entries(["a"], 2).map((one) => bus.send("ledger", Deposited, one)));
    await eventually(() => expect(order).toHaveLength(1));

    await bus.publish(Deposited, { account: "a", n: 9 });
    await eventually(() => expect(bus.inFlight()).toHaveLength(3));
    await bus.send("ledger", Deposited, { account: "b", n: 0 });

    await eventually(() =>
      expect(order).toEqual(["a0 try 1", "b0 try 1", "a0 try 2", "a1 try 1", "a9 try 1"]),
    );
  });

  it("are freed by a graceful close, with what never ran uncounted", async ({ expect }) => {
    await using namespace = await emulatedNamespace({
      profile: "premium",
      linkLoss: { freesSessions: false },
    });
    const finish = gate();
    const { endpoints, seen } = ledger({ prefetch: 50 }, () => finish.opened);
    const bus = await namespace.bus({ endpoints }, { lockDuration: "5m" });
    await Promise.all(entries(["a"], 10).map((one) => bus.send("ledger", Deposited, one)));
    await eventually(() => expect(bus.inFlight()).toHaveLength(10));

    const closed = bus.close();
    finish.open();
    await closed;

    expect((await namespace.peek("ledger")).map(({ deliveryCount }) => deliveryCount)).toEqual(
      Array(9).fill(0),
    );
    await namespace.bus({ endpoints });
    await eventually(() => expect(seen).toEqual(inOrder(["a"], 10)));
  });

  it.for([
    ["expireLocks", []],
    ["dropConnections", []],
    ["detachLinks", ["ledger"]],
  ] as const)("keep their order, and run nothing twice, through %s", async ([fault, args], { expect }) => {
    await using namespace = await emulatedNamespace();
    const { endpoints, seen } = ledger({}, async ({ account, n }, { leaseLost }) => {
      if (account !== "key-0" || n !== 5) return;
      namespace.faults[fault](...(args as [string]));
      await aborted(leaseLost);
    });
    const bus = await namespace.bus({ endpoints });

    await Promise.all(entries(keys(5), 20).map((one) => bus.send("ledger", Deposited, one)));

    await namespace.holds("ledger", 0);
    expect(seen).toEqual(inOrder(keys(5), 20));
  });

  it("keep their order when receives and settlements are throttled", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { endpoints, seen } = ledger({}, ({ n }) => {
      if (n === 3) namespace.faults.throttleNextSettlements(2);
      if (n === 1) namespace.faults.throttleNextReceives();
    });
    const bus = await namespace.bus({ endpoints });

    await Promise.all(entries(keys(3), 20).map((one) => bus.send("ledger", Deposited, one)));

    await namespace.holds("ledger", 0);
    expect(seen).toEqual(inOrder(keys(3), 20));
  });

  it("park the message that ends its processes, and run the one that was only fetched with it", async ({
    expect,
  }) => {
    await using namespace = await emulatedNamespace({ linkLoss: { raisesDeliveryCount: true } });
    const never = gate();
    let runs = 0;
    const { endpoints, seen } = ledger(
      { maxDeliveries: 2, ordered: { afterFailure: "continue" } },
      ({ n }) => n === 0 && ++runs && never.opened,
    );
    await (await namespace.bus({ endpoints })).close();
    const operator = await namespace.bus();
    await Promise.all(entries(["a"], 2).map((one) => operator.send("ledger", Deposited, one)));

    for (let life = 1; !seen.a; life++) {
      expect(life).toBeLessThan(6);
      const bus = await namespace.bus({ endpoints });
      await eventually(() => expect(seen.a ?? (runs === life && bus.inFlight().length === 2)).toBeTruthy());
      if (seen.a) break;
      namespace.faults.dropConnections();
      await bus.close({ timeout: 0 });
    }

    expect(seen).toEqual({ a: [1] });
    expect(await operator.failed("ledger").list()).toMatchObject([
      { error: { name: "TooManyDeliveriesError" } },
    ]);
  });

  it("are all read under receive-and-delete, up to a close", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { endpoints, seen } = ledger();
    const first = await namespace.bus({ endpoints }, { receiveMode: "receive-and-delete" });
    await Promise.all(entries(keys(20), 30).map((one) => first.send("ledger", Deposited, one)));

    await first.close();
    await namespace.bus({ endpoints }, { receiveMode: "receive-and-delete" });

    await eventually(() => expect(seen).toEqual(inOrder(keys(20), 30)));
  });

  it.for(["close", "pause"])(
    "lose no deleted message that is on its way when one leaves just before a %s",
    async (ending, { expect }) => {
      await using namespace = await emulatedNamespace();
      const { port } = namespace.emulator;
      await using network = await startFaultProxy({ host: "127.0.0.1", port });
      const connectionString = namespace.connectionString.replace(`:${port}`, `:${network.port}`);
      const sender = await namespace.bus();
      const { endpoints, seen } = ledger({}, async ({ account, n }) => {
        if (n > 0) return;
        network.stall("to-client");
        await sender.send("ledger", Deposited, { account, n: 1 });
        await namespace.holds("ledger", 0);
      });
      const bus = await namespace.bus({ endpoints }, { connectionString, receiveMode: "receive-and-delete" });
      const handled = new Promise((resolve) => bus.on("handled", resolve));
      await sender.send("ledger", Deposited, { account: "a", n: 0 });
      await handled;
      await setImmediate();

      if (ending === "close") void bus.close();
      else bus.endpoint("ledger").pause();
      await setImmediate();
      network.restore();

      await bus.close();
      expect(seen).toEqual(inOrder(["a"], 2));
    },
  );
});

describe.concurrent("other clients", () => {
  it("see the key as the session id, on a plain queue too", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["plain"] });
    const bus = await namespace.bus();

    await Promise.all(entries(["a", "é b"], 1).map((one) => bus.send("plain", Deposited, one)));

    expect((await namespace.peek("plain")).map(({ sessionId }) => sessionId)).toEqual(["a", "é b"]);
  });

  it("have their session id taken as the key, also after a replay", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const runs: string[] = [];
    const { endpoints } = ledger({ ordered: { afterFailure: "continue" } }, ({ n }, { key }) => {
      if (runs.push(`${key} ${n}`) === 1) throw new PermanentError("no");
    });
    const bus = await namespace.bus({ endpoints });
    const foreign = range(3).map((n) => ({
      body: { account: "a", n },
      subject: "deposited",
      sessionId: "s",
    }));

    await namespace.send("ackord.accounts", foreign);
    await eventually(() => expect(runs).toHaveLength(3));
    await bus.failed("ledger").replay({ all: true });

    await eventually(() => expect(runs).toEqual(["s 0", "s 1", "s 2", "s 0"]));
  });

  it("have a publish with no session id parked, from where it can be replayed", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { endpoints, seen } = ledger();
    const bus = await namespace.bus({ endpoints });
    const Keyless = defineMessage("deposited", entry);

    await Promise.all(range(2).map((n) => bus.publish(Keyless, { account: "a", n })));
    await namespace.holds("ledger.error", 2);

    expect(await bus.failed("ledger").replay({ all: true })).toBe(2);
    await eventually(() => expect(seen).toEqual(inOrder(["a"], 2)));
    await expect(bus.send("ledger", Keyless, { account: "a", n: 2 })).rejects.toMatchObject({
      outcome: "rejected",
      message: expect.stringContaining("SessionId"),
    });
  });
});
