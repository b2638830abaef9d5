import { defineEndpoint, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { Deposited } from "../../support/accounts.ts";
import { start } from "../../support/setting.ts";

test.each([
  [{ prefetch: 10 }, "It cannot be changed", ["prefetch-ignored"]],
  [{ concurrency: 2_000 }, "It cannot be changed", ["prefetch-ignored"]],
  [{}, "It cannot be changed", []],
  [{ prefetch: 900 }, undefined, []],
])("with %j, a transport that takes 1,000 and says %j raises %j", async (options, prefetchProblem, kinds) => {
  const [broker, heard] = [memory(), []];
  const createDriver = (context) => {
    const driver = broker.createDriver(context);
    const open = driver.openReceiver.bind(driver);
    driver.openReceiver = async (endpoint, flow, ...rest) => {
      const receiver = await open(endpoint, { ...flow, prefetch: 1_000 }, ...rest);
      Object.assign(receiver.ordered, { prefetchProblem });
      return receiver;
    };
    return driver;
  };
  await start({
    transport: { ...broker, createDriver },
    endpoints: [
      defineEndpoint("ledger", { ordered: true, concurrency: 2, ...options }).on(Deposited, () => {}),
    ],
    on: { critical: ({ kind }) => heard.push(kind) },
  });
  expect(heard).toEqual(kinds);
});
