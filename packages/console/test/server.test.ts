import { request } from "node:http";
import { text } from "node:stream/consumers";
import { startConsole } from "@ackord/console";
import { applyTopology, connect, defineEndpoint, defineMessage, memory, PermanentError } from "@ackord/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { hideSecrets } from "@ackord/core/safe-text";
import { History } from "../src/history.js";
import { MaskedText } from "../src/secrets.js";

const Bytes = defineMessage("job", z.instanceof(Uint8Array), {
  codec: { contentType: "application/json", encode: (bytes) => bytes as Uint8Array, decode: (body) => body },
});

/** A console on a memory broker, whose one endpoint parks everything. */
async function start(bodies: (string | Buffer)[], options = {}) {
  const broker = memory();
  const seen = { passes: 0, log: [], failure: "broken" };
  const createDriver = (context) => {
    const driver = broker.createDriver(context);
    const open = driver.openParked.bind(driver);
    return Object.assign(driver, { openParked: (...args) => (seen.passes++, open(...args)) });
  };
  const work = defineEndpoint("work").on(Bytes, () => Promise.reject(new PermanentError(seen.failure)));
  const bus = await connect({ transport: broker, endpoints: [work] });
  await Promise.all(bodies.map((body, n) => bus.send("work", Bytes, Buffer.from(body), { id: `m${n}` })));
  const parked = (count: number) =>
    expect.poll(() => bus.status(), { timeout: 20_000 }).toMatchObject([{ parked: count }]);
  await parked(bodies.length);
  const transport = { ...broker, createDriver };
  const running = await startConsole({
    transport,
    refreshInterval: 10,
    log: (each) => seen.log.push(each),
    ...options,
  });
  onTestFinished(() => running.close().then(() => bus.close()));
  const url = new URL(running.url);

  const ask = (path: string, body?: unknown, headers = {}) =>
    new Promise<{ status: number; text: string }>((resolve, reject) => {
      const authorization = `Bearer ${url.searchParams.get("token")}`;
      const method = body === undefined ? "GET" : "POST";
      request(url.origin + path, { method, headers: { authorization, ...headers } }, (response) =>
        resolve(text(response).then((answer) => ({ status: response.statusCode!, text: answer }))),
      )
        .on("error", reject)
        .end(typeof body === "string" ? body : JSON.stringify(body));
    });
  const get = async (path: string) => JSON.parse((await ask(`/api/${path}`)).text);
  const list = async (query = "") => {
    await expect
      .poll(async () => (await get("failures?endpoint=work")).reading, { timeout: 20_000 })
      .toBeUndefined();
    return get(`failures?endpoint=work${query}`);
  };
  const act = async (action) => {
    const { id } = JSON.parse((await ask("/api/actions", { endpoint: "work", ...action })).text);
    const job = async () => (await get("state")).jobs.find((each) => each.id === id);
    await expect.poll(async () => (await job()).state).not.toBe("running");
    return job();
  };
  return { url, seen, bus, parked, ask, get, list, act };
}

it("shows a renamed endpoint's parked messages, which are under its first name", async () => {
  const renamed = defineEndpoint("labour", { formerly: ["work"] }).on(Bytes, () => {});
  const { get, list } = await start(["{}"], { endpoints: [renamed] });
  expect((await get("state")).endpoints).toMatchObject([{ name: "work", parked: 1, types: ["job"] }]);
  expect(JSON.stringify(await list())).toContain("m0");
});

it("refuses a renamed endpoint's later name, under which it would show nothing parked", async () => {
  const transport = memory();
  await applyTopology({ transport, endpoints: [defineEndpoint("labour", { formerly: ["work"] })] });
  await expect(startConsole({ transport, endpoints: ["labour"], port: 0 })).rejects.toThrow("later name");
  await using running = await startConsole({ transport, endpoints: ["work"], port: 0 });
  expect(running.url).toContain("127.0.0.1");
});

describe("who may ask", () => {
  it("takes only its token, its hosts and its own origin", async () => {
    const { url, ask } = await start([], { allowedHosts: ["Console.example"] });
    expect(url.hostname).toBe("127.0.0.1");
    for (const [status, headers] of [
      [200, {}],
      [200, { origin: url.origin }],
      [200, { host: "localhost:9000" }],
      [200, { host: "console.example", origin: "https://console.example" }],
      [401, { authorization: "" }],
      [401, { authorization: "Bearer wrong" }],
      [403, { host: "other.example" }],
      [403, { origin: "http://other.example" }],
      [403, { origin: "http://127.0.0.1:1" }],
      [403, { origin: "null" }],
    ]) {
      for (const path of ["/", "/api/state"])
        expect((await ask(path, undefined, headers)).status, JSON.stringify(headers)).toBe(status);
    }
  });

  it("refuses and logs every action when it is read-only", async () => {
    const { ask, list, seen, parked } = await start(["{}"], { readOnly: true });
    const { seen: upTo, rows } = await list();
    const choice = { endpoint: "work", seen: upTo, count: 1, refs: [rows[0].ref] };
    const actions = [
      { action: "replay", ...choice },
      { action: "discard", ...choice },
      { action: "edit", body: "1", ...choice },
      { action: "outbox-discard", rows: ["1"] },
    ];
    for (const action of actions) expect((await ask("/api/actions", action)).status).toBe(403);
    expect(seen.log).toMatchObject(
      actions.map(({ action }) => ({ event: "refused", action, from: "127.0.0.1" })),
    );
    await parked(1);
  });

  it("names what is wrong with a request", async () => {
    const { ask } = await start([], { endpoints: ["work"] });
    const discard = { action: "discard", endpoint: "work", seen: 1, count: 1 };
    for (const [path, body, status, problem] of [
      ["/api/actions", "{", 400, "not JSON"],
      ["/api/actions", { ...discard, seen: undefined }, 400, "seen"],
      ["/api/actions", { ...discard, ref: "misspelt" }, 400, "ref"],
      ["/api/failures?endpoint=other", undefined, 404, "not started for"],
      ["/api/message?endpoint=work&ref=1", undefined, 404, "no longer parked"],
      ["/api/outbox", undefined, 404, "without a database"],
    ])
      expect(await ask(path, body)).toEqual({ status, text: expect.stringContaining(problem) });
  });
});

describe("parked messages", () => {
  it("are read once, however often they are counted, searched and opened", async () => {
    const { seen, get, list } = await start(Array.from({ length: 1_200 }, (_, n) => `{"n":${n}}`));
    const counted = async () => (await get("state")).endpoints[0].history.parked.length;
    await expect.poll(counted).toBeGreaterThan(2);
    expect(seen.passes).toBe(0);
    expect(await list("&offset=99999")).toMatchObject({
      total: 1_200,
      offset: 1_150,
      groups: [{ count: 1_200 }],
    });
    for (const n of [700, 1_199]) {
      const { rows } = await list(`&text=m${n}`);
      expect((await get(`message?endpoint=work&ref=${rows[0].ref}`)).body.text).toBe(`{\n  "n": ${n}\n}`);
    }
    expect(seen.passes).toBe(1);
  });

  it("are shown with no number rounded, and cannot be edited if binary or cut short", async () => {
    const { get, list, act } = await start([
      '{"b":12345678901234567890,"1":[],"s":"{,"}',
      Buffer.from([0xff, 0x41]),
      `"${"x".repeat(300_000)}"`,
    ]);
    const { rows, seen } = await list();
    const refs = ["m0", "m1", "m2"].map((id) => rows.find((row) => row.id === id).ref);
    expect(await Promise.all(refs.map((ref) => get(`message?endpoint=work&ref=${ref}`)))).toMatchObject([
      { body: { text: '{\n  "b": 12345678901234567890,\n  "1": [],\n  "s": "{,"\n}' } },
      { body: { format: "binary", text: expect.stringContaining("ff 41") } },
      { body: { isCut: true, bytes: 300_002 } },
    ]);
    for (const ref of refs.slice(1))
      expect(await act({ action: "edit", seen, count: 1, refs: [ref], body: "1" })).toMatchObject({
        state: "failed",
        done: 0,
      });
  });

  it("keep their line endings through an edit", async () => {
    const { list, act, parked, bus } = await start(["a,b\r\n1,2\r\n"]);
    const { rows, seen } = await list();
    await act({ action: "edit", seen, count: 1, refs: [rows[0].ref], body: "[1,\n3]" });
    await parked(1);
    expect(String((await bus.failed("work").list())[0].body)).toBe("[1,\r\n3]");
  });

  it("that failed again after someone looked are left by an action on that view", async () => {
    const { list, act, parked, bus, seen } = await start(["1", "2"]);
    const view = await list();
    await expect.poll(() => Date.now()).toBeGreaterThan(view.readAt);
    seen.failure = "broken again, at postgres://shop:hunter2@db/shop";
    await bus.failed("work").replay({ ids: ["m0"] });
    await parked(2);
    expect(await act({ action: "discard", seen: view.seen, count: 2 })).toMatchObject({
      state: "done",
      done: 1,
      total: 2,
    });
    const later = await list();
    expect(later.rows).toMatchObject([{ id: "m0", isNew: true }]);
    expect(JSON.stringify(later)).not.toContain("hunter2");
    expect(await act({ action: "discard", seen: view.seen, count: 2 })).toMatchObject({ done: 0 });
  });
});

it.each([
  ["rejects", () => Promise.reject(new Error("disk full"))],
  ["throws", () => JSON.parse("disk full")],
])("a log that %s stops no action, and its records go to standard error", async (_, log) => {
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => written.mockRestore());
  const { list, act } = await start(["1"], { log });
  expect(await act({ action: "discard", seen: (await list()).seen, count: 1 })).toMatchObject({
    state: "done",
    done: 1,
  });
  expect(written.mock.calls.join()).toMatch(/"event":"started".*"event":"done"/s);
});

describe("secrets", () => {
  it.each([
    "amqp://shop:hunter2@mq:5672/",
    "redis://:hunter2@cache",
    "postgres://shop:p@hunter2@db/shop",
    "Endpoint=sb://x/;SharedAccessKeyName=root;SharedAccessKey=hunter2=",
    "Server=db;Password=hunter2;",
    "https://x.example/a?sv=1&sig=hunter2&se=2",
    '{"clientSecret": "a\\"hunter2"}',
    JSON.stringify({ request: JSON.stringify({ password: 'a"\\\nhunter2\\' }) }),
    "Refused { user: 'shop', password: 'a hunter2' }",
    'Server=db;Password="a;hunter2"',
    "Authorization: Bearer eyJ.hunter2.x",
    "Authorization: Basic hunter2",
    '{"password": ["a]", {"b": "hunter2"}]}',
    '{"secret": {"value": "hunter2"}}',
  ])("are hidden in %s", (secret) => {
    expect(hideSecrets(secret)).not.toContain("hunter2");
    const masked = new MaskedText(secret);
    expect(masked.restore(masked.text)).toBe(secret);
  });

  it.each([
    "Basic authentication failed",
    "invalid token: expired",
    "https://shop.example:8443/a@b",
    '{"tokens":3}',
    '{"plan":"Basic 12-month","other":"Basic Plan2024","bond":"Bearer 10-year"}',
    '{"token":null,"secret":false}',
  ])("are not found in %s", (plain) => expect(hideSecrets(plain)).toBe(plain));

  it.each([
    ['{"password": 12345678}', '{"password": [hidden]}'],
    [JSON.stringify('{"apiKey":-1.5}'), JSON.stringify('{"apiKey":[hidden]}')],
    ["{ password: 12345678 }", "{ password: [hidden] }"],
    [`Sent Basic ${btoa("shop:hunter2")}.`, "Sent Basic [hidden]."],
  ])("are hidden in %s, and come back after an edit", (secret, shown) => {
    expect(hideSecrets(secret)).toBe(shown);
    const masked = new MaskedText(secret);
    expect(masked.restore(masked.text)).toBe(secret);
  });

  it("cannot be moved by an edit to where they would show", () => {
    const masked = new MaskedText('{"token": "hunter2"}');
    expect(masked.restore('{"token": "new", "note": "[hidden-1]"}')).toBeUndefined();
    expect(masked.restore('{"token": "new"}')).toBe('{"token": "new"}');
  });
});

it("keeps a history of bounded size, with its start and its peak", () => {
  const history = new History();
  for (let n = 0; n < 10_000; n++) history.add(n === 0 ? 7 : n === 5_000 ? 99 : 1);
  const counts = history.points.map(([, count]) => count);
  expect(counts.length).toBeLessThanOrEqual(120);
  expect([counts[0], Math.max(...counts)]).toEqual([7, 99]);
});
