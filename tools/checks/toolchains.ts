/** Uses an installed Ackord under the tools that teams have. Each function takes an application's folder. */

import { match, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ENTRY_POINTS, readmeExample } from "./consumer.js";
import { bin, ROOT, run } from "./workspace.js";

const JEST_TESTS = `
const Order = defineMessage("order", z.object({ name: z.string() }));

test.each(["real", "fake"])("the test bus works with %s timers", async (timers) => {
  if (timers === "fake") jest.useFakeTimers();
  const billing = defineEndpoint("billing").on(Order, ({ name }, ctx) => {
    if (name === "late" && ctx.attempt < 6) throw new Error("not yet");
    if (name === "bad") throw new PermanentError("no");
  });
  const t = await createTestBus({ endpoints: [billing] });
  t.faults.loseNextAck();
  for (const name of ["good", "late", "bad"]) await t.bus.publish(Order, { name });
  await t.idle();
  expect(t.handled(Order)).toEqual([{ name: "good" }]);
  await t.faults.restart();
  await t.clock.advance("1h");
  expect(t.handled(Order)).toEqual([{ name: "good" }, { name: "late" }]);
  expect(await t.bus.failed("billing").list()).toHaveLength(1);
  await t.close();
});

test("a dependency that is an ES module works", () => {
  const body = Buffer.from([0x22, 0x82, 0xa0, 0x22]);
  expect(Order.codec.decode(body, "application/json; charset=shift_jis")).toBe("あ");
});
`;

const IMPORTS = `
import { connect, defineEndpoint, defineMessage, memory, PermanentError } from "@ackord/core";
import { createTestBus } from "@ackord/testkit";
import { z } from "zod";
`;

/** Jest with no configuration, and with ts-jest's preset. */
export async function tryInJest(app: string): Promise<void> {
  const requires = IMPORTS.replaceAll(/import (.*) from (.*);/g, "const $1 = require($2);");
  const loads = ENTRY_POINTS.map((name) => `test("${name} loads", () => void require("${name}"));`);
  await mkdir(join(app, "tests"));
  await writeFile(join(app, "tests/plain.test.js"), requires + JEST_TESTS + loads.join("\n"));
  const globals = 'import { expect, jest, test } from "@jest/globals";';
  await writeFile(join(app, "tests/typed.test.ts"), globals + IMPORTS + JEST_TESTS);
  const compilerOptions = { strict: true, module: "commonjs", target: "es2022", esModuleInterop: true };
  await writeFile(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const jest = join(app, "node_modules/.bin/jest");
  await run(app, jest, "--no-cache", "plain");
  await run(app, jest, "--no-cache", "--preset=ts-jest", "typed");
}

const CORE_ALONE = `${IMPORTS}
const t = await createTestBus({ endpoints: [defineEndpoint("billing").otherwise(() => console.log("Charging"))] });
await t.bus.send("billing", defineMessage("order", z.null()), null);
await t.idle();
await t.close();
`;

/** Core needs no banner. The brokers' clients need the one that the manual gives. */
export async function tryBundled(app: string): Promise<void> {
  const [, banner] =
    /'(--banner:js=.*)'/.exec(readFileSync(join(ROOT, "tools/build/README.md"), "utf8")) ?? [];
  ok(banner, "The manual gives no banner");
  // Outside the application, a bundle can fall back on no node_modules.
  const bundle = `${app}-bundle.mjs`;
  for (const [code, ...flags] of [[CORE_ALONE], [readmeExample(), banner]] as const) {
    await writeFile(join(app, "entry.mjs"), code);
    const esm = ["--bundle", "--platform=node", "--format=esm", `--outfile=${bundle}`];
    await run(app, bin("esbuild"), "entry.mjs", ...esm, ...flags);
    match(await run(app, process.execPath, bundle), /Charging/);
  }
}

const BOTH_FORMS = `
import assert from "node:assert";
import { createRequire } from "node:module";
import * as core from "@ackord/core";
import * as testkit from "@ackord/testkit";
import { z } from "zod";
const require = createRequire(import.meta.url);
const forms = [{ ...core, ...testkit }, { ...require("@ackord/core"), ...require("@ackord/testkit") }];
assert.equal(forms[0].connect === forms[1].connect, process.features.require_module);

for (const [one, other] of [forms, forms.toReversed()]) {
  const Order = one.defineMessage("order", z.boolean());
  let runs = 0;
  const billing = one.defineEndpoint("billing").on(Order, (isGood) => {
    runs++;
    one.faultPoint("charged");
    if (!isGood) throw new one.PermanentError("no");
  });
  const t = await other.createTestBus({ endpoints: [billing] });
  await t.bus.publish(Order, false);
  await t.clock.advance("1h");
  assert.deepEqual([runs, (await t.bus.failed("billing").list()).length], [1, 1]);
  await assert.rejects(t.bus.send("nowhere", Order, true), one.PublishError);
  await t.close();

  const bus = await other.connect({ transport: one.memory(), endpoints: [billing] });
  const handled = new Promise((resolve) => bus.on("handled", resolve));
  await bus.publish(Order, true);
  await handled;
  await bus.close();
}
`;

/** Node loads one copy for both. Without its `require()` of ES modules it loads two, as a bundler may. */
export async function tryBothForms(app: string): Promise<void> {
  await writeFile(join(app, "both.mjs"), BOTH_FORMS);
  await run(app, process.execPath, "both.mjs");
  await run(app, process.execPath, "--no-experimental-require-module", "both.mjs");
}

const IN_NEST = `
import { setTimeout as sleep } from "node:timers/promises";
import { defineEndpoint, defineMessage, memory } from "@ackord/core";
import { AckordBus, AckordModule, OnMessage } from "@ackord/nestjs";
import { Dependencies, Module } from "@nestjs/common";
import { NestFactory } from "@nestjs/core";
import { z } from "zod";

const Order = defineMessage("order", z.null());
let started;
const running = new Promise((resolve) => (started = resolve));
class Billing {
  constructor(bus) { this.bus = bus; }
  onModuleInit() { return this.bus.publish(Order, null); }
  async onApplicationBootstrap() { await sleep(50); console.log("booted"); }
  async charge() { started(); await sleep(50); console.log("charged"); }
  onModuleDestroy() { console.log("destroyed"); }
}
Dependencies(AckordBus)(Billing);
OnMessage(defineEndpoint("billing"), Order)(Billing.prototype, "charge");
class App {}
Module({ imports: [AckordModule.forRoot({ transport: memory() })], providers: [Billing] })(App);

const app = await NestFactory.createApplicationContext(App, { logger: ["error"] });
await running;
await app.close();
`;

/** The order of the hooks rests on a detail of Nest's, so it is tried on the version that the tests do not use. */
export async function tryInNest(app: string): Promise<void> {
  await writeFile(join(app, "nest.mjs"), IN_NEST);
  match(await run(app, process.execPath, "nest.mjs"), /^booted\ncharged\ndestroyed\n$/);
}
