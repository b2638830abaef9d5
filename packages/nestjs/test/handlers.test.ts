import {
  defineEndpoint,
  defineMessage,
  defineRequest,
  describeTopology,
  memory,
  memoryStore,
} from "@ackord/core";
import { endpointsOf, OnBatch, OnMessage, OnOtherMessage, OnRequest } from "@ackord/nestjs";
import { Inject, Injectable, Scope } from "@nestjs/common";
import { REQUEST } from "@nestjs/core";
import { defer } from "rxjs";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { boot, Job, Work } from "./boot.ts";

@Injectable()
class Worker {
  seen = [];

  @OnMessage(Work, Job)
  run({ n }) {
    this.seen.push(n);
  }
}

class Heir extends Worker {}

test.each([
  ["a class", Worker, [Worker]],
  ["a subclass", Heir, [Heir]],
  ["a class under another token", "w", [{ provide: "w", useClass: Worker }]],
  ["a value", "w", [{ provide: "w", useValue: new Worker() }]],
  ["a factory", Worker, [{ provide: Worker, useFactory: async () => new Worker() }]],
  ["a class with an alias", Worker, [Worker, { provide: Heir, useExisting: Worker }]],
])("%s is a handler", async (_, token, providers) => {
  const { app, t } = await boot(providers);
  await t.bus.publish(Job, { n: 1 });
  await t.idle();
  expect(app.get(token).seen).toEqual([1]);
});

test("a mock that overrides a handler gets its messages", async () => {
  const run = vi.fn();
  const { t } = await boot([Worker], {}, (builder) => builder.overrideProvider(Worker).useValue({ run }));
  await t.bus.publish(Job, { n: 1 });
  await t.idle();
  expect(run).toHaveBeenCalledOnce();
});

test("a listed endpoint keeps its options and middleware, and takes handlers from several providers", async () => {
  const seen = [];
  class First {
    @OnMessage("listed", Job)
    run(_, ctx) {
      return defer(async () => {
        seen.push(ctx.tenant);
        throw new Error("no");
      });
    }
  }
  class Second {
    @OnOtherMessage("listed")
    rest({ type }) {
      seen.push(type);
    }
  }
  const listed = defineEndpoint("listed", { retry: { immediate: 1, delayed: [] } }).use((_, next) =>
    next({ tenant: "acme" }),
  );
  const logger = { debug() {}, info() {}, warn() {}, error() {} };
  const { t } = await boot([First, Second], { endpoints: [listed], logger });
  await t.bus.publish(Job, { n: 1 });
  await t.idle();
  await t.bus.send("listed", defineMessage("other", z.null()), null);
  await t.idle();
  expect(seen).toEqual(["acme", "acme", "other"]);
  expect(await t.bus.failed("listed").list()).toHaveLength(1);
});

test("a request-scoped provider is made for each message, with the context as its request", async () => {
  const seen = [];
  @Injectable({ scope: Scope.REQUEST })
  class Tenant {
    constructor(@Inject(REQUEST) readonly ctx) {}
  }
  @Injectable()
  class Scoped {
    constructor(@Inject(Tenant) readonly tenant) {}

    @OnMessage(Work, Job)
    run({ n }) {
      seen.push([n, this.tenant.ctx.headers.tenant]);
    }
  }
  const { t } = await boot([Tenant, Scoped]);
  await Promise.all(["a", "b"].map((tenant, n) => t.bus.publish(Job, { n }, { headers: { tenant } })));
  await t.idle();
  expect(seen).toEqual([
    [0, "a"],
    [1, "b"],
  ]);
});

test("methods take batches, answer requests, and run in order in a transaction", async () => {
  const Step = defineMessage("step", z.number(), { key: () => "one" });
  const Double = defineRequest("double", z.number(), z.number());
  const [batches, steps] = [[], []];
  class Handlers {
    @OnBatch(Work, Job, { max: 2 })
    batch(items) {
      batches.push(items.map(({ payload }) => payload.n));
    }

    @OnRequest(Work, Double)
    double(n) {
      return n * 2;
    }

    @OnMessage("steps", Step)
    step(n, ctx) {
      ctx.tx.onCommit(() => steps.push(n));
      if (n === 1 && ctx.attempt === 1) throw new Error("not yet");
    }
  }
  const options = { transactional: memoryStore(), ordered: true, retry: { immediate: 0, delayed: ["1s"] } };
  const { t } = await boot([Handlers], { endpoints: [defineEndpoint("steps", options)] });
  await Promise.all([1, 2].flatMap((n) => [t.bus.publish(Job, { n }), t.bus.publish(Step, n)]));
  await t.clock.advance("1s");
  expect([batches, steps, await t.bus.request("work", Double, 4)]).toEqual([[[1, 2]], [1, 2], 8]);
});

class Misspelt {
  @OnMessage("wrok", Job)
  run() {}
}

test.each([
  [[Misspelt], { endpoints: [Work] }, /Misspelt.run: There is no endpoint "wrok"/],
  [[Worker, Heir], {}, /Heir.run: Endpoint "work" already handles "job"/],
  [[Worker], { endpoints: [defineEndpoint("work")] }, /Two endpoints are named "work"/],
  [[{ provide: "w", useFactory: () => new Worker() }], {}, /factory of w .*class as the token/],
  [[], { shutdownTimeout: "soon" }, /shutdownTimeout/],
  [[], { endpoint: [] }, /"endpoint"/],
])("a mistake stops the boot and says where (%#)", async (providers, options, reason) => {
  await expect(boot(providers, options)).rejects.toThrow(reason);
});

test("with receive off, it publishes and runs no endpoint", async () => {
  const { t } = await boot([Worker], { receive: false });
  await t.bus.publish(Job, { n: 1 });
  expect([t.published(Job), t.bus.health().endpoints]).toEqual([[{ n: 1 }], {}]);
});

test("endpointsOf describes the handlers with no application", () => {
  const describe = (endpoints) => describeTopology({ transport: memory(), endpoints });
  expect(describe(endpointsOf([Worker]))).toEqual(describe([Work.on(Job, () => {})]));
});
