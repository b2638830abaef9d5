import { rabbitmq } from "@ackord/rabbitmq";
import { test } from "vitest";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../tools/rabbitmq/test-broker.ts";
import { expectOneTrace } from "./support/telemetry.ts";

describeOnRabbit("telemetry on RabbitMQ", () => {
  test("one trace runs through handlers, retries and replay", () => {
    const [name, { hostname, port }] = [uniqueName("traced"), new URL(rabbitUrl)];
    return expectOneTrace(rabbitmq({ url: rabbitUrl }), "rabbitmq", name, {
      "server.address": hostname,
      "server.port": Number(port),
      "messaging.rabbitmq.destination.routing_key": `${name}.order`,
    });
  });
});
