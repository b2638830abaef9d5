import { ConfigurationError, defineEndpoint, defineMessage, memoryStore, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { quiet } from "../../support/setting.ts";
import { site } from "../../support/wrapped.ts";

const Entry = defineMessage("entry", z.number(), { key: () => "account" });

test("an endpoint that would strand its waiting messages is refused until they have run", async () => {
  const [at, store, seen] = [site(), memoryStore(), []];
  const deploy = (options) => {
    const ledger = defineEndpoint("ledger", { ordered: true, ...options }).on(Entry, (entry) => {
      if (entry === 1) throw new PermanentError("no such account");
      seen.push(entry);
    });
    return at.start({ endpoints: [ledger], outbox: store });
  };
  const { bus, advance } = await deploy({ transactional: store });
  for (const entry of [1, 2, 3]) await bus.publish(Entry, entry);
  await quiet();

  const error = await deploy({}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigurationError);
  expect(error.message).toContain('"ledger" has messages that wait in the store (2)');

  await bus.endpoint("ledger").skip("account");
  await advance(1_000);
  expect(seen).toEqual([2, 3]);
  await deploy({});
});
