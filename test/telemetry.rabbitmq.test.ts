import { rabbitmq } from "@ackord/rabbitmq";
import { test } from "vitest";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../tools/rabbitmq/test-broker.ts";
import { expectOneTrace } from "./support/telemetry.ts";

describeOnRabbit("telemetry on RabbitMQ", () => {
  test("one trace runs through handlers, retries and replay", () =>
    expectOneTrace(rabbitmq({ url: rabbitUrl }), "rabbitmq", uniqueName("traced")));
});
