import { createHmac } from "node:crypto";
import type { AccessRight } from "@ackord/servicebus-emulator";
import { ServiceBusAdministrationClient, ServiceBusClient } from "@azure/service-bus";
import { describe, expect, it, onTestFinished } from "vitest";
import { bodies, connect, peekAll, receiveOne, setUp } from "./harness.js";

const UNAUTHORIZED = { code: "UnauthorizedAccess" };
const credential = { getToken: async () => ({ token: "fake", expiresOnTimestamp: Date.now() + 3_600_000 }) };

function signedFor(port: number, path: string, secondsLeft: number) {
  const endpoint = `sb://127.0.0.1:${port}/`;
  const resource = encodeURIComponent(endpoint + path);
  const expiry = Math.floor(Date.now() / 1000) + secondsLeft;
  const signature = createHmac("sha256", "SAS_KEY_VALUE").update(`${resource}\n${expiry}`).digest("base64");
  const token = `SharedAccessSignature sr=${resource}&sig=${encodeURIComponent(signature)}&se=${expiry}&skn=RootManageSharedAccessKey`;
  return connect(`Endpoint=${endpoint};SharedAccessSignature=${token};UseDevelopmentEmulator=true`);
}

describe("a shared access key", () => {
  it("that is wrong is refused on both protocols, before the entity is looked for", async () => {
    const { emulator } = await setUp();
    const wrong = emulator.connectionString.replace("SAS_KEY_VALUE", "guess");
    await expect(connect(wrong).createSender("missing").sendMessages({ body: 1 })).rejects.toMatchObject({
      ...UNAUTHORIZED,
      message: expect.stringContaining("InvalidSignature"),
    });
    await expect(new ServiceBusAdministrationClient(wrong).getQueue("q")).rejects.toMatchObject({
      statusCode: 401,
    });
  });

  it("without Manage sends and receives, but cannot use the admin API", async () => {
    const { emulator } = await setUp();
    const limited = emulator.connectionStringFor(["Send", "Listen"]);
    const client = connect(limited);
    await client.createSender("q").sendMessages({ body: 1 });
    expect((await receiveOne(client.createReceiver("q"))).body).toBe(1);
    const admin = new ServiceBusAdministrationClient(limited);
    await expect(admin.getQueue("q")).rejects.toMatchObject({ statusCode: 401 });
    await expect(admin.createQueue("n")).rejects.toMatchObject({ statusCode: 401 });
  });

  it("with one right lacks the other, on links and on the management node", async () => {
    const { emulator } = await setUp();
    const sending = connect(emulator.connectionStringFor(["Send"]));
    const listening = connect(emulator.connectionStringFor(["Listen"]));
    await sending.createSender("q").sendMessages({ body: 1 });
    await expect(receiveOne(sending.createReceiver("q"))).rejects.toMatchObject(UNAUTHORIZED);
    await expect(peekAll(sending.createReceiver("q"))).rejects.toMatchObject(UNAUTHORIZED);
    const sender = listening.createSender("q");
    await expect(sender.sendMessages({ body: 2 })).rejects.toThrow("'Send' claim(s) are required");
    await expect(sender.scheduleMessages({ body: 2 }, new Date())).rejects.toMatchObject(UNAUTHORIZED);
    expect(bodies(await peekAll(listening.createReceiver("q")))).toEqual([1]);
  });

  it("signs tokens that hold only for their entity and their time", async () => {
    const { emulator } = await setUp({ queues: ["q", "q2"] });
    const scoped = signedFor(emulator.port, "q", 600);
    await scoped.createSender("q").sendMessages({ body: 1 });
    await expect(scoped.createSender("q2").sendMessages({ body: 1 })).rejects.toThrow("InvalidAudience");
    const expired = signedFor(emulator.port, "", -1);
    await expect(expired.createSender("q").sendMessages({ body: 1 })).rejects.toThrow("ExpiredToken");
  });
});

describe("an authorization rule", () => {
  const rule = (keyName: string, ...accessRights: AccessRight[]) => ({
    claimType: "SharedAccessKey",
    keyName,
    accessRights,
  });
  const using = (port: number, name: string, key: string | undefined) =>
    `Endpoint=sb://127.0.0.1:${port};SharedAccessKeyName=${name};SharedAccessKey=${key};UseDevelopmentEmulator=true`;

  it("has two keys, which give its rights to its entity alone until they are changed", async () => {
    const { emulator, admin, peek } = await setUp({ queues: ["q", "own/other"] });
    const queue = await admin.createQueue("own", {
      authorizationRules: [{ ...rule("app", "Send"), primaryKey: "mine" }],
    });
    const { secondaryKey } = queue.authorizationRules![0]!;
    expect(secondaryKey).toHaveLength(44);
    const first = connect(using(emulator.port, "app", "mine"));
    const second = connect(using(emulator.port, "app", secondaryKey));
    const send = (client: ServiceBusClient, path = "own") =>
      client.createSender(path).sendMessages({ body: 1 });
    await Promise.all([send(first), send(second)]);
    await expect(peekAll(first.createReceiver("own"))).rejects.toThrow("'Listen' claim(s) are required");
    await expect(send(first, "q")).rejects.toMatchObject(UNAUTHORIZED);
    await expect(send(first, "own/other")).rejects.toMatchObject(UNAUTHORIZED);

    await admin.updateQueue({ ...queue, authorizationRules: [{ ...rule("app", "Send"), secondaryKey }] });
    await expect(send(first)).rejects.toMatchObject(UNAUTHORIZED);
    await send(second);
    expect(await peek("own")).toHaveLength(3);
  });

  it("on a topic covers its subscriptions, and with Manage the admin API", async () => {
    const { emulator, admin, send } = await setUp();
    const authorizationRules = [
      { ...rule("boss", "Manage", "Send", "Listen"), primaryKey: "a", secondaryKey: "b" },
      { ...rule("reader", "Listen"), primaryKey: "c", secondaryKey: "d" },
    ];
    expect(await admin.createTopic("t", { authorizationRules })).toMatchObject({ authorizationRules });
    const boss = new ServiceBusAdministrationClient(using(emulator.port, "boss", "a"));
    await boss.createSubscription("t", "s");
    await expect(boss.getQueue("q")).rejects.toMatchObject({ statusCode: 401 });
    const reader = using(emulator.port, "reader", "c");
    await expect(new ServiceBusAdministrationClient(reader).getTopic("t")).rejects.toMatchObject({
      statusCode: 401,
    });
    await send("t", 1);
    const client = connect(reader);
    const receiver = client.createReceiver("t", "s");
    await receiver.deadLetterMessage(await receiveOne(receiver));
    expect(bodies(await peekAll(client.createReceiver("t", "s", { subQueueType: "deadLetter" })))).toEqual([
      1,
    ]);
  });

  it.each([
    [Array.from({ length: 13 }, (_, index) => rule(`k${index}`, "Send")), "at most 12"],
    [[rule("k", "Send"), rule("k", "Listen")], "the same name"],
    [[rule("k", "Read" as AccessRight)], "Rights"],
  ])("is refused, case %#", async (authorizationRules, problem) => {
    const { admin } = await setUp();
    await expect(admin.createQueue("n", { authorizationRules })).rejects.toThrow(problem);
  });
});

describe("a token credential", () => {
  it("reaches AMQP through a namespace that carries the emulator flag", async () => {
    const { emulator, peek } = await setUp();
    const client = new ServiceBusClient(
      `127.0.0.1:${emulator.port}/;UseDevelopmentEmulator=true;End=`,
      credential,
    );
    onTestFinished(() => client.close());
    await client.createSender("q").sendMessages({ body: 1 });
    expect(bodies(await peek())).toEqual([1]);
  });

  it("reaches the admin API through a policy that turns TLS off after signing", async () => {
    const { emulator } = await setUp();
    const admin = new ServiceBusAdministrationClient(`127.0.0.1:${emulator.port}`, credential);
    admin.pipeline.addPolicy(
      {
        name: "plain-http",
        sendRequest: (request, next) =>
          next({ ...request, url: request.url.replace("https:", "http:"), allowInsecureConnection: true }),
      },
      { afterPhase: "Sign" },
    );
    expect(await admin.createQueue("n", { forwardTo: "q" })).toMatchObject({ name: "n" });
  });
});
