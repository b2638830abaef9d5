import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect, defineEndpoint } from "@ackord/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { ScriptedBroker } from "../../support/scripted-broker.ts";
import { gate, Job, quiet } from "../../support/setting.ts";

test("the runs that a dead process left on disk end the crash loop, and stop only the guilty message", async () => {
  const root = mkdtempSync(join(tmpdir(), "journal-"));
  vi.stubEnv("TMPDIR", root);
  onTestFinished(() => (vi.unstubAllEnvs(), rmSync(root, { recursive: true })));
  const folder = join(root, `ackord-runs-${process.getuid()}`);
  const left = new Set([0, 1, 2, 3]);
  const parked = [];
  let crashes = 0;

  while (left.size > 0 && crashes < 10) {
    // Every delivery is a first one.
    const broker = new ScriptedBroker();
    for (const n of left) broker.put({ type: "job", sendId: `s${n}`, body: Buffer.from(`{"n":${n}}`) });
    const end = gate();
    let running = [];
    const work = defineEndpoint("work", { maxDeliveries: 4 }).on(Job, async ({ n }) => {
      await quiet(n === 1 ? 1 : 3);
      if (n === 1)
        running = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
      if (running.length > 0) await end.opened;
      else left.delete(n);
    });
    const on = { parked: ({ id }) => (parked.push(id), left.delete(Number(id.slice(1)))) };
    const bus = await connect({ transport: broker, endpoints: [work], logger: false, on });
    await quiet(100);
    await bus.close({ timeout: 0 });
    end.open();
    await quiet();
    // The disk is left as it was at the crash, by an earlier process that had this one's id.
    for (const [name, runs] of running)
      writeFileSync(join(folder, name), runs.replaceAll(/"startedAt":[\d.]+/g, '"startedAt":0'));
    if (running.length > 0) crashes++;
  }

  expect({ crashes, parked }).toEqual({ crashes: 4, parked: ["s1"] });
});
