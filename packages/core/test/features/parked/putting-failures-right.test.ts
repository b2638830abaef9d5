import { gzipSync } from "node:zlib";
import { defineEndpoint, defineMessage, memory, nestTransport, PermanentError } from "@ackord/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { withErrorQueue } from "../../support/error-queue.ts";
import { Job, quiet, start, watch } from "../../support/setting.ts";

/** Jobs fail while `state.fault` gives a reason. */
async function failing(fault: (n: number) => string | undefined) {
  const state = { fault, runs: [] };
  const work = defineEndpoint("work").on(Job, ({ n }, ctx) => {
    state.runs.push({ n, key: ctx.idempotencyKey, headers: ctx.message.headers });
    const reason = state.fault(n);
    if (reason) throw new PermanentError(reason, { cause: new Error("socket hang up") });
  });
  const setting = await start({ transport: memory(), endpoints: [work] });
  const send = async (...numbers: number[]) => {
    for (const n of numbers)
      await setting.bus.send("work", Job, { n }, { id: `m${n}`, correlationId: `c${n % 2}` });
    await quiet();
  };
  const failed = setting.bus.failed("work");
  const ids = async (filter) => (await failed.list(filter)).map(({ id }) => id);
  return { ...setting, state, failed, send, ids };
}

describe("filters", () => {
  test("pick by error, time, correlation id and group", async () => {
    const { failed, send, ids, advance, clock } = await failing((n) =>
      n < 3 ? `Card ${n} declined` : "Timeout",
    );
    await send(1);
    await advance("2h");
    await send(2, 3);
    expect(await ids({ error: "DECLINED" })).toEqual(["m1", "m2"]);
    expect(await ids({ error: "permanenterror: time" })).toEqual(["m3"]);
    expect(await ids({ error: "hang up" })).toHaveLength(3);
    expect(await ids({ error: "node_modules" })).toEqual([]);
    expect(await ids({ since: "1h" })).toEqual(["m2", "m3"]);
    expect(await ids({ until: new Date(clock.now() - 1).toISOString() })).toEqual(["m1"]);
    expect(await ids({ since: new Date(clock.now()), correlationId: "c1" })).toEqual(["m3"]);

    const [largest, other] = await failed.summary();
    expect([largest, other]).toMatchObject([
      { count: 2, error: { message: "Card * declined" } },
      { count: 1 },
    ]);
    expect(await failed.discard({ group: largest.group })).toBe(2);
    expect(await ids()).toEqual(["m3"]);
  });

  test.each([
    [{ since: Date.now() }, "since: must be a date"],
    [{ since: "60" }, "since: must be a date"],
    [{ until: "1M" }, "until: must be a date"],
    [{ until: "yesterday" }, "until: must be a date"],
    [{ until: "2026-02-30" }, "until: must be a date"],
    [{ until: new Date(NaN) }, "until: must be a date"],
    [{ since: "1h", until: "2h" }, "since must not be later than until"],
    [{ error: " " }, "error: must not be empty"],
    [{ error: undefined, limit: 1 }, "discard needs"],
  ])("%j discards nothing", async (filter, problem) => {
    const { failed, send, ids } = await failing(() => "broken");
    await send(1);
    await expect(failed.discard(filter)).rejects.toThrow(problem);
    expect(await ids()).toEqual(["m1"]);
  });
});

describe("a replay with a new body", () => {
  test("keeps the idempotency key, and stays marked when it fails again", async () => {
    const { failed, send, state, clock } = await failing((n) => (n < 0 ? "negative" : undefined));
    await send(-1);
    expect(await failed.replay({ ids: ["m-1"] }, { body: '{"n":-2}' })).toBe(1);
    await quiet();
    expect(await failed.list()).toMatchObject([{ id: "m-1", editedAt: new Date(clock.now()) }]);
    const saved = '\ufeff{"n":2}\r\n';
    await expect(failed.replay({}, { body: Buffer.from(saved, "utf16le") })).rejects.toThrow(
      "save it as UTF-8",
    );
    expect(await failed.replay({}, { body: Buffer.from(saved) })).toBe(1);
    await quiet();
    expect(state.runs.map(({ n }) => n)).toEqual([-1, -2, 2]);
    expect(new Set(state.runs.map(({ key }) => key)).size).toBe(1);
    expect(state.runs.map(({ headers }) => "ackord-edited-at" in headers)).toEqual([false, true, true]);
    expect(await failed.list()).toEqual([]);
  });

  test.each([
    [{ ids: ["m1"] }, '{"n":"one"}', "n: Invalid input"],
    [{ ids: ["m1"] }, '{"n": hunter2}', "cannot be decoded"],
    [{ ids: ["m1"] }, "", "cannot be decoded"],
    [{ type: "job" }, '{"n":1}', "several match"],
  ])("is refused for %j and %j, and changes nothing", async (filter, body, problem) => {
    const { failed, send, ids, state } = await failing(() => "broken");
    await send(1, 2);
    const error = await failed.replay(filter, { body }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid-edit", message: expect.stringContaining(problem) });
    expect(error.message).not.toContain("hunter2");
    expect([await ids(), state.runs.length]).toEqual([["m1", "m2"], 2]);
  });

  test("is checked against the schemas given, through their upcasts, or else as JSON", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    broker.park({ type: "job", sendId: "s", contentType: "application/json" });
    const upcast = { 1: ({ n }) => ({ count: n }) };
    const schemas = [Job, defineMessage("job", z.object({ count: z.int() }), { version: 2, upcast })];
    const replay = (options) => bus.failed("work").replay({}, options);
    await expect(replay({ body: "{" })).rejects.toThrow("it is not JSON");
    await expect(replay({ body: '{"n":0.5}', schemas: schemas.slice(1) })).rejects.toThrow("count:");
    await expect(replay({ body: "{}", schemas: [{}] })).rejects.toThrow("must come from defineEndpoint");
    expect(await replay({ body: '{"n":1}', schemas: schemas.slice(1) })).toBe(1);
  });

  test("is refused if it drops the envelope that named the type", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    broker.park({ body: Buffer.from('{"pattern":"job","data":{}}') });
    const schemas = [defineEndpoint("work", { formats: [nestTransport()] }).on(Job, () => {})];
    const replay = (body) => bus.failed("work").replay({}, { body, schemas });
    await expect(replay('{"n":1}')).rejects.toThrow("give its envelope too");
    expect(await replay('{"pattern":"job","data":{"n":1}}')).toBe(1);
  });

  test("stays readable text, which may be in the producer's charset", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    const contentType = "text/plain; charset=utf-16le";
    broker.park({ id: "a", body: Buffer.from("old"), contentType: "text/plain" });
    broker.park({ id: "b", body: Buffer.from("old", "utf16le"), contentType });
    const replay = (id, body) => bus.failed("work").replay({ ids: [id] }, { body });
    await expect(replay("a", Buffer.from("café", "latin1"))).rejects.toThrow("save it as UTF-8");
    await replay("b", Buffer.from("new", "utf16le"));
    expect(broker.stored).toMatchObject([{ id: "a" }, { body: Buffer.from("new", "utf16le"), contentType }]);
  });

  test("is no longer said to be compressed, or in the producer's charset", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    const headers = { compression: "application/x-gzip" };
    broker.park({ headers, contentEncoding: "utf-8", contentType: "application/json; charset=latin1" });
    await bus.failed("work").replay({}, { body: '{"n":"é"}' });
    const [{ contentType, headers: sent, original }] = broker.stored;
    expect([contentType, sent.compression, original.contentEncoding]).toEqual([
      "application/json; charset=utf-8",
      undefined,
      undefined,
    ]);
  });

  test("keeps an identity that the endpoint took from the old body", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    broker.park({ type: "job", body: Buffer.from('{"n":7}') });
    const identify = ({ body }) => `n${JSON.parse(body).n}`;
    const schemas = [defineEndpoint("work", { tracking: { identify } }).on(Job, () => {})];
    await bus.failed("work").replay({}, { body: '{"n":8}', schemas });
    expect(broker.stored).toMatchObject([{ headers: { "ackord-origin": "n7" } }]);
  });

  test("goes as plain UTF-8, whatever the producer's encoding was", async () => {
    const { bus, broker } = await start({ transport: withErrorQueue() });
    const contentType = "application/json; charset=iso-8859-1";
    broker.park({ type: "job", body: gzipSync("{}"), contentType, contentEncoding: "gzip" });
    await bus.failed("work").replay({}, { body: Buffer.from('\ufeff"é"') });
    expect(broker.stored).toMatchObject([
      {
        body: Buffer.from('"é"'),
        contentType: "application/json; charset=utf-8",
        original: { contentEncoding: undefined },
      },
    ]);
  });
});

describe("a replay at a rate", () => {
  test("keeps to it, and leaves what fails again", async () => {
    const { failed, send, state, advance, ids } = await failing(() => "broken");
    await send(...Array(100).keys());
    const gone = [];
    const replay = watch(failed.replay({}, { rate: 2, onRemoved: (refs) => gone.push(...refs) }));
    for (let half = 0; half < 20; half++) await advance(500);
    expect(state.runs.length - 100).toBe(21);
    for (let half = 0; half < 80; half++) await advance(500);
    expect([replay.value, new Set(gone).size, state.runs.length]).toEqual([100, 100, 200]);
    expect(await ids()).toHaveLength(100);
  });

  test("takes every one of many identical messages, over several passes", async () => {
    const { bus, broker, advance } = await start({ transport: withErrorQueue() });
    for (let n = 0; n < 7; n++) broker.park({ type: "job" });
    const replay = watch(bus.failed("work").replay({}, { rate: 0.1 }));
    for (let step = 0; step < 7; step++) await advance("10s");
    expect([replay.value, broker.parked.length]).toEqual([7, 0]);
  });

  test("stops at once when told to, with the true count", async () => {
    const { failed, send, state, ids } = await failing(() => "broken");
    await send(1, 2, 3);
    state.fault = () => undefined;
    const stop = new AbortController();
    const counts = [];
    const replay = failed.replay(
      {},
      { rate: 0.1, signal: stop.signal, onRemoved: (refs) => counts.push(refs.length) },
    );
    await quiet();
    stop.abort(new Error("enough"));
    await expect(replay).rejects.toThrow("enough");
    expect([counts, await ids()]).toEqual([[1], ["m2", "m3"]]);
  });
});

describe("status", () => {
  test("counts what waits and what is parked, and names a missing queue", async () => {
    const { bus, send } = await failing(() => "broken");
    await send(1, 2);
    expect(await bus.status()).toEqual([{ endpoint: "work", waiting: 0, parked: 2, consumers: 1 }]);
    bus.endpoint("work").pause();
    await send(3);
    expect(await bus.status(["work", "wrok"])).toMatchObject([
      { waiting: 1, problem: undefined },
      { endpoint: "wrok", parked: undefined, problem: 'The queue "wrok" does not exist' },
    ]);
  });

  test("says so when the driver cannot count", async () => {
    const { bus } = await start();
    await expect(bus.status()).rejects.toThrow('lacks the feature "counts"');
  });
});
