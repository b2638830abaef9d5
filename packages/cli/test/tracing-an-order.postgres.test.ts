import { azureServiceBus } from "@ackord/azure-servicebus";
import { connect, defineEndpoint, defineMessage, defineSaga, inspectAudit } from "@ackord/core";
import { postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { ackord } from "./run-ackord.js";

const [Placed, Charge, Late] = ["placed", "charge", "late"].map((type) => defineMessage(type, z.string()));

describeOnPostgres("ackord trace", () => {
  test("draws an order's flow across two services with a store each, and what an operator did", async () => {
    const pool = new pg.Pool({ connectionString: postgres.url });
    onTestFinished(() => pool.end());
    const schema = uniqueSchema();
    const store = postgresStore(fromPg(pool), { schema });
    const billingSchema = uniqueSchema();
    const billingStore = postgresStore(fromPg(pool), { schema: billingSchema });
    await using emulator = await startServiceBusEmulator();
    const { connectionString } = emulator;
    const checkout = defineSaga("checkout", { store, state: z.object({}), initial: () => ({}) })
      .startedBy(Placed, String, (order, ctx) => {
        ctx.timeout(Late, order, "1d");
        ctx.send("billing", Charge, order, { id: "charge-17" });
      })
      .onTimeout(Late, () => {});
    const billing = defineEndpoint("billing", { retry: { immediate: 1, delayed: [] } }).on(Charge, () => {
      throw new Error("declined\n\u001b[2J");
    });
    const common = { transport: azureServiceBus({ connectionString }), audit: store, logger: false };
    await using _billing = await connect({ ...common, audit: billingStore, endpoints: [billing] });
    await using bus = await connect({ ...common, endpoints: [checkout] });
    await bus.publish(Placed, "17", { id: "order-17" });
    await vi.waitFor(
      async () =>
        expect(JSON.stringify(await inspectAudit([store, billingStore]).trace("17"))).toContain("parked"),
      25_000,
    );

    const env = { BROKER_URL: connectionString, DATABASE_URL: postgres.url };
    const run = (...args) => ackord([...args, "--schema", schema], { env });
    expect(await run("failed", "discard", "billing", "--all")).toMatchObject({ code: 0 });
    const both = ["--audit", `${postgres.url}#${billingSchema}`];
    const { stdout } = await run("trace", "17 ", ...both);
    const lines = stdout.trimEnd().split("\n").slice(1);
    expect(
      lines.map((line) =>
        line
          .slice(12)
          .replace(/took [^,)]+/, "took")
          .replace(/\S{36}/, "ID"),
      ),
    ).toEqual([
      "placed order-17",
      "└─ checkout: handled (took, saga 17 started)",
      "   ├─ late ID (saga timeout, to checkout, due after 1 d, no outcome recorded)",
      "   └─ charge charge-17",
      "      └─ billing: retried (attempt 1, took)  Error: declined\\u000a\\u001b[2J",
      "         billing: parked (attempt 2, took)  Error: declined\\u000a\\u001b[2J",
      "         billing: deleted (discarded from the error queue)",
    ]);
    expect(JSON.parse((await run("trace", "charge-17", "--json", ...both)).stdout)).toMatchObject({
      messages: [{ id: "order-17", handlings: [{ endpoint: "checkout" }] }],
      gaps: [],
    });
    expect((await run("trace", "17", "--audit", `${postgres.url}#misspelt`)).stdout).toMatch(
      /checkout: handled.*Gap: Audit 2 of 2 cannot be read.*misspelt/s,
    );
    expect(await run("trace", "order-1")).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('"order-1"'),
    });
  });
});
