import { connect } from "amqplib";
import { afterAll, test } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../tools/rabbitmq/test-broker.ts";
import { expectGracefulService, expectStory, runDemo } from "./support/programs.ts";

describeOnRabbit("the examples on RabbitMQ", () => {
  afterAll(async () => {
    const connection = await connect(rabbitUrl);
    const channel = await connection.createChannel();
    for (const queue of ["billing", "shipping", "checkout", "pricing", "stock", "payments", "ledger"]) {
      await channel.deleteQueue(queue);
      await channel.deleteQueue(`${queue}.error`);
    }
    await connection.close();
  });

  test("the demo runs unchanged", { timeout: 90_000 }, async () =>
    expectStory(await runDemo({ BROKER_URL: rabbitUrl })),
  );

  test("the service reports health, traces, and drains on SIGTERM", () => expectGracefulService(rabbitUrl));
});
