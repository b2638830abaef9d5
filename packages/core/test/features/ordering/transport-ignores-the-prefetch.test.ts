import { defineEndpoint, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { Deposited } from "../../support/accounts.ts";
import { start } from "../../support/setting.ts";

test.each([
  [10, ["prefetch-ignored"]],
  [1_000, []],
  [undefined, []],
])("with a prefetch of %s, a transport that always takes 1,000 raises %j", async (prefetch, kinds) => {
  const [broker, heard] = [memory(), []];
  const createDriver = (context) => {
    const driver = broker.createDriver(context);
    const open = driver.openReceiver.bind(driver);
    driver.openReceiver = (endpoint, flow, ...rest) => open(endpoint, { ...flow, prefetch: 1_000 }, ...rest);
    return driver;
  };
  await start({
    transport: { ...broker, createDriver },
    endpoints: [
      defineEndpoint("ledger", { ordered: true, concurrency: 2, prefetch }).on(Deposited, () => {}),
    ],
    on: { critical: ({ kind }) => heard.push(kind) },
  });
  expect(heard).toEqual(kinds);
});
