import {
  ConfigurationError,
  defineEndpoint,
  inspectAudit,
  memory,
  memoryStore,
  StoreError,
} from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { Done, Job, quiet, start } from "../../support/setting.ts";
import { outline } from "./outline.ts";

function setting() {
  const [store, clock, transport] = [memoryStore(), new VirtualClock(), memory()];
  const run = async (endpoints, fault = {}) => {
    const wrapStore = (driver) => ({
      ...driver,
      prepare: async () => fault.error && Promise.reject(fault.error),
      audit: {
        ...driver.audit,
        async write(...call) {
          if (!fault.error || fault.isStored) await driver.audit.write(...call);
          if (fault.error) throw fault.error;
        },
      },
    });
    return {
      fault,
      ...(await start({ transport, clock, endpoints, audit: store, wrapStore, logger: false })),
    };
  };
  return { run, transport, clock, trace: (term) => inspectAudit(store, { clock }).trace(term) };
}

const DOWN = new StoreError("unavailable", "connection refused");
const first = defineEndpoint("first").on(Job, (job, ctx) => ctx.send("second", Done, job));
const second = defineEndpoint("second").on(Done, () => {});
const WHOLE = ["job at first: handled", "  done at second: handled"];

test.each([
  ["from the start", true, false],
  ["later", false, false],
  ["for its answers only", false, true],
])(
  "a store that is down %s holds nothing up, and gets each record afterwards",
  async (_, atStart, isStored) => {
    const { run, trace } = setting();
    const { bus, fault, events, advance } = await run([first, second], { error: atStart && DOWN, isStored });
    fault.error = DOWN;
    await bus.publish(Job, { n: 1 }, { id: "j" });
    await advance(10_000);
    expect(events.handled).toHaveLength(2);
    expect(bus.health()).toMatchObject({
      ok: true,
      audit: { ok: false, reason: "connection refused", waiting: 2 },
    });
    fault.error = undefined;
    await advance(10_000);
    const { messages, gaps } = await trace("j");
    expect([outline(messages), gaps]).toEqual([WHOLE, []]);
  },
);

test("a process that crashes with records unwritten leaves a gap, in the flows that it concerns", async () => {
  const { run, trace } = setting();
  const { bus, advance } = await run([first]);
  const doomed = await run([second]);
  await bus.publish(Job, { n: 1 }, { id: "before" });
  await advance(1_000);
  doomed.fault.error = DOWN;
  await bus.publish(Job, { n: 2 }, { id: "during" });
  await advance(100);
  await doomed.bus.close({ timeout: 0 });
  await advance(10_000);
  expect((await trace("during")).gaps).toMatchObject([
    { kind: "silent", endpoints: ["second"], to: undefined },
  ]);

  await run([second]);
  await advance(1_000);
  await bus.publish(Job, { n: 3 }, { id: "after" });
  await advance(1_000);
  const during = await trace("during");
  expect(outline(during.messages)).toEqual(["job at first: handled", "  done"]);
  expect(during.gaps).toMatchObject([{ kind: "silent", to: expect.any(Date) }]);
  for (const id of ["before", "after"]) {
    const { messages, gaps } = await trace(id);
    expect([outline(messages), gaps]).toEqual([WHOLE, []]);
  }
});

test("a clean close leaves no gap", async () => {
  const { run, trace } = setting();
  const { bus, advance } = await run([first, second]);
  await bus.publish(Job, { n: 1 }, { id: "j" });
  await quiet();
  await bus.close();
  await advance(60_000);
  expect(await trace("unknown")).toEqual({ messages: [], gaps: [], truncated: false });
});

test("beyond its bound, a process drops records and says how many", async () => {
  const { run, trace } = setting();
  const loud = defineEndpoint("loud").on(Job, (_, ctx) => {
    for (let n = 0; n < 50; n++)
      ctx.publish(Done, { n }, { id: "é".repeat(120), sendId: "é".repeat(120) + n });
  });
  const { bus, fault, events, advance } = await run([loud]);
  fault.error = DOWN;
  let sent = 0;
  while (bus.health().audit.lost === 0) {
    await bus.publish(Job, { n: 1 }, { id: `j${++sent}` });
    while (events.handled.length < sent) await quiet(1);
  }
  expect(events.critical).toMatchObject([{ kind: "audit-gap" }]);
  fault.error = undefined;
  await advance(10_000);
  expect(bus.health().audit).toEqual({ ok: true, reason: undefined, waiting: 0, lost: 1 });
  expect((await trace(`j${sent - 1}`)).messages).toHaveLength(1);
  expect(await trace(`j${sent}`)).toMatchObject({
    messages: [],
    gaps: [{ kind: "lost", message: expect.stringContaining("dropped 1 record") }],
  });
});

test("a cause that no service recorded is a gap", async () => {
  const { run, trace, transport, clock } = setting();
  const { bus } = await start({ transport, clock, endpoints: [first] });
  await run([second]);
  await bus.publish(Job, { n: 1 }, { id: "j" });
  await quiet();
  expect(await trace("j")).toMatchObject({
    messages: [{ type: "done", causationId: "j" }],
    gaps: [{ kind: "no-cause" }],
  });
});

test("a store that will never do fails the start", async () => {
  const error = new ConfigurationError("The schema is at version 2");
  await expect(setting().run([first], { error })).rejects.toBe(error);
});
