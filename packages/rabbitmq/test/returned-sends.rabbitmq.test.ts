import { defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit } from "../../../tools/rabbitmq/test-broker.js";
import { openBus } from "./open-bus.js";
import { plainClient, times } from "./plain-amqp.js";

const Count = defineMessage("count", z.int());

describeOnRabbit("sends of which some come back", () => {
  test.each([
    ["each has a send id of its own", () => undefined],
    ["all share a send id", () => "one"],
    ["a few send ids take turns", (n) => `id-${n % 4}`],
  ])("each gets its own answer when %s", async (_, sendIdOf) => {
    const plain = await plainClient();
    const queue = await plain.queue();
    const bus = await openBus();
    const isRouted = (n) => n % 3 !== 0;
    const answers = times(3_000, (n) =>
      bus.send(isRouted(n) ? queue : "nowhere", Count, n, { sendId: sendIdOf(n) }).then(
        () => "confirmed",
        (error) => error.outcome,
      ),
    );
    expect(await Promise.all(answers)).toEqual(
      times(3_000, (n) => (isRouted(n) ? "confirmed" : "unroutable")),
    );
    expect((await plain.channel.checkQueue(queue)).messageCount).toBe(2_000);
  });
});
