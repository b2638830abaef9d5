import { once } from "node:events";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { applyTopology, connect, defineEndpoint } from "@ackord/core";
import { afterAll, it, vi } from "vitest";
import { openScene, transportFor } from "./broker-scene.js";
import { onCallCases } from "./on-call-cases.js";
import { parkedMessageCases } from "./parked-message-cases.js";
import { ackord, fixture, scratchFile, startAckord } from "./run-ackord.js";
import { sendingCases } from "./sending-cases.js";

// What a killed command held would otherwise stay locked for five minutes.
const emulator = await startServiceBusEmulator({ linkLoss: { freesLocks: true } });
afterAll(() => emulator.close());

parkedMessageCases(() => emulator.connectionString);
sendingCases(() => emulator.connectionString);
onCallCases(() => emulator.connectionString);

it.concurrent("finds the endpoints of a namespace, and no other queue", async ({ expect }) => {
  await using own = await startServiceBusEmulator({ queues: [{ name: "other" }, { name: "orphan.error" }] });
  await using scene = await openScene(own.connectionString, [{}]);
  const status = await scene.ackord(["status", "--json"]);
  expect(JSON.parse(status.stdout)).toMatchObject([{ endpoint: scene.name, parked: 1, consumers: null }]);
  // The broker lists a later name too, which must not fail a summary of all.
  const endpoints = [defineEndpoint(`${scene.name}-renamed`, { formerly: [scene.name] })];
  await applyTopology({ transport: transportFor(own.connectionString), endpoints });
  const summary = await scene.ackord(["failed", "summary", "--json"]);
  expect(JSON.parse(summary.stdout)).toMatchObject([{ endpoint: scene.name, count: 1 }]);
});

it.concurrent("prints the console's address first, logs what is done there, and ends on Ctrl-C", async ({
  expect,
}) => {
  await using scene = await openScene(emulator.connectionString, [{}]);
  const running = scene.start(["console", "--port", "0", "--endpoint", scene.name, "--read-only"]);
  const url = new URL(String((await once(running.child.stdout, "data"))[0]));
  try {
    expect(await (await fetch(url)).text()).toContain("<title>Ackord console</title>");
    const body = JSON.stringify({ action: "discard", endpoint: scene.name, seen: 1, count: 1 });
    expect((await fetch(`${url.origin}/api/actions${url.search}`, { method: "POST", body })).status).toBe(
      403,
    );
    expect(await scene.ackord(["console", "--port", url.port])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`Port ${url.port} is in use`),
    });
  } finally {
    running.child.kill("SIGINT");
  }
  expect(await running.finish()).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"event":"refused"'),
  });
});

it.concurrent("gives the send id to retry with when a send gets no answer", async ({ expect }) => {
  await using own = await startServiceBusEmulator();
  await using scene = await openScene(own.connectionString);
  own.faults.swallowNextSendAnswer(100);
  const send = scene.start(["send", scene.name, "orders.placed"], { input: "{}" });
  const [stored] = await scene.receive(1);
  send.child.kill("SIGINT");
  expect(await send.finish()).toEqual({
    code: 4,
    stdout: "",
    stderr: expect.stringMatching(`^ackord: Publish failed \\(unknown\\).* --send-id ${stored!.sendId}\n$`),
  });
});

it.concurrent("exits with 2 for a value that only the bus can refuse", async ({ expect }) => {
  const args = ["publish", "orders.placed", "--delay", "2y"];
  expect(await ackord(args, { broker: emulator.connectionString, input: "{}" })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("delay: must be at most"),
  });
});

it.concurrent("does not print a key that the broker refuses", async ({ expect }) => {
  const broker = emulator.connectionString.replace(/SharedAccessKey=[^;]+/, "SharedAccessKey=hunter2");
  const { code, stderr } = await ackord(["failed", "list", "billing"], { broker });
  expect(stderr).toMatch(/^ackord: .+\n$/);
  expect(stderr).not.toContain("hunter2");
  expect(code).toBe(1);
});

it.concurrent("sends, shows and corrects a large encrypted message only with the module", async ({
  expect,
}) => {
  await using scene = await openScene(emulator.connectionString);
  const module = scratchFile(
    `import { readFile, writeFile } from "node:fs/promises";
     export const Due = { type: "invoices.due", encrypted: true, schema: { "~standard": { validate: (value) => ({ value }) } },
       codec: { encode() {}, decode: (body) => JSON.parse(body) } };
     export const keys = { current: "2027-01", get: () => Buffer.alloc(32, 7) };
     export const bodyStore = { put: (key, bytes) => writeFile(new URL(key, import.meta.url), bytes),
       get: (key) => readFile(new URL(key, import.meta.url)) };`,
    "mjs",
  );
  const input = JSON.stringify({ to: "Elm Street", scan: "x".repeat(400_000) });
  expect(
    await scene.ackord(["send", scene.name, "invoices.due", "--module", module], { input }),
  ).toMatchObject({ code: 0 });
  const endpoints = [defineEndpoint(scene.name).otherwise(() => {})];
  const parkOne = async () => {
    await using keyless = await connect({ transport: transportFor(emulator.connectionString), endpoints });
    await vi.waitUntil(async () => (await keyless.failed(scene.name).list()).length > 0, 20_000);
  };
  await parkOne();

  const failed = (...args: string[]) => scene.ackord(["failed", args[0]!, scene.name, ...args.slice(1)]);
  const [closed, open] = await Promise.all([failed("show"), failed("show", "--module", module)]);
  expect(closed.stdout).toMatch(/It is encrypted with the key "2027-01" and in the body store.*--module/);
  expect(open.stdout).toContain('{"to":"Elm Street"');
  const edit = ["replay", "--all", "--body", '{"to":"Oak Row"}'];
  expect(await failed(...edit)).toMatchObject({ code: 2, stderr: expect.stringContaining("is encrypted") });
  expect(await failed(...edit, "--module", module)).toMatchObject({ code: 0 });
  await parkOne();
  expect(JSON.parse((await failed("list", "--json", "--module", module)).stdout)).toMatchObject([
    { body: { to: "Oak Row" } },
  ]);
  expect(await scene.failed.list()).toMatchObject([{ wrapping: { keyId: "2027-01" } }]);
});

it.concurrent("bridges two brokers until the old one can be switched off", async ({ expect }) => {
  await using old = await startServiceBusEmulator();
  await using fresh = await startServiceBusEmulator();
  const line = [fixture("application.mjs"), "--from", old.connectionString, "--to", fresh.connectionString];
  const moved = ["--moved", "cli-app-billing, cli-app-audit", "--moved", "cli-app-shipping"];
  expect(await ackord(["bridge", ...line, "--moved", "biling"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no endpoint "biling"'),
  });
  const running = startAckord(["bridge", ...line, ...moved]);
  try {
    expect(String((await once(running.child.stdout, "data"))[0])).toMatch(
      /^Forwarding cli-app-billing from the old/,
    );
    await ackord(["send", "cli-app-billing", "cli-app.placed", scratchFile("{}"), "--delay", "1h"], {
      broker: old.connectionString,
    });
    const left = await ackord(["bridge", "status", ...line, "--json"]);
    expect([left.code, JSON.parse(left.stdout).endpoints[0]]).toMatchObject([
      5,
      { delayed: 1, consumers: null },
    ]);
    expect((await ackord(["bridge", "delayed", ...line, ...moved])).stdout).toBe(
      "Brought over 1 delayed message\n",
    );
  } finally {
    running.child.kill("SIGINT");
  }
  expect((await running.finish()).code).toBe(0);
  expect(await ackord(["bridge", "status", ...line])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("It is safe to switch the old broker off"),
  });
});
