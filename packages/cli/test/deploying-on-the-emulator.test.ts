import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { applyTopology, connect, describeTopology, diffTopology, PermanentError } from "@ackord/core";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { ServiceBusAdministrationClient } from "@azure/service-bus";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { fromCondaForge } from "../../../tools/programs/from-conda-forge.js";
import { deployCases, newPrefix } from "./deploy-cases.js";
import { deploys } from "./fixtures/deploys.mjs";

const emulator = await startServiceBusEmulator();
afterAll(() => emulator.close());
const { connectionString } = emulator;
const transport = azureServiceBus({ connectionString });
const bicep = await fromCondaForge({ spec: "bicep=0.29", folder: "bicep", program: "bicep" });

deployCases(() => transport);

it("keeps a left-over subscription that holds a message, with its rules", async () => {
  const prefix = newPrefix();
  const { types, ordered, orderedFewer } = deploys(prefix);
  await applyTopology({ transport, endpoints: ordered });
  await using sender = await connect({ transport });
  await sender.publish(types.Voided, { id: "a" });

  expect(await diffTopology({ transport, endpoints: orderedFewer, prune: true })).toMatchObject({
    leftOver: [
      { name: expect.stringContaining("voided"), kept: expect.stringContaining("holds messages (1)") },
    ],
    pruned: [{ name: expect.stringContaining("placed") }],
  });
  await sender.publish(types.Voided, { id: "b" });
  expect(await sender.status([`${prefix}-ledger`])).toMatchObject([{ waiting: 2 }]);
});

it.skipIf(!bicep && !process.env["CI"])(
  "writes Bicep that compiles to all that a service needs",
  async () => {
    const prefix = newPrefix();
    const { types, first, renamed } = deploys(prefix, () => {
      throw new PermanentError("no");
    });
    const endpoints = [...renamed, first[1]];
    await using own = await startServiceBusEmulator();
    const mapped = azureServiceBus({
      connectionString: own.connectionString,
      endpoints: { [`${prefix}-audit`]: { queue: `${prefix}/audit` } },
    });
    const resources = await compile(describeTopology({ transport: mapped, endpoints }).formats!["bicep"]!());
    await deploy(resources, own.connectionString);

    expect(await diffTopology({ transport: mapped, endpoints })).toEqual({
      missing: [],
      leftOver: [],
      pruned: [],
    });
    await using bus = await connect({ transport: mapped, endpoints, topology: "existing", logger: false });
    expect(await bus.request(`${prefix}-invoicing`, types.Quote, 2)).toBe(4);
    for (const type of [types.Closed, types.Opened, types.Voided]) await bus.publish(type, { id: "a" });
    const parked = async (name) => (await bus.failed(`${prefix}-${name}`).list()).map(({ type }) => type);
    await vi.waitFor(
      async () =>
        expect([await parked("books"), await parked("audit")]).toEqual([
          [types.Opened.type],
          [types.Voided.type],
        ]),
      20_000,
    );
  },
  120_000,
);

/** Gives the template's resources. A warning, such as one for an unknown property, fails it. */
async function compile(text: string) {
  const folder = await mkdtemp(join(tmpdir(), "ackord-bicep-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "main.bicep"), text);
  const prefix = dirname(bicep!);
  const env = {
    HOME: folder,
    CONDA_PREFIX: prefix,
    DOTNET_ROOT: join(prefix, "lib/dotnet"),
    // conda-forge installs a later runtime than the one that Bicep names.
    DOTNET_ROLL_FORWARD: "Major",
    DOTNET_CLI_TELEMETRY_OPTOUT: "1",
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  };
  const args = ["build", join(folder, "main.bicep"), "--stdout", "--no-restore"];
  const { stdout, stderr } = await promisify(execFile)(join(bicep!, "bicep"), args, { env });
  expect(stderr).toBe("");
  return JSON.parse(stdout).resources;
}

/** Stands in for Resource Manager. */
async function deploy(resources, namespace: string) {
  const admin = new ServiceBusAdministrationClient(namespace);
  for (const { type, name, properties } of resources) {
    // Such as [format('{0}/{1}', parameters('namespaceName'), 'billing')].
    const [entity, subscription, rule] = [...name.matchAll(/, '([^']*)'/g)].map(([, each]) =>
      each.replaceAll("~", "/"),
    );
    if (type.endsWith("/queues")) await admin.createQueue(entity, properties);
    else if (type.endsWith("/topics")) await admin.createTopic(entity, properties);
    else if (type.endsWith("/subscriptions"))
      await admin.createSubscription(entity, subscription, properties);
    else {
      if (rule === "$Default") await admin.deleteRule(entity, subscription, rule);
      await admin.createRule(entity, subscription, rule, { subject: properties.correlationFilter.label });
    }
  }
}
