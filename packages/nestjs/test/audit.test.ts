import { inspectAudit, memoryStore } from "@ackord/core";
import { OnMessage } from "@ackord/nestjs";
import { Injectable } from "@nestjs/common";
import { expect, test } from "vitest";
import { boot, Job, Work } from "./boot.ts";

@Injectable()
class Worker {
  @OnMessage(Work, Job)
  run() {}
}

test("the module's audit records a decorated method's outcome", async () => {
  const audit = memoryStore();
  const { t } = await boot([Worker], { audit });
  await t.bus.publish(Job, { n: 1 }, { id: "order-17" });
  await t.idle();
  const { messages } = await inspectAudit(audit, { clock: t.clock }).trace("order-17");
  expect(messages).toMatchObject([{ handlings: [{ endpoint: "work", outcome: "handled" }] }]);
});
