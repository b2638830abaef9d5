import { defineEndpoint, defineMessage, type EndpointOptions } from "@ackord/core";
import { expect, onTestFinished } from "vitest";
import { z } from "zod";
import { uniqueName } from "../../../../tools/rabbitmq/test-broker.js";
import { PATIENTLY, plainClient, times } from "../plain-amqp.js";

const schema = z.object({ account: z.string(), step: z.number() });
type Change = z.infer<typeof schema>;

/** An ordered endpoint's type and queues, with a record of every run in any of its processes. */
export async function openAccounts() {
  const plain = await plainClient();
  const name = plain.endpointName("balances");
  const Changed = defineMessage(uniqueName("changed"), schema, { key: ({ account }) => account });
  const runs: (Change & { process: string })[] = [];
  const running = new Set<string>();
  const overlaps: string[] = [];
  const lastSent = new Map<string, number>();
  onTestFinished(async () => {
    const suffixes = times(6, (n) => [`partition.${n}`, `wanted-of-${n + 1}`]).flat();
    for (const suffix of ["partitions", "taking", ...suffixes])
      await plain.channel.deleteQueue(`${name}.${suffix}`);
  });
  const stepsOf = (account: string) => runs.filter((run) => run.account === account).map(({ step }) => step);

  return {
    plain,
    name,
    Changed,
    /** What another client sets on a change. */
    json: { contentType: "application/json", type: Changed.type },
    runs,
    stepsOf,
    endpoint(
      this: void,
      process: string,
      options: Omit<EndpointOptions, "transactional">,
      work: (change: Change) => unknown = () => {},
    ) {
      return defineEndpoint(name, options).on(Changed, async (change) => {
        if (running.has(change.account)) overlaps.push(change.account);
        running.add(change.account);
        try {
          await work(change);
          runs.push({ ...change, process });
        } finally {
          running.delete(change.account);
        }
      });
    },
    /** The account's next change. */
    next(this: void, account: string): Change {
      lastSent.set(account, (lastSent.get(account) ?? -1) + 1);
      return { account, step: lastSent.get(account)! };
    },
    /** Waits until every change has run, once, in order, and beside no other of its account. */
    async expectAllInOrder(this: void) {
      const expected = [...lastSent].map(([account, last]) => [account, times(last + 1, (step) => step)]);
      await expect
        .poll(() => [...lastSent.keys()].map((account) => [account, stepsOf(account)]), PATIENTLY)
        .toEqual(expected);
      expect(overlaps).toEqual([]);
    },
  };
}

/** Enough to have some in each of a few partitions. */
export const ACCOUNTS = times(40, (n) => `account-${n}`);
