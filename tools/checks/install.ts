/** Installs Ackord outside the checkout by each route, and uses it. The git route takes the last commit. */

import { ok } from "node:assert";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkTypes, tryAsUser } from "./consumer.js";
import { lintAll, packAll } from "./tarballs.js";
import { tryBothForms, tryBundled, tryInJest, tryInNest } from "./toolchains.js";
import { bin, PNPM, ROOT, run } from "./workspace.js";

const scratch = await mkdtemp(join(tmpdir(), "ackord-install-"));

async function route(name: string, install: (app: string) => Promise<void>): Promise<void> {
  const app = join(scratch, name.replaceAll(/\W+/g, "-"));
  await mkdir(app);
  await writeFile(join(app, "package.json"), JSON.stringify({ name: "app", private: true }));
  const started = performance.now();
  await install(app);
  console.log(`Works: ${name} (${Math.round((performance.now() - started) / 1000)} s)`);
}

try {
  const tarballs = await packAll(scratch);
  await lintAll(tarballs);

  const routes = await Promise.allSettled([
    route("npm, from git", async (app) => {
      await run(app, "npm", "install", `git+${pathToFileURL(ROOT).href}`);
      await tryAsUser(app);
    }),
    route("npm, from tarballs, with TypeScript 5.9 and 7, Jest and esbuild", async (app) => {
      const tools = ["typescript@5.9", "@types/node@20", "jest@30", "ts-jest@29"];
      await run(app, "npm", "install", ...tarballs, "zod", ...tools);
      await tryAsUser(app);
      await checkTypes(app, bin("tsc"), "nodenext");
      for (const module of ["node16", "commonjs"] as const) {
        await checkTypes(app, join(app, "node_modules/.bin/tsc"), module);
      }
      await tryInJest(app);
      await tryBundled(app);
      await tryBothForms(app);
    }),
    route("pnpm, from tarballs", async (app) => {
      await run(app, "npx", ...PNPM, "add", ...tarballs, "zod");
      await tryAsUser(app);
    }),
    route("pnpm, from git, with NestJS 12", async (app) => {
      const repository = `git+${pathToFileURL(ROOT).href}`;
      const packages = ["core", "nestjs"].flatMap((name) => [
        `${repository}#path:/packages/${name}`,
        `--allow-build=@ackord/${name}@${repository}`,
      ]);
      await run(
        app,
        "npx",
        ...PNPM,
        "add",
        ...packages,
        "@nestjs/common@12",
        "@nestjs/core@12",
        "rxjs",
        "zod",
      );
      await tryInNest(app);
    }),
    route("core and RabbitMQ, with nothing of Azure's, PostgreSQL's or Nest's", async (app) => {
      await run(app, "npm", "install", ...tarballs.filter((path) => /ackord-(core|rabbitmq)-\d/.test(path)));
      await run(app, process.execPath, "--eval", 'require("@ackord/rabbitmq")');
      for (const name of ["@azure", "rhea", "pg", "@nestjs", "rxjs"]) {
        ok(!existsSync(join(app, "node_modules", name)), `${name} was installed`);
      }
    }),
  ]);
  for (const result of routes) {
    if (result.status === "fulfilled") continue;
    console.error(result.reason);
    process.exitCode = 1;
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
