import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineEndpoint, massTransit } from "@ackord/core";
import { expect, test } from "vitest";
import { Job, quiet, start } from "../packages/core/test/support/setting.ts";
import { recordTelemetry } from "./support/telemetry.ts";

const TRACE = "1234".repeat(8);
const [ours, other] = [TRACE, "ab".repeat(16)].map((id) => `00-${id}-${"56".repeat(8)}-01`);
const envelope = {
  messageType: ["urn:message:Shop:Job"],
  message: { n: 1 },
  headers: { "MT-Activity-Id": ours },
};

test.each([
  { headers: { "Diagnostic-Id": ours } },
  { headers: { "MT-Activity-Id": Buffer.from(ours) } },
  { headers: { traceparent: ours, "Diagnostic-Id": other, "MT-Activity-Id": other } },
  { headers: { traceparent: "", "MT-Activity-Id": "|51084beb-4c2f5f5b.1.", "Diagnostic-Id": ours } },
  { contentType: "application/vnd.masstransit+json", body: Buffer.from(JSON.stringify(envelope)) },
])("the producer's trace continues (%#)", async (message) => {
  const { named } = recordTelemetry();
  const formats = [massTransit({ types: { "urn:message:Shop:Job": Job } })];
  const endpoint = defineEndpoint("work", { formats }).on(Job, () => {});
  const { broker } = await start({ endpoints: [endpoint.otherwise(() => {})] });
  broker.put(message);
  await quiet();
  expect(named("process work").map((span) => span.spanContext().traceId)).toEqual([TRACE]);
});

test("Service Bus's server is its namespace", () => {
  const address = "acme.servicebus.windows.net";
  const connectionString = `SharedAccessKeyName=k;SharedAccessKey=k;Endpoint=sb://${address}/`;
  const credential = { getToken: async () => null };
  for (const options of [{ connectionString }, { namespace: address, credential }])
    expect(azureServiceBus(options).server).toEqual({ address });
});
