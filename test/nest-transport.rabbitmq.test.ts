import {
  asNestMessage,
  connect,
  defineEndpoint,
  defineMessage,
  defineRequest,
  nestTransport,
  PermanentError,
} from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { Controller, Logger, Module } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import {
  BaseRpcExceptionFilter,
  ClientProxyFactory,
  EventPattern,
  MessagePattern,
  RmqRecordBuilder,
  RpcException,
  Transport,
} from "@nestjs/microservices";
import { lastValueFrom } from "rxjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../tools/rabbitmq/test-broker.ts";

Logger.overrideLogger(false);

const logger = { debug() {}, info() {}, warn() {}, error() {} };
const nestOptions = (queue, more) => ({
  transport: Transport.RMQ,
  options: { urls: [rabbitUrl], queue, ...more },
});

async function start(endpoints) {
  const bus = await connect({ transport: rabbitmq({ url: rabbitUrl }), endpoints, logger });
  onTestFinished(() => bus.close());
  return bus;
}

async function nestClient(queue, more) {
  const client = ClientProxyFactory.create(nestOptions(queue, more));
  onTestFinished(() => client.close());
  await client.connect();
  return client;
}

describeOnRabbit("NestJS's own transport", () => {
  test("Ackord takes over a Nest queue, and its events are retried, parked and replayed", async () => {
    const queue = uniqueName("cats");
    const client = await nestClient(queue);
    const Created = defineMessage(uniqueName("created"), z.object({ name: z.string() }));
    const seen = [];
    const formats = [nestTransport({ types: { "cat created!": Created } })];
    const bus = await start([
      defineEndpoint(queue, { formats, retry: { immediate: 0, delayed: ["1ms"] } }).on(
        Created,
        ({ name }, ctx) => {
          if (seen.push([name, ctx.headers.tenant]) < 3) throw new Error("not yet");
        },
      ),
    ]);
    const next = (event) => new Promise((resolve) => bus.on(event, resolve));
    const [parked, handled] = [next("parked"), next("handled")];

    const record = new RmqRecordBuilder({ name: "Tom" }).setOptions({ headers: { tenant: "acme" } }).build();
    await lastValueFrom(client.emit("cat created!", record));
    await parked;
    const [{ body }] = await bus.failed(queue).list();
    expect(JSON.parse(body.toString())).toEqual({ pattern: "cat created!", data: { name: "Tom" } });
    await bus.failed(queue).replay();
    await handled;
    expect(seen).toEqual(Array.from({ length: 3 }, () => ["Tom", "acme"]));
  });

  test("Nest's client gets an answer to every request, and never waits for ever", async () => {
    const queue = uniqueName("math");
    const Sum = defineRequest("sum", z.array(z.number()), z.number().optional());
    const Plain = defineMessage(uniqueName("plain"), z.unknown());
    const formats = [nestTransport({ types: { '{ "role": "math", "cmd": "sum" }': Sum, 7: Sum } })];
    await start([
      defineEndpoint(queue, { formats })
        .on(Plain, () => {})
        .answer(Sum, (numbers) => {
          if (numbers.includes(13)) throw new PermanentError("unlucky");
          return numbers.length > 0 ? numbers.reduce((a, b) => a + b) : undefined;
        }),
    ]);
    const client = await nestClient(queue, { noAssert: true });
    const ask = (pattern, data) => lastValueFrom(client.send(pattern, data), { defaultValue: "nothing" });

    const answers = [ask({ cmd: "sum", role: "math" }, [1, 2]), ask("sum", [0]), ask(7, [])];
    expect(await Promise.all(answers)).toEqual([3, 0, "nothing"]);
    await expect(ask("sum", [13])).rejects.toEqual({
      status: "error",
      name: "PermanentError",
      message: "unlucky",
    });
    await expect(ask("sum", "1")).rejects.toMatchObject({ name: "SchemaViolationError" });
    await expect(ask("product", [1])).rejects.toMatchObject({ name: "UnknownTypeError" });
    expect(await ask(Plain.type, 1)).toBe("nothing");
  });

  test("an RpcException reaches Nest's client as Nest's own filter would send it", async () => {
    const queue = uniqueName("users");
    const thrown = [
      new RpcException({ message: "exists", status: 6 }),
      new (class Taken extends RpcException {})({ code: 6, details: [{ field: "name" }] }),
      new RpcException(["a", "b"]),
      new RpcException("exists"),
      new RpcException(Object.assign(new Error("refused"), { config: { password: "hunter2" } })),
    ];
    const unsendable = new RpcException({ message: "too big", id: 1n });
    const Create = defineRequest("create", z.number(), z.null());
    await start([
      defineEndpoint(queue, { formats: [nestTransport()] }).answer(Create, (n) => {
        throw thrown[n] ?? unsendable;
      }),
    ]);
    const client = await nestClient(queue, { noAssert: true });
    const errorOf = (observable) => lastValueFrom(observable).catch((error) => error);
    for (const [n, error] of thrown.entries()) {
      const expected = await errorOf(new BaseRpcExceptionFilter().catch(error, undefined));
      expect(await errorOf(client.send("create", n))).toEqual(expected);
    }
    expect(await errorOf(client.send("create", -1))).toMatchObject({ status: "error", message: "too big" });
  });

  test("Ackord sends events and requests to a Nest service, and to one that has moved", async () => {
    const [queue, moved] = [uniqueName("mail"), uniqueName("moved")];
    const mailed = vi.fn();
    const quota = (user) => {
      if (user === "banned") throw new RpcException("no quota");
      return user === "nobody" ? undefined : 5;
    };
    class Mailer {
      mail(text) {
        mailed(text);
      }
      quota(user) {
        return quota(user);
      }
    }
    const decorate = (decorator, name) =>
      decorator(Mailer.prototype, name, Object.getOwnPropertyDescriptor(Mailer.prototype, name));
    decorate(EventPattern("mail"), "mail");
    decorate(MessagePattern({ cmd: "quota", v: 1 }), "quota");
    Controller()(Mailer);
    class App {}
    Module({ controllers: [Mailer] })(App);
    const app = await NestFactory.createMicroservice(App, {
      ...nestOptions(queue),
      logger: false,
      abortOnError: false,
    });
    onTestFinished(() => app.close());
    await app.listen();

    const format = asNestMessage({ v: 1, cmd: "quota" });
    const Quota = defineRequest("quota", z.string(), z.number().optional(), { format });
    const bus = await start([defineEndpoint(moved).answer(Quota, quota)]);

    await bus.send(queue, defineMessage("mail", z.string(), { format: asNestMessage() }), "Welcome");
    for (const service of [queue, moved]) {
      expect(await bus.request(service, Quota, "tom")).toBe(5);
      expect(await bus.request(service, Quota, "nobody")).toBeUndefined();
      await expect(bus.request(service, Quota, "banned")).rejects.toMatchObject({
        outcome: "failed",
        remote: { message: "no quota" },
      });
    }
    const Other = defineRequest("other", z.null(), z.null(), { format: asNestMessage() });
    await expect(bus.request(queue, Other, null)).rejects.toThrow(/no matching message handler/);
    expect(mailed.mock.calls).toEqual([["Welcome"]]);
  });
});
