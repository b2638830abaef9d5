import { connect, defineEndpoint } from "@ackord/core";
import { sleep } from "@ackord/core/internal";
import { VirtualClock } from "@ackord/testkit";
import { expect, onTestFinished, test } from "vitest";
import { ScriptedBroker } from "../support/scripted-broker.ts";
import { Job, quiet, watch } from "../support/setting.ts";

/** Each declaration takes `answers` steps of ten seconds, and then ends as `end` does. */
function connectSlowly(answers, end = async () => {}) {
  const clock = new VirtualClock();
  const broker = new ScriptedBroker();
  const driver = broker.createDriver();
  driver.declare = async (_topology, signal, progress) => {
    for (let step = 0; step < answers && !signal.aborted; step++) {
      await sleep(clock, 10_000, signal);
      progress();
    }
    await end();
  };
  broker.createDriver = () => driver;
  const connecting = watch(
    connect({ transport: broker, clock, endpoints: [defineEndpoint("work").on(Job, () => {})] }),
  );
  onTestFinished(() => connecting.value?.close());
  const pass = async (seconds) => {
    for (let passed = 0; passed < seconds; passed += 10) await quiet(10).then(() => clock.advance(10_000));
    await quiet();
  };
  return { broker, connecting, pass };
}

test("declaring may take minutes while the broker answers, at the start and after a cut", async () => {
  const { broker, connecting, pass } = connectSlowly(12);
  await pass(130);
  expect(connecting.value.health().ok).toBe(true);
  broker.cutReceivers();
  await pass(130);
  expect(connecting.value.health().endpoints.work.state).toBe("receiving");
});

test.each([
  ["falls silent", () => new Promise(() => {})],
  ["fails every time", () => Promise.reject(new Error("gone"))],
])("connect still ends if declaring makes progress and then %s", async (_, end) => {
  const { connecting, pass } = connectSlowly(4, end);
  await pass(150);
  expect(connecting.error.message).toMatch(/Timed out connecting/);
});
