import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";

const FROM_SOURCE = ["--conditions=ackord-source", "--import=tsx"];

export async function runDemo(variables = {}, ...args) {
  const env = { ...process.env, BROKER_URL: "", DATABASE_URL: "", ...variables };
  const command = [...FROM_SOURCE, "examples/checkout/demo.ts", ...args];
  return (await promisify(execFile)(process.execPath, command, { env })).stdout;
}

export function expectStory(output) {
  expect(output.match(/(?<==> ).*(?= in the ledger)/g)).toEqual([
    "shipped, with [1200]",
    "cancelled, with []",
    "cancelled, with []",
    "cancelled, with [1200,-1200]",
  ]);
}

/** Places a slow order, sends SIGTERM while it is being charged, and expects the service to finish it first. */
export async function expectGracefulService(brokerUrl) {
  const env = { ...process.env, BROKER_URL: brokerUrl, PORT: "0" };
  const service = spawn(process.execPath, [...FROM_SOURCE, "examples/service/main.ts"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void service.kill("SIGKILL"));
  const closed = once(service, "close");
  let output = "";
  service.stdout.on("data", (chunk) => (output += chunk));
  const patiently = { timeout: 25_000, interval: 20 };
  await expect.poll(() => output, patiently).toContain("Listening");
  const [base] = /http:\S+/.exec(output);

  expect((await fetch(`${base}/health`)).status).toBe(200);
  expect((await fetch(`${base}/orders?id=1`, { method: "POST" })).status).toBe(400);
  expect((await fetch(`${base}/orders?id=1&total=5&card=slow`, { method: "POST" })).status).toBe(202);
  const running = async () => (await (await fetch(`${base}/health`)).json()).endpoints.billing.running;
  await expect.poll(running, patiently).toBe(1);
  service.kill("SIGTERM");

  expect(await closed).toEqual([0, null]);
  const [, traceId] = /trace (\w+) send orders.placed/.exec(output);
  expect(output).toContain(`trace ${traceId} process billing\n`);
  expect(output).toMatch(new RegExp(`trace ${traceId} send billing.charged\n[^]*Stopped`));
}
