import { match } from "node:assert";
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { codeBlocks, PACKAGES, ROOT, run } from "./workspace.js";

/** These need a library that the application does not have. */
const NEEDS_A_PEER = /^@ackord\/(testkit\/conformance|postgres\/|nestjs)/;

export const ENTRY_POINTS: readonly string[] = PACKAGES.flatMap(({ manifest: { name, exports = {} } }) =>
  Object.keys(exports).map((subpath) => posix.join(name, subpath)),
).filter((name) => !name.endsWith(".json") && !NEEDS_A_PEER.test(name));

/** How projects set `module`. With `commonjs`, TypeScript 5 ignores `exports`. */
export type ModuleSetting = "nodenext" | "node16" | "commonjs";

const MISTAKES = `
import { type Bus, defineEndpoint, defineMessage } from "@ackord/core";
import { z } from "zod";
declare const bus: Bus;
const Price = defineMessage("price", z.object({ euros: z.string().transform(Number) }));
// @ts-expect-error A publisher passes the schema's input.
void bus.publish(Price, { euros: 1 });
// @ts-expect-error A field is missing.
void bus.send("billing", Price, {});
defineEndpoint("billing").on(Price, ({ euros }, ctx) => {
  // @ts-expect-error A handler gets the schema's output.
  ctx.publish(Price, { euros });
});
void bus.publish(Price, { euros: "1" }, { context: 7 }).then(({ context }) => context satisfies number);
`;

/** The SDK's client is one class in a CommonJS file, and another in an ES module. */
const OWN_CLIENT = `
import { ReceiveOnlyPump } from "@ackord/azure-servicebus";
import { ServiceBusClient } from "@azure/service-bus";
void ReceiveOnlyPump.start(new ServiceBusClient(""), "orders", { onMessage() {} });
`;

/** The README's last example, which is both JavaScript and TypeScript. */
export function readmeExample(): string {
  return codeBlocks(readFileSync(join(ROOT, "README.md"), "utf8")).at(-1)?.code ?? "";
}

/** Does in an application's folder what a new user would: the README's example, `require()`, and the command. */
export async function tryAsUser(app: string): Promise<void> {
  await writeFile(join(app, "example.mjs"), readmeExample());
  process.env.BROKER_URL = "memory://";
  match(await run(app, process.execPath, "example.mjs"), /Charging order-1/);
  await writeFile(join(app, "required.cjs"), ENTRY_POINTS.map((name) => `require("${name}");\n`).join(""));
  await run(app, process.execPath, "required.cjs");
  match(await run(app, join(app, "node_modules/.bin/ackord"), "--help"), /failed/);
}

/** Compiles the example, every entry point and some mistakes that must not compile, with the given `tsc`. */
export async function checkTypes(app: string, tsc: string, module: ModuleSetting): Promise<void> {
  const imports = ENTRY_POINTS.map((name, index) => `export * as entry${index} from "${name}";\n`).join("");
  const modules = { "example.mts": readmeExample(), "mistakes.mts": MISTAKES, "imports.mts": imports };
  const files = {
    ...(module !== "commonjs" && modules),
    "mistakes.cts": MISTAKES,
    "imports.cts": imports,
    "own-client.cts": OWN_CLIENT,
  };
  for (const [name, code] of Object.entries(files)) await writeFile(join(app, name), code);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipDefaultLibCheck: true,
    module,
    esModuleInterop: true,
    target: "es2022",
    types: ["node"],
  };
  await writeFile(join(app, "tsconfig.json"), JSON.stringify({ compilerOptions, files: Object.keys(files) }));
  await run(app, tsc, "-p", ".");
}
