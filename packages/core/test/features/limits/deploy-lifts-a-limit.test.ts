import { defineEndpoint, defineMessage, inspectHolds, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { upTo } from "../../support/mail.ts";
import { quiet } from "../../support/setting.ts";
import { site } from "../../support/wrapped.ts";

const Entry = defineMessage("entry", z.number(), { key: String });

/** Ten keys of one tenant, of which one has run and the others have turns a minute apart. */
async function limited() {
  const [at, store, seen] = [site(), memoryStore(), []];
  const deploy = (max) => {
    const rateLimit = max && { max, per: "1m", by: () => "tenant" };
    const ledger = defineEndpoint("ledger", { ordered: true, transactional: store, rateLimit });
    return at.start({ endpoints: [ledger.on(Entry, (entry) => void seen.push(entry))] });
  };
  const { bus, clock } = await deploy(1);
  for (const entry of upTo(10)) await bus.publish(Entry, entry);
  await quiet();
  await bus.close();
  return { store, clock, seen, deploy };
}

test("keys that wait for their turns say so, and until when", async () => {
  const { store, clock } = await limited();
  const waits = [];
  for await (const { state, until } of inspectHolds(store, { clock }).browse())
    waits.push([state, Math.round((until - clock.now()) / 60_000)]);
  expect(waits.toSorted((a, b) => a[1] - b[1])).toEqual(upTo(9).map((n) => ["rate-limited", n + 1]));
});

test.each([
  ["removes the limit", undefined, 1_000, 10],
  ["raises it", 3, 125_000, 7],
  ["keeps it", 1, 125_000, 3],
])("a deploy that %s runs the stored keys at its own pace", async (_, max, time, count) => {
  const { seen, deploy } = await limited();
  const { advance } = await deploy(max);
  await quiet();
  await advance(time);
  expect(seen).toHaveLength(count);
});
