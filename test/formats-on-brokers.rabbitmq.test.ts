import { rabbitmq } from "@ackord/rabbitmq";
import { connect } from "amqplib";
import { onTestFinished, test } from "vitest";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../tools/rabbitmq/test-broker.ts";
import { expectCloudEvents } from "./support/cloud-events.ts";

describeOnRabbit("formats on RabbitMQ", () => {
  test("CloudEvents from amqplib are handled once, through retries and replay", async () => {
    const connection = await connect(rabbitUrl);
    onTestFinished(() => connection.close());
    const channel = await connection.createChannel();
    const queue = uniqueName("events");
    await expectCloudEvents(rabbitmq({ url: rabbitUrl }), queue, ({ body, ...properties }) =>
      channel.sendToQueue(queue, body, properties),
    );
  });
});
