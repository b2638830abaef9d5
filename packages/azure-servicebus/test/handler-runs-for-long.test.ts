import { defineEndpoint, defineMessage } from "@ackord/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { VirtualClock } from "../../testkit/src/virtual-clock.js";
import { toSettings } from "../src/options.js";
import { pumpOptions } from "../src/pump/pump-options.js";
import { LockKeeper } from "../src/receive/lock-keeper.js";
import { emulatedNamespace, eventually, gate } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const connectionString = "Endpoint=sb://127.0.0.1:1;SharedAccessKeyName=name;SharedAccessKey=key";

describe("a handler that runs for long", () => {
  it.for([
    ["the transport", toSettings({ connectionString })],
    ["ReceiveOnlyPump", pumpOptions.parse({ onMessage() {} })],
  ] as const)("still has its lock after two hours, with the defaults of %s", async ([, settings]) => {
    const clock = new VirtualClock();
    const locked = { lockedUntilUtc: new Date(clock.now() + 60_000) };
    const losses: Error[] = [];
    new LockKeeper(clock, settings.maxLockRenewal).keep({
      locked,
      renew: async () => void (locked.lockedUntilUtc = new Date(clock.now() + 60_000)),
      lose: (reason) => void losses.push(reason),
    });

    await clock.advance("2h");

    expect(losses).toEqual([]);
    expect(locked.lockedUntilUtc.getTime()).toBeGreaterThan(clock.now());
  });

  it.concurrent.for(["idle", "lost"])(
    "keeps its message from another process, though its link is %s",
    async (link) => {
      await using namespace = await emulatedNamespace({ limits: { idleLink: "2s" } });
      const finish = gate();
      const leases: AbortSignal[] = [];
      const billing = defineEndpoint("billing", { concurrency: 1 }).on(Placed, async (_, ctx) => {
        leases.push(ctx.leaseLost);
        await finish.opened;
      });
      const start = () => namespace.bus({ endpoints: [billing] }, { lockDuration: "3s" });
      await (await start()).send("billing", Placed, 1);
      await eventually(() => expect(leases).toHaveLength(1));
      if (link === "lost") namespace.faults.dropConnections();
      await start();

      // The broker schedules this, so its arrival shows that both the idle limit and the first lock have passed.
      const scheduledEnqueueTimeUtc = new Date(Date.now() + 4000);
      const timer = await namespace.queue("timer");
      await namespace.send(timer, [{ body: 0, scheduledEnqueueTimeUtc }]);
      await namespace.receiver(timer).receiveMessages(1);

      expect(leases.map(({ aborted }) => aborted)).toEqual([link === "lost"]);
      finish.open();
      await namespace.holds("billing", 0);
      expect(leases).toHaveLength(1);
    },
  );
});
