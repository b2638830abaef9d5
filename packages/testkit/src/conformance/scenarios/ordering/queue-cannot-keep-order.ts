import { expect } from "vitest";
import { Accounts } from "../../accounts.js";
import type { Scenario } from "../../scenario.js";

export const queueCannotKeepOrder: Scenario = {
  name: "queue-cannot-keep-order",
  expects: "connect fails, and names the queue",
  async run(stage) {
    const accounts = new Accounts(stage);
    await stage.declare();

    const connecting = stage.connect([accounts.endpoint(() => {})]);

    await expect(connecting).rejects.toMatchObject({
      permanent: true,
      message: expect.stringContaining(stage.orders),
    });
  },
};
