import { describe, it, vi } from "vitest";
import { loadApplication } from "../src/topology/load-application.js";
import { ackord, fixture, scratchFile } from "./run-ackord.js";

const topology = ["topology", fixture("application.mjs")];
const QUEUES = ["billing", "audit", "shipping"].flatMap((name) => [
  `cli-app-${name}`,
  `cli-app-${name}.error`,
]);

/** No version of Node runs an enum unaided. */
const TYPESCRIPT = scratchFile(
  `enum Kind { A }; export * as all from ${JSON.stringify(topology[1])};`,
  "mts",
);

const namesOf = (entities: { name: string }[]) => entities.map(({ name }) => name);

describe.concurrent("ackord topology, with no broker to reach", () => {
  it("prints a RabbitMQ definitions file for the URL's vhost, and nothing that the module logs", async ({
    expect,
  }) => {
    const { code, stdout } = await ackord([...topology, "--definitions"], {
      broker: "amqp://127.0.0.1:1/shop",
    });
    const { queues } = JSON.parse(stdout);
    expect(namesOf(queues)).toEqual(expect.arrayContaining(QUEUES));
    expect(queues[0].vhost).toBe("shop");
    expect(code).toBe(0);
  });

  it("prints JSON for a kind of broker, with a topic for a type that is only exported", async ({
    expect,
  }) => {
    const { stdout } = await ackord([...topology, "--json", "--transport", "azure-servicebus"]);
    const expected = [...QUEUES, "ackord.cli-app.charged", "ackord.cli-app.placed"];
    expect(namesOf(JSON.parse(stdout).entities)).toEqual(expect.arrayContaining(expected));
  });

  it("prints a readable list for a config file that has no URL", async ({ expect }) => {
    const config = { transport: "rabbitmq", endpoints: { "cli-app-audit": { queue: "legacy" } } };
    const { stdout } = await ackord([...topology, "--config", scratchFile(JSON.stringify(config))]);
    expect(stdout).toMatch(/^queue legacy\n +.*x-queue-type="quorum"/m);
  });

  it("takes a broker's name in any letter case, with spaces around it", async ({ expect }) => {
    const config = scratchFile(JSON.stringify({ transport: " RabbitMQ " }));
    const { stdout } = await ackord([...topology, "--json", "--config", config, "--transport", "RABBITMQ"]);
    expect(JSON.parse(stdout).transport).toBe("rabbitmq");
  });

  it("loads TypeScript through a loader in NODE_OPTIONS", async ({ expect }) => {
    const { stdout } = await ackord(["topology", TYPESCRIPT, "--definitions"], {
      env: { NODE_OPTIONS: "--import tsx" },
    });
    expect(namesOf(JSON.parse(stdout).queues)).toEqual(expect.arrayContaining(QUEUES));
  });

  it.for<[string, string]>([
    ["exports no endpoint and no message type", scratchFile("export const port = 80;", "mjs")],
    ["DATABASE_URL is not set", scratchFile('throw new Error("DATABASE_URL\\nis not set");', "mjs")],
    ["or give a loader", TYPESCRIPT],
  ])("explains a module that it cannot use: %s", async ([expected, file], { expect }) => {
    expect(await ackord(["topology", file, "--transport", "rabbitmq"])).toEqual({
      code: 2,
      stdout: "",
      stderr: expect.stringMatching(`^ackord: .*${expected}.*\n$`),
    });
  });
});

it("gives up on a module that never finishes loading", async ({ expect, onTestFinished }) => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.stubGlobal("console", console);
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const failure = loadApplication(scratchFile("await new Promise(() => {});", "mjs")).catch(String);
  await vi.waitUntil(() => vi.getTimerCount() > 0, 20_000);
  vi.advanceTimersByTime(60_000);
  expect(await failure).toContain("still running after a minute");
});

it("--format bicep needs no broker, and any other format is refused", async ({ expect }) => {
  const format = (name) => ackord(["topology", fixture("application.mjs"), "--format", name]);
  expect(await format("bicep")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("name: 'cli-app-billing.error'"),
  });
  expect(await format("yaml")).toMatchObject({ code: 2, stderr: "ackord: --format must be one of bicep\n" });
});
