import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { gate, Job, quiet, start } from "../../support/setting.ts";

const Entry = defineMessage("entry", z.number(), { key: () => "account" });

/** `heldUp` is what another bus sees. */
async function watch(endpoint) {
  const transport = memory();
  const started = await start({ transport, endpoints: [endpoint], logger: false });
  const watcher = await connect({ transport });
  onTestFinished(() => watcher.close());
  const heldUp = async () => (await quiet(), (await watcher.status(["work"]))[0].heldUp);
  return { ...started, transport, heldUp };
}

test("one hung handler is slow after a minute and stuck after ten, though others finish", async () => {
  const { open, opened } = gate();
  const { bus, advance, heldUp } = await watch(defineEndpoint("work").on(Job, ({ n }) => n === 0 && opened));
  await bus.publish(Job, { n: 0 });
  const seen = [];
  for (const time of ["59s", "1s", "9m"]) {
    await advance(time);
    await bus.publish(Job, { n: 1 });
    seen.push(await heldUp());
  }
  open();
  expect([...seen, await heldUp()]).toEqual([undefined, "slow", "stuck", undefined]);
});

test("a long backlog that moves inside the prefetch is not held up", async () => {
  const work = defineEndpoint("work", { ordered: true }).on(Entry, () => clock.sleep("40s"));
  const { bus, clock, advance, heldUp } = await watch(work);
  for (let n = 0; n < 5; n++) await bus.publish(Entry, n);
  await advance("150s");
  expect(bus.inFlight()).toHaveLength(2);
  expect(await heldUp()).toBeUndefined();
});

test("a key that is held in place is stuck until it is skipped", async () => {
  const work = defineEndpoint("work", { ordered: true, retry: {} }).on(Entry, () =>
    Promise.reject(new Error("no")),
  );
  const { bus, heldUp } = await watch(work);
  await bus.publish(Entry, 1);
  expect(await heldUp()).toBe("stuck");
  await bus.endpoint("work").skip("account");
  expect(await heldUp()).toBeUndefined();
});

test("a process that has paused itself is stuck beside a healthy one, until it closes", async () => {
  const failing = defineEndpoint("work", { pauseOn: { failures: 1 } }).on(Job, () =>
    Promise.reject(new Error("503")),
  );
  const { bus, transport, heldUp } = await watch(failing);
  await bus.publish(Job, { n: 1 });
  await quiet();
  await start({ transport, endpoints: [defineEndpoint("work").on(Job, () => {})] });
  expect(await heldUp()).toBe("stuck");
  await bus.close();
  expect(await heldUp()).toBeUndefined();
});

test("a pause that the application asked for is no fault", async () => {
  const { bus, heldUp } = await watch(defineEndpoint("work").on(Job, () => {}));
  bus.endpoint("work").pause();
  expect(await heldUp()).toBeUndefined();
});
