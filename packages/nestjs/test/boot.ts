import { defineEndpoint, defineMessage, memory } from "@ackord/core";
import { AckordModule } from "@ackord/nestjs";
import { getTestBus, withTestBus } from "@ackord/nestjs/testing";
import { Test } from "@nestjs/testing";
import { onTestFinished } from "vitest";
import { z } from "zod";

export const Job = defineMessage("job", z.object({ n: z.number() }));
export const Work = defineEndpoint("work");

/** Starts an application with these providers on the test bus. */
export async function boot(providers, options = {}, override = (builder) => builder) {
  const imports = [AckordModule.forRoot({ transport: memory(), ...options })];
  const app = await override(withTestBus(Test.createTestingModule({ imports, providers }))).compile();
  const t = getTestBus(app);
  onTestFinished(() => t.close());
  await app.init();
  return { app, t };
}
