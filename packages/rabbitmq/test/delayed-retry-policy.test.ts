import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { readPolicies } from "../src/policies/read-policies.js";
import { parseSettings } from "../src/rabbitmq-options.js";

// The broker of these tests is older than 4.3 and refuses the key, so a stand-in gives the management API's answer.
test.each([
  ["ledger", "failed", ["delayed-retry"]],
  ["ledger", "returned", ["delayed-retry"]],
  ["ledger.error", "all", ["delayed-retry"]],
  ["ledger", "disabled", []],
])("a policy on %s with the delayed-retry-type %s gives %j", async (queue, type, faults) => {
  const server = createServer((request, response) => {
    const policy = { "delayed-retry-type": type, "delayed-retry-min": 1_000 };
    response.end(
      JSON.stringify({ effective_policy_definition: request.url!.endsWith(`/${queue}`) ? policy : [] }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const queues = new Map([
    ["ledger", "ordered"],
    ["ledger.error", "error"],
  ] as const);
  const [address] = parseSettings({ url: "amqp://127.0.0.1" }).url;
  expect([...(await readPolicies(api, address!, queues, new AbortController().signal))]).toEqual(faults);
});
