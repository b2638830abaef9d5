import { connect, defineEndpoint, defineMessage } from "@ackord/core";
import { postgresTransport } from "@ackord/postgres/transport";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.js";
import { conditionsOf } from "../page/conditions.js";
import { EndpointCounts } from "../src/broker/endpoint-counts.js";

const Job = defineMessage("job", z.null());

describeOnPostgres("a hung consumer that holds every message", () => {
  test("is not in order to a console that starts later, and is amber after a minute and red after ten, until it finishes", async () => {
    let finish: (() => void) | undefined;
    const work = defineEndpoint("work").on(Job, () => new Promise<void>((resolve) => (finish = resolve)));
    const transport = postgresTransport({ url: postgres.url, schema: uniqueSchema() });
    await using bus = await connect({ transport, endpoints: [work] });
    await bus.publish(Job, null);
    await vi.waitUntil(() => finish, 20_000);

    const counts = new EndpointCounts();
    const shownAt = async (time: number) => {
      counts.record((await bus.status(["work"]))[0], time);
      const conditions = conditionsOf({ name: "work", ...counts.state() }, { broker: {} });
      return conditions.map(({ tone, label }) => `${tone}: ${label}`);
    };
    const shown = [await shownAt(0), await shownAt(59_000), await shownAt(60_000), await shownAt(600_000)];
    finish!();
    expect(shown).toEqual([
      ["plain: No fault seen"],
      ["plain: No fault seen"],
      ["warn: Not finishing"],
      ["bad: Not finishing"],
    ]);
    await expect.poll(() => shownAt(601_000), { timeout: 20_000 }).toEqual([]);
  });
});
