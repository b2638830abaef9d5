import { applyTopology, defineEndpoint } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { plainClient } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

export function countsSuite(operator: Operator) {
  test("status finds the endpoints, mapped ones too, and no other queue", async () => {
    const { url } = await operator.vhost();
    const type = numbered();
    const { managementUrl } = operator.node;
    const options = { url, managementUrl, endpoints: { legacy: { queue: "Old One", errorQueue: "Dead" } } };
    await applyTopology({
      transport: rabbitmq(options),
      endpoints: [defineEndpoint("legacy").on(type, () => {})],
    });
    await (await plainClient(url)).queue();
    const bus = await openBus({ endpoints: [defineEndpoint("billing").on(numbered(), () => {})] }, options);
    await bus.publish(type, { n: 1 });
    await expect
      .poll(() => bus.status())
      .toEqual([
        { endpoint: "billing", waiting: 0, parked: 0, consumers: 1 },
        { endpoint: "legacy", waiting: 1, parked: 0, consumers: 0 },
      ]);
  });

  test("status names a management API that refuses the user, and not the password", async () => {
    const { url } = await operator.vhost();
    const managementUrl = operator.node.managementUrl.replace("guest:guest", "nobody:hunter2");
    const bus = await openBus({}, { url, managementUrl, checkPolicies: false });
    await expect(bus.status()).rejects.toThrow(/^The management API at [\d.:]+ refused the user/);
  });
}
