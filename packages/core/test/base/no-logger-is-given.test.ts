import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { defineEndpoint, PermanentError } from "@ackord/core";
import { createTestBus, exploreFaults } from "@ackord/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { Reporter } from "../../src/base/reporter.ts";
import { Job, quiet } from "../support/setting.ts";

function standardError() {
  const lines = [];
  const spy = vi.spyOn(process.stderr, "write").mockImplementation((text) => lines.push(text) > 0);
  onTestFinished(() => spy.mockRestore());
  return lines;
}

const failing = (error) => defineEndpoint("work").on(Job, () => Promise.reject(error));
const parked = (error) => ({ endpoint: "work", id: "a", type: "job", attempts: 1, error });

test("a parked message gives one line, with its cause and the cause of that", async () => {
  const lines = standardError();
  const error = new PermanentError("fetch failed", { cause: new RangeError("no such host") });
  await using t = await createTestBus({ endpoints: [failing(error)], on: { parked() {} } });
  await t.bus.publish(Job, { n: 424_242 }, { id: "o-17" });
  await t.idle();
  expect(lines).toEqual([
    'ackord: A message was parked (endpoint "work", type "job", id "o-17", attempts 1): PermanentError: fetch failed, caused by RangeError: no such host\n',
  ]);
});

test("so does one that is discarded, expires or is set aside, and routine events give none", async () => {
  const lines = standardError();
  const reporter = new Reporter({});
  const error = new Error("no");
  for (const name of ["retried", "handled", "down", "discarded", "requestFailed"] as const)
    reporter.emit(name, parked(error) as never);
  reporter.emit("expired", { endpoint: "work", id: "a", type: undefined });
  reporter.emit("outboxSetAside", { row: "7", sendId: "s", type: "job", refusals: 3, error });
  await quiet();
  expect(lines).toEqual([
    expect.stringMatching(/^ackord: A message was discarded .*: Error: no\n$/),
    expect.stringMatching(/^ackord: A request failed.*: Error: no\n$/),
    'ackord: A message had expired, and was dropped (endpoint "work", id "a")\n',
    'ackord: An outbox row was set aside (type "job", row "7"): Error: no\n',
  ]);
});

test("logger: false silences lines and warnings, and so does a logger, and exploring faults", async () => {
  const lines = standardError();
  const warn = vi.spyOn(process, "emitWarning");
  onTestFinished(() => warn.mockRestore());
  const endpoints = [failing(new PermanentError("no")), defineEndpoint("idle")];
  const run = (t) => t.bus.publish(Job, { n: 1 });
  for (const logger of [false as const, { debug() {}, info() {}, warn() {}, error() {} }]) {
    await using t = await createTestBus({ endpoints, logger });
    await run(t);
    await t.idle();
  }
  await exploreFaults({ endpoints, run, check() {}, combinations: 0 });
  expect([lines, warn.mock.calls]).toEqual([[], []]);
});

function jsonError(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

test.each([
  new Error("Cannot reach amqp://app:hunter2@mq"),
  new Error("Cannot reach amqp://app:a/hunter2@mq"),
  new Error("failed", { cause: new Error("Authorization: Bearer eyJ.hunter2.x") }),
  new Error("failed", { cause: { headers: { key: "hunter2" } } }),
  new Error(`${"x".repeat(975)} {"password":"hunter2 and a long tail"}`),
  jsonError('{"user":"someone","password":hunter2,"more":"and more text"}'),
  jsonError("hunter2"),
  new Error(`\u001b[2J\nackord: forged\u202e${"é".repeat(1e6)}`),
])("a line is short, has no secret, and cannot steer a terminal (%#)", async (error) => {
  const lines = standardError();
  new Reporter({}).emit("parked", { ...parked(error), id: `\u009b\r${"i".repeat(1e5)}` });
  await quiet();
  expect(lines).toEqual([expect.stringMatching(/^ackord: [^\p{C}]{50,1500}\n$/u)]);
  expect(lines[0]).not.toContain("hunt");
});

test("a flood gives ten lines, hides no other endpoint's, and is counted before the process ends", async () => {
  const program = `
    import { Reporter } from ${JSON.stringify(new URL("../../src/base/reporter.ts", import.meta.url).href)};
    const reporter = new Reporter({});
    for (let n = 1; n <= 1001; n++)
      reporter.emit("parked", { endpoint: n > 1000 ? "other" : "work", id: "m", error: new Error("no " + n) });`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", program];
  const lines = (await promisify(execFile)(process.execPath, args)).stderr.trimEnd().split("\n");
  expect(lines.slice(9)).toEqual([
    expect.stringMatching(/"work".*no 10$/),
    expect.stringMatching(/"other".*no 1001$/),
    expect.stringMatching(/^ackord: 990 more lines were left out. The last: A message was parked.*no 1000$/),
  ]);
});
