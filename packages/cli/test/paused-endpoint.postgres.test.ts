import { azureServiceBus } from "@ackord/azure-servicebus";
import { connect, defineEndpoint, defineMessage, inspectPauses } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { ackord } from "./run-ackord.js";

const Mail = defineMessage("mail", z.number());
const eventually = (check) => vi.waitFor(check, { timeout: 25_000 });

describeOnPostgres("an endpoint that pauseOn has stopped", () => {
  test("is named by status, with the cause and the time, and later drains", async () => {
    const pool = new pg.Pool({ connectionString: postgres.url });
    onTestFinished(() => pool.end());
    const schema = uniqueSchema();
    const store = postgresStore(fromPg(pool), { schema });
    await using emulator = await startServiceBusEmulator();
    const { connectionString } = emulator;
    const [handled, gateway] = [[], { isDown: true }];
    const endpoint = defineEndpoint("mail", {
      pauseOn: { failures: 1, probeEvery: "500ms" },
      rateLimit: { max: 100, per: "1s", store },
      retry: {},
    }).on(Mail, (n) => {
      if (gateway.isDown) throw new Error("503");
      handled.push(n);
    });
    const transport = azureServiceBus({ connectionString });
    await using bus = await connect({ transport, endpoints: [endpoint], logger: false });
    await Promise.all([1, 2, 3].map((n) => bus.publish(Mail, n)));
    await eventually(async () => expect(await inspectPauses(store)).toHaveLength(1));

    const env = { BROKER_URL: connectionString, DATABASE_URL: postgres.url };
    expect(await ackord(["status", "--endpoint", "mail", "--schema", schema], { env })).toMatchObject({
      code: 5,
      stdout: expect.stringMatching(/paused\n\nPAUSED +SINCE +REASON\nmail +\d{4}-\S+Z +It paused .*503\n$/),
    });
    gateway.isDown = false;
    await eventually(() => expect(handled.toSorted((a, b) => a - b)).toEqual([1, 2, 3]));
    await eventually(async () => expect(await inspectPauses(store)).toEqual([]));
  });
});
