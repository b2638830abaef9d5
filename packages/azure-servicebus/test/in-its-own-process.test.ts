import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startFaultProxy } from "@ackord/testkit";
import { describe, it } from "vitest";
import { emulatedNamespace } from "./namespace.js";

const run = promisify(execFile);

/** The shortest timer that the SDK could leave behind runs for a minute, so such a process is killed first. */
function runFixture(name: string, argument: string, env: NodeJS.ProcessEnv = {}) {
  const file = fileURLToPath(new URL(`fixtures/${name}.ts`, import.meta.url));
  return run(process.execPath, ["--conditions=ackord-source", "--import", "tsx", file, argument], {
    env,
    timeout: 50_000,
  });
}

describe.concurrent("a process that has closed its bus ends by itself", { timeout: 60_000 }, () => {
  it("after working over TLS with a token credential", async ({ expect, onTestFinished }) => {
    const folder = await mkdtemp(join(tmpdir(), "ackord-tls-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -keyout key.pem -out cert.pem";
    await run("openssl", `${request} -subj /CN=test -addext subjectAltName=IP:127.0.0.1`.split(" "), {
      cwd: folder,
    });
    const [key, cert] = await Promise.all(
      ["key.pem", "cert.pem"].map((name) => readFile(join(folder, name))),
    );
    await using namespace = await emulatedNamespace({ tls: { key: key!, cert: cert! } });

    const { stdout } = await runFixture("over-tls", `127.0.0.1:${namespace.emulator.port}`, {
      NODE_EXTRA_CA_CERTS: join(folder, "cert.pem"),
    });

    expect(JSON.parse(stdout)).toEqual({
      total: 7,
      parked: [],
      scopes: ["https://servicebus.azure.net//.default"],
    });
  });

  it("after a forced close against a silent broker", async ({ expect }) => {
    await using namespace = await emulatedNamespace();
    const { port } = namespace.emulator;
    await using proxy = await startFaultProxy({ host: "127.0.0.1", port });
    const running = runFixture(
      "forced-close",
      namespace.connectionString.replace(`:${port}`, `:${proxy.port}`),
    );

    await Promise.race([once(running.child.stdout!, "data"), running]);
    proxy.stall();
    running.child.stdin!.end();

    expect(await running).toEqual({ stdout: "running\nrejected,rejected,rejected\n", stderr: "" });
  });
});
