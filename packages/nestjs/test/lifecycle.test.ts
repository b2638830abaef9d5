import { memory, PermanentError } from "@ackord/core";
import { AckordBus, AckordModule, OnMessage } from "@ackord/nestjs";
import { Global, Inject, Module } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { expect, test, vi } from "vitest";
import { gate, quiet } from "../../core/test/support/setting.ts";
import { boot, Job, Work } from "./boot.ts";

test.each(["root", "imported", "global"])(
  "handlers run after every bootstrap hook, and end before a database in the %s module closes",
  async (where) => {
    const steps = [];
    const [running, finish] = [gate(), gate()];

    class Database {
      constructor(@Inject(AckordBus) readonly bus) {}

      async onModuleInit() {
        await this.bus.publish(Job, { n: 1 });
      }

      async onApplicationBootstrap() {
        await quiet();
        steps.push(`booted with ${this.bus.inFlight().length} waiting`);
      }

      async onModuleDestroy() {
        steps.push("database closed");
        await this.bus.publish(Job, { n: 2 });
      }

      async beforeApplicationShutdown() {
        await this.bus.publish(Job, { n: 3 });
        steps.push("published");
      }
    }
    class Worker {
      @OnMessage(Work, Job)
      async run({ n }) {
        running.open();
        await finish.opened;
        steps.push(`handled ${n}`);
      }
    }
    @Module({ providers: where === "root" ? [] : [Database] })
    class DatabaseModule {}
    if (where === "global") Global()(DatabaseModule);
    @Module({
      imports: [DatabaseModule, AckordModule.forRoot({ transport: memory() })],
      providers: where === "root" ? [Worker, Database] : [Worker],
    })
    class App {}

    const app = await NestFactory.createApplicationContext(App, { logger: false, abortOnError: false });
    const bus = app.get(AckordBus);
    await running.opened;
    const closed = app.close();
    await quiet();
    finish.open();
    await closed;
    expect(steps).toEqual(["booted with 1 waiting", "handled 1", "database closed", "published"]);
    expect(bus.health().state).toBe("closed");
  },
);

test("a handler that never ends holds up neither kind of shutdown", async () => {
  class Stuck {
    @OnMessage(Work, Job)
    run() {
      return new Promise(() => {});
    }
  }
  @Module({
    imports: [AckordModule.forRoot({ transport: memory(), shutdownTimeout: "10ms" })],
    providers: [Stuck],
  })
  class App {}
  const real = await NestFactory.createApplicationContext(App, { logger: false });
  for (const app of [real, (await boot([Stuck])).app]) {
    const bus = app.get(AckordBus);
    await bus.publish(Job, { n: 1 });
    await quiet();
    expect(bus.inFlight()).toMatchObject([{ stage: "handling" }]);
    await app.close();
    expect(bus.health().state).toBe("closed");
  }
});

test("it logs through Nest's logger, one line for each event", async () => {
  class Failing {
    @OnMessage(Work, Job)
    run() {
      throw new PermanentError("first\nsecond \u009b2J amqp://app:hunter2@mq");
    }
  }
  const logger = { log: vi.fn(), warn: vi.fn(), error: vi.fn() };
  const { t } = await boot([Failing], {}, (builder) => builder.setLogger(logger));
  await t.bus.publish(Job, { n: 1 });
  await t.idle();
  expect(logger.error.mock.calls).toEqual([
    [
      expect.stringMatching(/^A message was parked .*"work".*first\\nsecond.*$/),
      expect.stringContaining("Failing.run"),
      "Ackord",
    ],
  ]);
  expect(logger.error.mock.calls.join()).not.toMatch(/hunter2|\u009b/);
});

test("importing the module twice is refused", async () => {
  @Module({ imports: [1, 2].map(() => AckordModule.forRoot({ transport: memory() })) })
  class App {}
  await expect(
    NestFactory.createApplicationContext(App, { logger: false, abortOnError: false }),
  ).rejects.toThrow(/twice/);
});

test("a receive option that is text from the environment is refused", async () => {
  await expect(boot([], { receive: "false" })).rejects.toThrow("must be true or false");
});
