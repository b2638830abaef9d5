import { applyTopology, diffTopology } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { deployCases } from "../../../cli/test/deploy-cases.js";
import { deploys } from "../../../cli/test/fixtures/deploys.mjs";
import type { Operator } from "./operator.js";

export function deploysSuite(operator: Operator) {
  const managed = (url: string) => rabbitmq({ url, managementUrl: operator.node.managementUrl });
  deployCases(async () => managed((await operator.vhost()).url));

  test("a binding that somebody else made is shown and kept, and one with no record is pruned", async () => {
    const { vhost, url } = await operator.vhost();
    const options = { transport: managed(url), endpoints: deploys("shop").fewer };
    await applyTopology(options);
    for (const routing_key of ["shop.#", "shop.voided"])
      await operator.call("POST", `bindings/${vhost}/e/ackord/q/shop-billing`, { routing_key });

    expect(await diffTopology({ ...options, prune: true })).toMatchObject({
      leftOver: [{ properties: { routingKey: "shop.#" }, kept: expect.stringContaining("did not make it") }],
      pruned: [{ properties: { routingKey: "shop.voided" } }],
    });
    await expect(diffTopology({ transport: rabbitmq({ url }) })).rejects.toThrow(
      "give the option managementUrl",
    );
  }, 60_000);
}
