import { connect } from "amqplib";
import { afterAll, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../tools/rabbitmq/test-broker.ts";
import { expectGracefulService, expectStory, runDemo } from "./support/programs.ts";

describeOnRabbit("the examples on RabbitMQ", () => {
  afterAll(async () => {
    const connection = await connect(rabbitUrl);
    const channel = await connection.createChannel();
    for (const queue of ["billing", "billing.error", "shipping", "shipping.error"])
      await channel.deleteQueue(queue);
    await connection.close();
  });

  test("the demo runs unchanged", async () => expectStory(await runDemo(rabbitUrl)));

  test("the service reports health, traces, and drains on SIGTERM", () => expectGracefulService(rabbitUrl));
});
