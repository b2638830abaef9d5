import { defineEndpoint, defineMessage, memory, memoryStore } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { gate, Job, quiet, start } from "../support/setting.ts";

const Entry = defineMessage("entry", z.object({ key: z.string(), n: z.number() }), { key: ({ key }) => key });

/** An ordered endpoint whose handler fails on the entry with this number. */
async function startLedger({ bad, retry, batch }) {
  const seen = [];
  const apply = (entries) => {
    if (entries.some(({ n }) => n === bad)) throw new Error("bad entry");
    seen.push(...entries.map(({ n }) => n));
  };
  const base = defineEndpoint("work", { ordered: { afterFailure: "continue" }, retry });
  const work = batch
    ? base.onBatch(Entry, (items) => apply(items.map(({ payload }) => payload)), batch)
    : base.on(Entry, (entry) => apply([entry]));
  const started = await start({ transport: memory(), endpoints: [work] });
  const send = (key, n, options) => started.bus.send("work", Entry, { key, n }, options);
  return { ...started, seen, send };
}

const hundred = [...Array(100).keys()];

test("the halves of an ordered batch do not wait for more members again", async () => {
  const { seen, send, advance } = await startLedger({ bad: 60, retry: {}, batch: { wait: "1m" } });
  await Promise.all(hundred.map((n) => send("a", n)));
  await advance(0);

  expect(seen).toEqual(hundred.filter((n) => n !== 60));
});

test("small batches leave an ordered endpoint room for other keys behind one that waits", async () => {
  const { seen, send, advance } = await startLedger({
    bad: 0,
    retry: { delayed: ["1h"] },
    batch: { max: 10 },
  });
  await Promise.all([...hundred.map((n) => send("a", n)), send("b", 100)]);
  await advance("1s");

  expect(seen).toEqual([100]);
});

test("a message that expires before its retry lets go of its key then", async () => {
  const { seen, send, advance, events } = await startLedger({ bad: 0, retry: { delayed: ["10m"] } });
  await Promise.all([send("a", 0, { expiresIn: "5s" }), send("a", 1)]);
  await advance("4s");
  expect(seen).toEqual([]);
  await advance("1s");

  expect(seen).toEqual([1]);
  expect(events.expired).toHaveLength(1);
});

test.each([
  ["alone", 1, undefined],
  ["in a batch", 2, undefined],
  ["in a transactional batch", 2, memoryStore()],
])("a message that expires while its schema runs is not handled, %s", async (_name, max, transactional) => {
  const { open, opened } = gate();
  const seen = [];
  const SlowJob = defineMessage(
    "job",
    Job.schema.refine(() => opened),
  );
  const work = defineEndpoint("work", { transactional }).onBatch(
    SlowJob,
    (items) => void seen.push(...items.map(({ payload }) => payload.n)),
    { max },
  );
  const { bus, advance, events } = await start({ transport: memory(), endpoints: [work] });
  await Promise.all([bus.send("work", Job, { n: 1 }, { expiresIn: "1s" }), bus.send("work", Job, { n: 2 })]);
  await advance("2s");
  open(true);
  await quiet();

  expect(seen).toEqual([2]);
  expect([events.expired.length, events.retried.length]).toEqual([1, 0]);
});
