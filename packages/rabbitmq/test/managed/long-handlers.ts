import { defineEndpoint } from "@ackord/core";
import { expect, onTestFinished, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { PATIENTLY, gate, plainClient } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

export function longHandlersSuite(operator: Operator) {
  const setBroker = (timeout: number, tick: number) =>
    operator.node.ctl(
      "eval",
      `application:set_env([{rabbit, [{consumer_timeout, ${timeout}}, {channel_tick_interval, ${tick}}]}]).`,
    );

  test(
    "they keep their messages past consumer_timeout, unless a policy sets a limit",
    { timeout: 60_000 },
    async () => {
      const { vhost, url } = await operator.vhost();
      await operator.setPolicy(vhost, { "consumer-timeout": 1_000 }, "^limited$");
      await (
        await plainClient(url)
      ).channel.assertQueue("foreign", { arguments: { "x-queue-type": "quorum" } });
      await setBroker(1_000, 100);
      onTestFinished(() => setBroker(1_800_000, 60_000).then(() => {}));
      const [type, { open, opened }] = [numbered(), gate()];
      const [started, lost] = [new Set<string>(), new Set<string>()];
      const start = async (name: string, queueType: "quorum" | "classic") => {
        const endpoint = defineEndpoint(name).on(type, (_, ctx) => {
          started.add(name);
          ctx.leaseLost.addEventListener("abort", () => lost.add(name));
          return opened;
        });
        await (
          await openBus({ endpoints: [endpoint] }, { url, queueType, checkPolicies: false })
        ).send(name, type, { n: 1 });
        await expect.poll(() => started, PATIENTLY).toContain(name);
      };

      await start("quorum", "quorum");
      await start("classic", "classic");
      // These start last, so the others have been held for longer when these are taken back.
      await start("limited", "quorum");
      await start("foreign", "quorum");
      await expect.poll(() => lost, PATIENTLY).toContain("foreign");
      await expect.poll(() => lost, PATIENTLY).toEqual(new Set(["limited", "foreign"]));
      open();
    },
  );
}
