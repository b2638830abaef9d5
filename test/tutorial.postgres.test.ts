import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { bin, fileNameOf, ROOT, run } from "../tools/checks/workspace.ts";
import { describeOnPostgres, postgres, uniqueSchema } from "../tools/postgres/test-database.ts";
import { freePort } from "../tools/programs/free-port.ts";

const PATIENTLY = { timeout: 60_000, interval: 20 };

/** `npx tsx …` as a terminal would show it, on the packages' source. */
function tsx(folder, args, env = {}) {
  const reporter = args.includes("--test") ? ["--test-reporter=spec"] : [];
  const child = spawn(process.execPath, [...reporter, ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, NODE_OPTIONS: "--conditions=ackord-source --import=tsx", ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const program = { child, output: "", closed: once(child, "close") };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (program.output += chunk));
  return program;
}

async function expectTranscript(folder, transcript) {
  const [command, ...lines] = transcript.trim().split("\n");
  const program = tsx(folder, command.replace("$ npx tsx ", "").split(" "));
  const [code] = await program.closed;
  for (const line of lines) expect(program.output).toContain(line.trim());
  expect(code, program.output).toBe(transcript.includes("✖") ? 1 : 0);
}

async function expectShop(folder, body, env) {
  const PORT = await freePort();
  const shop = tsx(folder, ["main.ts"], { PORT, ...env });
  await expect.poll(() => shop.output, PATIENTLY).toContain("Listening");
  const order = async () => (await fetch(`http://127.0.0.1:${PORT}`, { method: "POST", body })).text();

  expect(await order()).toBe("Accepted\n");
  await expect.poll(() => shop.output, PATIENTLY).toContain("Receipt for A-2");
  expect(await order()).toBe("Failed\n");
  shop.child.kill("SIGINT");
  expect(await shop.closed).toEqual([0, null]);
}

async function createDatabase() {
  const admin = new pg.Pool({ connectionString: postgres.adminUrl });
  onTestFinished(() => admin.end());
  const url = new URL(postgres.url);
  url.pathname = uniqueSchema();
  await admin.query(`create database ${url.pathname.slice(1)} owner ${url.username}`);
  return url.href;
}

describeOnPostgres("the tutorial", () => {
  test("each step does what the page says", { timeout: 240_000 }, async () => {
    const folder = await mkdtemp(join(tmpdir(), "ackord-tutorial-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "package.json"), '{ "type": "module" }');
    await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"));

    const page = await readFile(join(ROOT, "docs/tutorial.md"), "utf8");
    const [, order] = /^curl .* -d '(.*)'$/m.exec(page);
    expect(page.match(/^```console$/gm)).toHaveLength(3);
    for (const [, language, text] of page.matchAll(/^```(\w+)\n([^]*?)^```/gm)) {
      if (language === "ts") await writeFile(join(folder, fileNameOf(text)), text);
      else if (language === "json") await writeFile(join(folder, "tsconfig.json"), text);
      else if (language === "console") await expectTranscript(folder, text);
      else if (text.startsWith("curl")) await expectShop(folder, order);
    }

    await run(folder, bin("tsc"), "--customConditions", "ackord-source");

    expect(page).toMatch(/^createdb (\w+)\nnpx tsc\nDATABASE_URL=\S+\/\1 npx tsx main\.ts$/m);
    await expectShop(folder, order, { DATABASE_URL: await createDatabase() });
    await using emulator = await startServiceBusEmulator();
    await expectShop(folder, order, {
      BROKER_URL: emulator.connectionString,
      DATABASE_URL: await createDatabase(),
    });
  });
});
