import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { billing, gate, Order } from "./fixtures.js";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

const dataUrl = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
const REFUSE = `export function resolve(name, context, next) {
  if (/^(vitest|rhea)($|\\/)/.test(name)) throw new Error("imported " + name);
  return next(name, context);
}`;
const WITHOUT_VITEST_OR_RHEA = dataUrl(
  `import { register } from "node:module"; register(${JSON.stringify(dataUrl(REFUSE))});`,
);

async function node(...args: string[]) {
  const flags = ["--conditions=ackord-source", "--import", "tsx", "--import", WITHOUT_VITEST_OR_RHEA];
  const all = [...flags, "--test-reporter=tap", ...args];
  return (await promisify(execFile)(process.execPath, all, { cwd: ROOT, timeout: 25_000 })).stdout;
}

afterEach(() => void vi.useRealTimers());

test.concurrent("works under node:test, and imports neither vitest nor rhea", async () => {
  expect(await node("packages/testkit/test/test-bus/under-node-test.ts")).toMatch(/# pass 3\n# fail 0/);
  await expect(node("--input-type=module", "-e", 'import "rhea"')).rejects.toThrow("imported rhea");
});

test.concurrent("the example catches the double charge, and passes the idempotent handler", async () => {
  const output = await node("examples/testing/double-charge.ts");
  expect(output).toContain("charged 80 for an order of 40");
  expect(output).toMatch(/# pass 2\n# fail 0/);
});

test("works under vi.useFakeTimers", async () => {
  vi.useFakeTimers();
  const endpoint = billing(({ n }, ctx) => (n === 2 ? gate().opened : expect(ctx.attempt).toBe(6)));
  await using t = await createTestBus({ endpoints: [endpoint], idleTimeout: 200, blockedAfter: 10 });
  await t.bus.publish(Order, { n: 1 });
  await t.faults.disconnect();
  await t.faults.restart();
  await t.clock.advance("1h");
  expect(t.handled(Order)).toEqual([{ n: 1 }]);
  await t.bus.publish(Order, { n: 2 });
  await expect(t.idle()).rejects.toThrow("still handling order#2");

  const summary = await exploreFaults({
    endpoints: [billing(() => {})],
    run: ({ bus }) => bus.publish(Order, { n: 1 }),
    check: (each) => each.handled(Order).length > 0,
    combinations: 0,
  });
  expect(summary.singleFaults).toBe(12);
});
