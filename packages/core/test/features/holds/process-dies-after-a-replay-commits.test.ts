import { connect, defineEndpoint, memory, memoryStore } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { Deposited, nameOf, publishAll } from "../../support/accounts.ts";
import { start } from "../../support/setting.ts";

test("the next process ends the hold, though the replay never comes again", async () => {
  const [clock, store, applied] = [new VirtualClock(), memoryStore(), []];
  let isBroken = true;
  const ledger = (transactional) =>
    defineEndpoint("ledger", { ordered: true, transactional, retry: {} }).on(Deposited, (entry, ctx) => {
      if (isBroken) throw new Error("broken");
      ctx.tx.onCommit(() => applied.push(nameOf(entry)));
    });
  // From its first commit on, this process changes no hold.
  const dying = {
    createDriver(context) {
      const driver = store.createDriver(context);
      const write = driver.holds.write.bind(driver.holds);
      driver.holds.write = (...call) =>
        applied.length > 0 ? Promise.reject(new Error("dead")) : write(...call);
      return driver;
    },
  };
  const first = await connect({ transport: memory(), clock, logger: false, endpoints: [ledger(dying)] });
  await publishAll(first, "a1 a2 a3");
  await clock.advance("1s");
  isBroken = false;
  await first.failed("ledger").replay();
  await clock.advance("1s");
  await Promise.all([first.close(), clock.advance("1m")]);
  expect(applied).toEqual(["a1"]);

  // An empty broker stands for one that took the commit as the acknowledgement.
  const { bus } = await start({ transport: memory(), clock, logger: false, endpoints: [ledger(store)] });
  await clock.advance("20s");
  expect(applied).toEqual(["a1", "a2", "a3"]);
  expect(bus.health().ok).toBe(true);
});
