import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, defineEndpoint, defineRequest, describeTopology } from "@ackord/core";
import { describe, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, gate, range } from "./namespace.js";

const Double = defineRequest("double", z.number(), z.number());
const maths = defineEndpoint("maths").answer(Double, (n) => 2 * n);

describe.concurrent("the reply queue", () => {
  it("is made by the first request, and gives each caller its own replies", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const callers = [await namespace.bus({ endpoints: [maths] }), await namespace.bus()];
    expect(await namespace.admin.queueExists("ackord-replies")).toBe(false);

    const replies = await Promise.all(range(600).map((n) => callers[n % 2]!.request("maths", Double, n)));

    expect(replies).toEqual(range(600).map((n) => 2 * n));
    expect(await namespace.admin.getQueue("ackord-replies")).toMatchObject({
      requiresSession: true,
      defaultMessageTimeToLive: "PT10M",
      deadLetteringOnMessageExpiration: false,
    });
    await namespace.holds("ackord-replies", 0);
  });

  it.for(["existing", "create"] as const)(
    "needs no Manage right once applyTopology has made it, with topology %s",
    async (topology, { expect }) => {
      await using namespace = await emulatedNamespace({ queues: ["maths"] });
      const replyQueue = "shop/replies";
      const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);
      const caller = await namespace.bus({ topology }, { connectionString, replyQueue });
      await expect(caller.request("maths", Double, 1)).rejects.toMatchObject({
        outcome: "not-sent",
        message: expect.stringContaining(replyQueue),
      });
      const transport = azureServiceBus({ connectionString: namespace.connectionString, replyQueue });

      expect(describeTopology({ transport, endpoints: [maths] }).entities).toContainEqual(
        expect.objectContaining({ kind: "queue", name: replyQueue }),
      );
      await applyTopology({ transport, endpoints: [maths] });
      await namespace.bus({ topology: "existing", endpoints: [maths] }, { connectionString });

      expect(await caller.request("maths", Double, 2)).toBe(4);
    },
  );

  it("is made again after it was deleted", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const bus = await namespace.bus({ endpoints: [maths] });
    await bus.request("maths", Double, 1);

    await namespace.admin.deleteQueue("ackord-replies");

    await eventually(async () => expect(await namespace.admin.queueExists("ackord-replies")).toBe(true));
    expect(await bus.request("maths", Double, 2)).toBe(4);
  });

  it.for([true, false])(
    "keeps a reply for a caller that is reconnecting (a lost connection frees its session: %s)",
    async (freesSessions, { expect }) => {
      await using namespace = await emulatedNamespace({
        linkLoss: { freesSessions },
        queues: [{ name: "ackord-replies", requiresSession: true, lockDuration: "2s" }],
      });
      const cutting = defineEndpoint("maths").answer(Double, (n) => {
        namespace.faults.dropConnections();
        return 2 * n;
      });
      await namespace.bus({ endpoints: [cutting] });

      expect(await (await namespace.bus()).request("maths", Double, 2, { timeout: "25s" })).toBe(4);
    },
  );
});

describe.concurrent("the plain SDK", () => {
  it.for(["correlationId", "messageId"] as const)(
    "answers, repeating the request's %s",
    async (field, { expect }) => {
      await using namespace = await emulatedNamespace({ queues: ["maths"] });
      const { client } = namespace;
      const reply = (await namespace.bus()).request("maths", Double, 21);

      const [request] = await client
        .createReceiver("maths", { receiveMode: "receiveAndDelete" })
        .receiveMessages(1);
      const { replyTo, replyToSessionId: sessionId, body } = request!;
      await client
        .createSender(replyTo!)
        .sendMessages({ body: 2 * body, sessionId, correlationId: request![field] });

      expect(await reply).toBe(42);
    },
  );

  it.for([
    [{ correlationId: "c", messageId: "m" }, "c"],
    [{ messageId: "m" }, "m"],
    [{ correlationId: 7 }, 7],
    [{ correlationId: Buffer.alloc(16, 1) }, Buffer.alloc(16, 1)],
    [{ messageId: "m", replyTo: "sb://acme.servicebus.windows.net/mine" }, "m"],
  ] as const)("asks with %o, and gets its reply", async ([fields, correlationId], { expect }) => {
    await using namespace = await emulatedNamespace({ queues: ["mine"] });
    await namespace.bus({ endpoints: [maths] });

    await namespace.send("maths", [{ body: 21, subject: "double", replyTo: "mine", ...fields }]);

    const [reply] = await namespace.holds("mine", 1);
    expect([String(reply!.body), reply!.correlationId]).toEqual(["42", correlationId]);
  });

  it("asks for its reply in a session", async ({ expect }) => {
    await using namespace = await emulatedNamespace({ queues: [{ name: "mine", requiresSession: true }] });
    await namespace.bus({ endpoints: [maths] });
    const request = {
      body: 21,
      subject: "double",
      replyTo: "mine",
      replyToSessionId: "a&b=c",
      messageId: "m",
    };

    await namespace.send("maths", [request]);

    const receiver = await namespace.client.acceptSession("mine", "a&b=c");
    expect(await receiver.receiveMessages(1)).toMatchObject([{ body: 42, correlationId: "m" }]);
  });

  it.for(["gone", "not a name!"])(
    "has a reply to %j dropped, and its request completed",
    async (replyTo, { expect }) => {
      await using namespace = await emulatedNamespace();
      const handled = gate();
      await namespace.bus({ endpoints: [maths], on: { handled: handled.open } });

      await namespace.send("maths", [{ body: 21, subject: "double", replyTo, messageId: "m" }]);

      await handled.opened;
      await namespace.holds("maths", 0);
      expect([await namespace.peek("maths.error"), await namespace.admin.queueExists("gone")]).toEqual([
        [],
        false,
      ]);
    },
  );
});
