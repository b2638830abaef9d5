import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";

const FROM_SOURCE = ["--conditions=ackord-source", "--import=tsx"];

export async function runDemo(brokerUrl = "", ...args) {
  const env = { ...process.env, BROKER_URL: brokerUrl };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...FROM_SOURCE, "examples/orders/demo.ts", ...args],
    { env },
  );
  return stdout;
}

export function expectStory(output) {
  expect(output).toMatch(/billing +handled orders.placed for \w+-1 on attempt 1/);
  expect(output).toMatch(/shipping handled orders.placed for \w+-1 on attempt 1/);
  expect(output).toMatch(/\(unroutable\).*no-such-service/);
  expect(output).toMatch(/retries \w+-3 in 500 ms[^]*billing +handled orders.placed for \w+-3 on attempt 2/);
  expect(output).toMatch(
    /parked \w+-4[^]*billing.error holds \w+-4[^]*billing +handled orders.placed for \w+-4 on attempt 1/,
  );
  expect(output).toMatch(/Charged: \w+-1, \w+-3, \w+-4(, \w+-5)?\n/);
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
