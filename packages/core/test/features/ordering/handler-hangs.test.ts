import { defineEndpoint, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { Deposited, publishAll } from "../../support/accounts.ts";
import { gate, start } from "../../support/setting.ts";

test.each([
  [4, "1m", "the prefetch is full"],
  [100, "10m", "has not finished"],
])("with a prefetch of %i, health is not ok after %s", async (prefetch, time, words) => {
  const hung = gate();
  const endpoint = defineEndpoint("balances", { ordered: true, prefetch }).on(Deposited, () => hung.opened);
  const { bus, advance } = await start({ transport: memory(), endpoints: [endpoint] });
  await publishAll(bus, "a1 a2 a3 a4 a5");
  await advance(0);
  expect(bus.health().ok).toBe(true);
  await advance(time);
  expect(bus.health().ok).toBe(false);
  expect(bus.health().endpoints.balances.reason).toMatch(new RegExp(`"a".*${words}`));
  hung.open();
  await advance(0);
  expect(bus.health().ok).toBe(true);
});
