import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Done, gate, Job, quiet, start } from "../support/setting.ts";

const work = () => defineEndpoint("work", { retry: {} });

async function handleOne(endpoint, options) {
  const setting = await start({ endpoints: [endpoint] });
  await setting.bus.send("work", Job, { n: 1 }, options);
  await quiet();
  const sent = setting.broker.stored.filter(({ type }) => type !== "job");
  return { ...setting, sent: sent.map(({ body }) => JSON.parse(body).n) };
}

test("what is passed to next is in the context of everything after it, and of nothing before", async () => {
  const seen = [];
  await handleOne(
    work()
      .use(async (ctx, next) => {
        await next({ tenant: ctx.headers.tenant, role: "guest" });
        seen.push(ctx.tenant);
      })
      .use((ctx, next) => next({ role: `admin of ${ctx.tenant}`, attempt: 99 }))
      .on(Job, (_, { tenant, role, attempt }) => void seen.push({ tenant, role, attempt })),
    { headers: { tenant: "acme" } },
  );
  expect(seen).toEqual([{ tenant: "acme", role: "admin of acme", attempt: 1 }, undefined]);
});

test("middleware sees the payload and the raw message, and cannot spoil the parked copy", async () => {
  let seen;
  const { broker } = await handleOne(
    work()
      .use((ctx) => {
        seen = { payload: ctx.payload, text: ctx.message.body.toString(), type: ctx.message.type };
        ctx.message.body.fill(0);
        throw new Error("no");
      })
      .on(Job, () => {}),
  );
  expect(seen).toEqual({ payload: { n: 1 }, text: '{"n":1}', type: "job" });
  expect(broker.parked[0].body.toString()).toBe('{"n":1}');
});

test("a spread context has every member, and they work", async () => {
  let copy;
  const { sent } = await handleOne(
    work()
      .use((_, next) => next({ tenant: "acme" }))
      .on(Job, (_, ctx) => {
        copy = { ...ctx };
        copy.publish(Done, { n: 2 });
      }),
    { correlationId: "c", headers: { a: "b" } },
  );
  const members =
    "attempt correlationId defer headers id idempotencyKey key leaseLost message now payload publish redelivered send signal tenant type";
  expect(Object.keys(copy).sort()).toEqual(members.split(" "));
  expect(copy).toMatchObject({ correlationId: "c", headers: { a: "b" }, signal: expect.any(AbortSignal) });
  expect(sent).toEqual([2]);
});

test.for([
  ["a spread", (ctx) => ({ ...ctx })],
  ["Object.assign", (ctx) => Object.assign({}, ctx)],
  ["its entries", (ctx) => Object.fromEntries(Object.entries(ctx))],
  ["a spread, once frozen", (ctx) => ({ ...Object.freeze(ctx) })],
  ["inheritance", (ctx) => Object.create(ctx)],
  ["a proxy", (ctx) => new Proxy(ctx, {})],
])("a context that is copied by %s has the same members", async ([, copyOf]) => {
  const seen = [];
  await handleOne(work().on(Job, (_, ctx) => void seen.push(copyOf(ctx), ctx)));
  for (const name of ["id", "headers", "message", "signal", "leaseLost", "publish"]) {
    expect(seen[0][name], name).toBeDefined();
    expect(seen[0][name], name).toBe(seen[1][name]);
  }
});

test("middleware may redefine a member, or add a getter", async () => {
  const [{ signal }, tenants] = [new AbortController(), new WeakMap()];
  let copy;
  await handleOne(
    work()
      .use((ctx, next) => {
        tenants.set(ctx, "acme");
        Object.defineProperty(ctx, "signal", { value: signal });
        Object.defineProperty(ctx, "tenant", {
          enumerable: true,
          get() {
            return tenants.get(this);
          },
        });
        return next();
      })
      .on(Job, (_, ctx) => void (copy = { ...ctx })),
  );
  expect(copy.signal).toBe(signal);
  expect(copy.tenant).toBe("acme");
});

test("a context that is logged as JSON shows no content", async () => {
  let text;
  await handleOne(
    work().on(Job, (_, ctx) => void (text = JSON.stringify(ctx))),
    { id: "one" },
  );
  expect(JSON.parse(text)).toEqual({ id: "one", type: "job", attempt: 1, redelivered: false });
});

test("with no additions the handler gets the middleware's own object, whatever next is called with", async () => {
  const names = new WeakMap();
  let seen;
  await handleOne(
    work()
      .use((ctx, next) => {
        names.set(ctx, "kept");
        return next(
          new (class Span {
            name = "span";
          })(),
        );
      })
      .on(Job, (_, ctx) => void (seen = [names.get(ctx), ctx.name])),
  );
  expect(seen).toEqual(["kept", undefined]);
});

test("the sends of a failed next are dropped, and the middleware's own are kept in order", async () => {
  let runs = 0;
  const { sent } = await handleOne(
    work()
      .use(async (ctx, next) => {
        ctx.publish(Done, { n: 10 });
        try {
          await next();
        } catch {
          ctx.publish(Done, { n: 20 });
          await next();
        }
        ctx.publish(Done, { n: 30 });
      })
      .use((ctx, next) => (ctx.publish(Done, { n: 100 + runs }), next({ inner: true })))
      .on(Job, (_, ctx) => {
        ctx.publish(Done, { n: ++runs });
        if (runs === 1) throw new Error("first");
      }),
  );
  expect(sent).toEqual([10, 20, 101, 2, 30]);
});

test("what a failed run left running cannot send during the next one", async () => {
  const secondRun = gate();
  let leftOver: Promise<unknown> | undefined;
  const { sent } = await handleOne(
    work()
      .use(async (_, next) => {
        try {
          await next();
        } catch {
          await next();
        }
      })
      .on(Job, async (_, ctx) => {
        if (!leftOver) {
          leftOver = secondRun.opened.then(() => ctx.publish(Done, { n: 1 })).catch((error) => error);
          throw new Error("first");
        }
        secondRun.open();
        await leftOver;
        ctx.publish(Done, { n: 2 });
      }),
  );
  expect(await leftOver).toMatchObject({ outcome: "not-sent" });
  expect(sent).toEqual([2]);
});

test("of two overlapping calls to next, only the one that succeeds sends", async () => {
  let runs = 0;
  const { sent } = await handleOne(
    work()
      .use((_, next) => Promise.allSettled([next(), next()]))
      .on(Job, async (_, ctx) => {
        const n = ++runs;
        await Promise.resolve();
        ctx.publish(Done, { n });
        if (n === 1) throw new Error("first");
      }),
  );
  expect(sent).toEqual([2]);
});

test("an attempt fails only once every next that nobody awaited has ended", async () => {
  const second = gate();
  let runs = 0;
  const { events } = await handleOne(
    work()
      .use((_, next) => {
        void next();
        void next();
      })
      .on(Job, () => (++runs === 1 ? Promise.reject(new Error("first")) : second.opened)),
  );
  expect(events.parked).toEqual([]);
  second.open();
  await quiet();
  expect(events.parked).toMatchObject([{ error: { message: "first" } }]);
});

test("a send that fails an asynchronous schema rejects next, before the middleware commits", async () => {
  const Checked = defineMessage("checked", z.object({ n: z.number().refine(async (n) => n > 0) }));
  const steps = [];
  const { events, sent } = await handleOne(
    work()
      .use((_, next) =>
        next().then(
          () => steps.push("commit"),
          (error) => (steps.push("roll back"), Promise.reject(error)),
        ),
      )
      .on(Job, (_, ctx) => ctx.publish(Checked, { n: -1 })),
  );
  expect(steps).toEqual(["roll back"]);
  expect(events.parked).toMatchObject([{ error: { outcome: "not-sent" } }]);
  expect(sent).toEqual([]);
});
