import { expect } from "vitest";
import { Accounts, changes, inOrder } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const limitedKeysFillThePrefetch: Scenario = {
  name: "limited-keys-fill-the-prefetch",
  expects: "they go back so that other keys get in, or else health says that they cannot",
  async run(stage) {
    const accounts = new Accounts(stage);
    const quiet = ["q0", "q1", "q2"];
    const by = ({ key }: { key: string | undefined }): string => (quiet.includes(key ?? "") ? `${key}` : "");
    const rateLimit = { max: 1, per: "1h", by } as const;
    const options = { concurrency: 2, prefetch: 6, maxDeliveries: 2 };
    const bus = await stage.connect([accounts.endpoint(() => {}, { ...options, rateLimit })]);
    const send = (account: string, step: number): Promise<unknown> =>
      bus.send(stage.orders, accounts.Deposited, { account, step });

    await Promise.all(changes(8, 3).map(({ account, step }) => send(account, step)));
    await stage.seen("received", 7);
    await Promise.all(quiet.map((account) => send(account, 0)));
    await stage.until("the quiet keys had run, or the endpoint was stuck", () => {
      const isStuck = /over its rate limit/.test(bus.health().endpoints[stage.orders]?.reason ?? "");
      return isStuck || quiet.every((account) => account in accounts.applied);
    });
    await bus.close();

    await stage.connect([accounts.endpoint(() => {}, options)]);
    await stage.seen("handled", 27);
    await stage.closeLeaving(0);
    expect(accounts.applied).toEqual({ ...inOrder(8, 3), q0: [0], q1: [0], q2: [0] });
  },
};
