import type { TestProject } from "vitest/node";
import { HOW_TO_GET_RABBITMQ, locateRabbitMq } from "./locate-rabbitmq.js";
import { startRabbitNode } from "./rabbit-node.js";

/** Vitest calls this only when a `.rabbitmq.test.ts` file is about to run. */
export default async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  const given = process.env["RABBITMQ_URL"]?.trim() || undefined;
  const installed = (await locateRabbitMq()) !== undefined;
  if (!installed) {
    const problem = given
      ? `the tests that start a RabbitMQ node of their own, since none is installed. ${HOW_TO_GET_RABBITMQ}`
      : `the *.rabbitmq.test.ts files, since there is no broker. ${HOW_TO_GET_RABBITMQ} Or set RABBITMQ_URL.`;
    if (process.env["CI"]) throw new Error(`CI must not skip ${problem}`);
    console.warn(`Skipping ${problem}`);
  }
  const node = installed && !given ? await startRabbitNode() : undefined;
  project.provide("rabbitmq", { url: given ?? node?.url, installed });
  return node && (() => node.close());
}

declare module "vitest" {
  interface ProvidedContext {
    rabbitmq: { readonly url: string | undefined; readonly installed: boolean };
  }
}
