import { postgresStore } from "@ackord/postgres";
import { fromPrisma } from "@ackord/postgres/prisma";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { createPrisma } from "./prisma/client.ts";
import { eventually, Placed, startBilling } from "./shop.ts";

describeOnPostgres("Prisma with extensions", () => {
  const schema = uniqueSchema();
  let prisma;
  beforeAll(async () => {
    prisma = await createPrisma(postgres.url, {}, { schema });
    await prisma.$executeRawUnsafe(`create schema ${schema}`);
    await prisma.$executeRawUnsafe(`create table ${schema}."Order" (id text primary key)`);
  });
  beforeEach(() => prisma.order.deleteMany().then(() => {}));
  afterAll(() => prisma.$disconnect());

  /** Two attempts fail after their write, and the third succeeds. */
  async function attemptThrice(client) {
    const handler = async (_, { tx, attempt }) => {
      await tx.order.create({ data: { id: `attempt ${attempt}` } });
      if (attempt < 3) throw new Error("Not yet");
    };
    const store = postgresStore(fromPrisma(client), { schema });
    const { bus, events } = await startBilling(store, handler, { retry: { immediate: 2, delayed: [] } });
    await bus.publish(Placed, "1");
    await eventually(() => expect([...events.handled, ...events.parked]).toHaveLength(1));
    return [(await prisma.order.findMany()).map(({ id }) => id), events.parked[0]?.error.message];
  }
  const around = ($allOperations) => prisma.$extends({ query: { $allModels: { $allOperations } } });

  test("one that stays in the transaction still applies", async () => {
    const client = around(({ args, query }) => query({ data: { id: args.data.id.toUpperCase() } }));
    expect(await attemptThrice(client)).toEqual([["ATTEMPT 3"], undefined]);
  });

  test("one that wraps each operation in $transaction is refused before it writes", async () => {
    const client = around(async ({ args, query }) => {
      const [, result] = await prisma.$transaction([
        prisma.$executeRaw`select set_config('app.tenant', 'a', true)`,
        query(args),
      ]);
      return result;
    });
    expect(await attemptThrice(client)).toEqual([[], expect.stringMatching(/row-level-security extension/)]);
  });

  test("one that writes through another client is noticed, and not run again", async () => {
    const client = around(({ operation, args }) => prisma.order[operation](args));
    expect(await attemptThrice(client)).toEqual([
      ["attempt 1"],
      expect.stringMatching(/extension ran create outside/),
    ]);
  });

  test("a limit on a transaction's timeout, as Accelerate words it, is kept to", async () => {
    const refusal =
      "Interactive transactions running through Accelerate are limited to a max timeout of 15000ms";
    const client = {
      $queryRawUnsafe: (...call) => prisma.$queryRawUnsafe(...call),
      $transaction: (work, options) =>
        options.timeout > 15_000 ? Promise.reject(new Error(refusal)) : prisma.$transaction(work, options),
    };
    expect(await attemptThrice(client)).toEqual([["attempt 3"], undefined]);
  });
});
