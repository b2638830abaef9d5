import { connect, defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { FaultyTransport } from "../src/faults/faulty-transport.js";

const Ping = defineMessage("ping", z.number());

test.each(["loseNextAck", "loseNextConfirm", "expireLocks", "disconnect"] as const)(
  "an ordinary bus on real time gets a second delivery after %s, and runs once",
  async (fault) => {
    const transport = new FaultyTransport();
    let runs = 0;
    const endpoint = defineEndpoint("pings").on(Ping, () => {
      runs++;
      if (fault !== "loseNextConfirm") transport[fault]();
    });
    await using bus = await connect({ transport, endpoints: [endpoint] });
    const suppressed = new Promise((resolve) => bus.on("suppressed", resolve));
    if (fault === "loseNextConfirm") transport[fault]();
    await bus.publish(Ping, 1);
    await suppressed;
    expect(runs).toBe(1);
    await expect.poll(() => transport.stats().queues).toMatchObject([{ ready: 0, unsettled: 0 }]);
  },
);

test("a crashed bus can neither ack nor send, and another gets its message", async () => {
  const transport = new FaultyTransport();
  const dying = defineEndpoint("pings").on(Ping, () => transport.crash());
  const first = await connect({ transport, endpoints: [dying] });
  const failed = new Promise((resolve) => first.on("settlementFailed", resolve));
  await first.publish(Ping, 1);
  await failed;
  await expect(first.publish(Ping, 2)).rejects.toMatchObject({ outcome: "not-sent" });
  await first.close({ timeout: 0 });

  const seen: unknown[] = [];
  const next = defineEndpoint("pings").on(Ping, (ping, ctx) => seen.push([ping, ctx.redelivered]));
  await using _second = await connect({ transport, endpoints: [next] });
  await expect.poll(() => seen).toEqual([[1, true]]);
});
