import { memory } from "@ackord/core";
import { AckordBus, AckordHealthIndicator, AckordModule, OnMessage } from "@ackord/nestjs";
import { VirtualClock } from "@ackord/testkit";
import { Test } from "@nestjs/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { quiet } from "../../core/test/support/setting.ts";
import { Job, Work } from "./boot.ts";

test("until init or listen is called, health and the log say that it is waiting to start", async () => {
  const handled = [];
  class Worker {
    @OnMessage(Work, Job)
    run({ n }) {
      handled.push(n);
    }
  }
  const [clock, logger] = [new VirtualClock(), { log: vi.fn(), warn: vi.fn(), error: vi.fn() }];
  const imports = [AckordModule.forRoot({ transport: memory(), clock })];
  // As after NestFactory.create and startAllMicroservices, the providers exist, and no hook has run.
  const app = await Test.createTestingModule({ imports, providers: [Worker] })
    .setLogger(logger)
    .compile();
  onTestFinished(() => app.close());
  const health = () => app.get(AckordHealthIndicator).isHealthy().ackord;
  await app.get(AckordBus).publish(Job, { n: 1 });
  await clock.advance("2m");
  await quiet();

  expect(handled).toEqual([]);
  expect(health()).toMatchObject({ status: "down", endpoints: { work: { state: "waiting" } } });
  expect(logger.log.mock.calls.join()).toMatch(/waiting to start.*app\.init\(\)/);
  expect(logger.error.mock.calls.join()).toMatch(/start/);

  await app.init();
  await quiet();
  expect([handled, health().status]).toEqual([[1], "up"]);
});
