import { memoryStore, type MemoryTransaction } from "@ackord/core";
import { getTestBus, withTestBus } from "@ackord/nestjs/testing";
import type { TestBus } from "@ackord/testkit";
import type { INestApplication } from "@nestjs/common";
import { Test } from "@nestjs/testing";
import { AppModule } from "../src/app.module";
import { Database } from "../src/database.module";
import { type Order, OrderCharged } from "../src/messages";
import { OrdersService } from "../src/orders.service";

const order = { orderId: "order-1", cents: 4200 };
let app: INestApplication;
let t: TestBus;
let ledger: Order[];

beforeEach(async () => {
  ledger = [];
  const database = {
    store: memoryStore(),
    addToLedger: (tx: MemoryTransaction, row: Order) => tx.onCommit(() => ledger.push(row)),
  };
  const module = await withTestBus(Test.createTestingModule({ imports: [AppModule] }))
    .overrideProvider(Database)
    .useValue(database)
    .compile();
  app = module.createNestApplication({ logger: false });
  await app.listen(0, "127.0.0.1");
  t = getTestBus(app);
});

afterEach(async () => {
  jest.useRealTimers();
  await app.close();
});

test("an order that is posted is charged", async () => {
  const { status } = await fetch(`${await app.getUrl()}/orders`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(order),
  });
  await t.idle();

  expect(status).toBe(202);
  expect(ledger).toEqual([order]);
  expect(t.published(OrderCharged)).toEqual([order]);
});

test("it is charged once, though the process crashes before its acknowledgement arrives", async () => {
  const stop = t.bus.on("handled", () => {
    stop();
    void t.faults.restart();
  });
  t.faults.loseNextAck();
  await app.get(OrdersService).place(order);
  await t.idle();

  expect(t.timeline()).toContain("restart");
  expect(ledger).toEqual([order]);
});

test("a failure is retried on the test bus's clock, even under fake timers", async () => {
  jest.useFakeTimers();
  const write = jest.spyOn(app.get(Database), "addToLedger").mockRejectedValue(new Error("deadlock"));
  await app.get(OrdersService).place(order);
  await t.idle();
  expect(ledger).toEqual([]);

  write.mockRestore();
  await t.clock.advance("10s");
  expect(ledger).toEqual([order]);
});

test("the health route follows the bus", async () => {
  const url = `${await app.getUrl()}/health`;
  expect(await (await fetch(url)).json()).toMatchObject({ status: "ok", info: { ackord: { status: "up" } } });

  await t.bus.drain();
  expect((await fetch(url)).status).toBe(503);
});
