import { createDecipheriv } from "node:crypto";
import { inspect } from "node:util";
import {
  asCloudEvent,
  connect,
  defineEndpoint,
  defineMessage,
  defineRequest,
  memory,
  memoryStore,
  PermanentError,
} from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet } from "../../support/setting.ts";
import { keyService, parkedAs, site } from "../../support/wrapped.ts";

const STREET = "12 Elm Street";
const person = z.object({ address: z.string() });
const SignedUp = defineMessage("signed-up", person, { encrypted: true });
const Lookup = defineRequest("lookup", person, person, { encrypted: true });
const ann = { address: STREET };

function collecting(type = SignedUp, options = {}) {
  const seen = [];
  return {
    seen,
    endpoints: [defineEndpoint("work", options).on(type, (payload) => void seen.push(payload))],
  };
}

test("the wire has AES-256-GCM, with the type, key id, content type and version authenticated", async () => {
  const [at, { seen, endpoints }] = [site(), collecting()];
  const { bus } = await at.start({ endpoints, keys: keyService() });
  await bus.publish(SignedUp, ann);
  await bus.publish(SignedUp, ann);
  await quiet();
  expect(seen).toEqual([ann, ann]);
  const [{ body, headers, contentType }, second] = at.wire;
  expect(contentType).toBe("application/vnd.ackord.encrypted");
  expect(headers).toEqual({
    "ackord-key-id": "one",
    "ackord-version": "wrapped:1",
  });
  const decipher = createDecipheriv("aes-256-gcm", Buffer.alloc(32, "one"), body.subarray(0, 12));
  decipher.setAAD(Buffer.from('["signed-up","one","application/json","1"]')).setAuthTag(body.subarray(-16));
  expect(Buffer.concat([decipher.update(body.subarray(12, -16)), decipher.final()]).toString()).toBe(
    JSON.stringify(ann),
  );
  expect(second.body.subarray(0, 12)).not.toEqual(body.subarray(0, 12));
});

test.each([
  ["text", { codec: "text" }, z.string(), STREET],
  ["bytes", { codec: "bytes" }, z.instanceof(Uint8Array), Buffer.from(STREET)],
  ["no bytes", { codec: "bytes" }, z.instanceof(Uint8Array), Buffer.alloc(0)],
  ["a later version", { version: 2, upcast: { 1: () => ({ address: "wrong" }) } }, person, ann],
  ["a format", { format: asCloudEvent({ source: "/users" }) }, person, ann],
])("%s is encrypted too", async (_, options, schema, payload) => {
  const type = defineMessage("thing", schema, { ...options, encrypted: true });
  const [at, { seen, endpoints }] = [site(), collecting(type)];
  const { bus } = await at.start({ endpoints, keys: keyService() });
  await bus.publish(type, payload);
  await quiet();
  expect(seen).toEqual([payload]);
  expect(at.text()).not.toContain("Elm ");
});

test.each([
  ["body", ({ body }) => ({ body: Buffer.from(body).fill(0, 14, 15).fill(1, 15, 18) }), "DecryptionError"],
  ["length", ({ body }) => ({ body: body.subarray(0, 5) }), "DecryptionError"],
  ["type", () => ({ type: "other" }), "DecryptionError"],
  ["key id", ({ headers }) => ({ headers: { ...headers, "ackord-key-id": "two" } }), "DecryptionError"],
  [
    "version",
    ({ headers }) => ({ headers: { ...headers, "ackord-version": "wrapped:2" } }),
    "DecryptionError",
  ],
  [
    "key id, to an unknown one,",
    ({ headers }) => ({ headers: { ...headers, "ackord-key-id": "x" } }),
    "MissingKeyError",
  ],
  [
    "key id, to a path,",
    ({ headers }) => ({ headers: { ...headers, "ackord-key-id": "a/../b" } }),
    "MissingKeyError",
  ],
  [
    "body, to clear text,",
    () => ({ body: Buffer.from(JSON.stringify(ann)), contentType: "application/json", headers: {} }),
    "ClearTextError",
  ],
])("a message whose %s was changed is parked at once", async (_, tamper, name) => {
  const [at, keys] = [Object.assign(site(), { tamper }), keyService()];
  const { seen, endpoints } = collecting();
  const work = endpoints[0].otherwise((message) => void seen.push(message));
  const { bus, events } = await at.start({ endpoints: [work], keys });
  await bus.send("work", SignedUp, ann);
  await quiet();
  expect([seen, events.retried, await parkedAs(bus)]).toEqual([[], [], [name]]);
  expect(keys.calls.join()).not.toContain("..");
});

test("old keys read old messages, and each key is asked for once", async () => {
  const [at, keys, { seen, endpoints }] = [site(), keyService(), collecting()];
  const { bus, advance } = await at.start({ endpoints, keys });
  await Promise.all([1, 2, 3].map(() => bus.publish(SignedUp, ann, { delay: "1h" })));
  keys.current = "two";
  await bus.publish(SignedUp, ann);
  await advance("1h");
  expect(seen).toHaveLength(4);
  expect(at.wire.map(({ headers }) => headers["ackord-key-id"])).toEqual(["one", "one", "one", "two"]);
  expect(keys.calls).toEqual(["get one", "get two"]);
});

test("a parked copy hides its error's text, which only the keys show, and an edit is encrypted", async () => {
  const [at, seen] = [site(), []];
  const work = defineEndpoint("work").on(SignedUp, ({ address }, ctx) => {
    if (address === STREET)
      throw new PermanentError(`No such place: ${address}`, { cause: new Error(address) });
    seen.push(address, ctx.message.body.toString());
  });
  const { bus } = await at.start({ endpoints: [work], keys: keyService() });
  await bus.publish(SignedUp, ann);
  await quiet();
  const [parked] = await bus.failed("work").list();
  expect(parked).toMatchObject({
    wrapping: { keyId: "one" },
    error: { name: "PermanentError", message: "The error's text is encrypted" },
  });
  const opened = await bus.failed("work").open(parked);
  expect(opened.body.toString()).toBe(JSON.stringify(ann));
  expect(opened.error).toMatchObject({ message: `No such place: ${STREET}`, cause: { message: STREET } });

  const keyless = (await at.start({})).bus.failed("work");
  await expect(keyless.open(parked)).rejects.toThrow(
    'encrypted with the key "one", and this process was given no keys',
  );
  await expect(keyless.replay({}, { body: "{}" })).rejects.toThrow("is encrypted");
  await expect(bus.failed("work").replay({}, { body: "{}" })).rejects.toThrow("does not fit");
  await bus.failed("work").replay({}, { body: '{"address":"3 Elm Row"}' });
  await quiet();
  expect(seen).toEqual(["3 Elm Row", '{"address":"3 Elm Row"}']);
  expect(at.text()).not.toContain("Elm ");
});

test("requests, replies, failures, kept replies and outbox rows hold no clear text", async () => {
  const [at, store, written] = [site(), memoryStore(), []];
  const work = defineEndpoint("work", { retry: {}, transactional: store }).answer(
    Lookup,
    ({ address }, ctx) => {
      if (address !== STREET) throw new RangeError(`Not ${address}`);
      ctx.publish(SignedUp, { address });
      return { address: `${address}, Leeds` };
    },
  );
  const wrapStore = (driver) => ({
    ...driver,
    transaction: (keys, perform, signal) => {
      const watched = async (transaction) => {
        const keepReply = (key, reply) => (written.push(reply), transaction.keepReply(key, reply));
        const rows = await perform({ ...transaction, keepReply });
        written.push(...rows.flatMap(({ envelope, body }) => [envelope, body]));
        return rows;
      };
      return driver.transaction(keys, watched, signal);
    },
  });
  await at.start({ endpoints: [work], keys: keyService("two"), wrapStore });
  const { bus } = await at.start({ keys: keyService("one", ["one"]) });
  for (const _ of [1, 2])
    expect(await bus.request("work", Lookup, ann, { sendId: "a" })).toEqual({ address: `${STREET}, Leeds` });
  await expect(bus.request("work", Lookup, { address: "Elm Row" })).rejects.toMatchObject({
    remote: { name: "RangeError", message: "Not Elm Row" },
  });
  expect(written).toHaveLength(5);
  expect(at.text() + written.join()).not.toContain("Elm ");
});

test("the reason for a pause, which a store keeps, quotes no payload", async () => {
  const work = defineEndpoint("work", { pauseOn: { failures: 1 } }).on(SignedUp, ({ address }) =>
    Promise.reject(new RangeError(address)),
  );
  const { bus } = await site().start({ endpoints: [work], keys: keyService() });
  await bus.publish(SignedUp, ann);
  await quiet();
  expect(bus.health().endpoints.work.reason).toMatch(/RangeError: The error's text is encrypted$/);
});

test("a caller refuses a clear reply", async () => {
  const at = site();
  at.tamper = ({ isReply }) =>
    isReply && { body: Buffer.from(JSON.stringify(ann)), contentType: "application/json", headers: {} };
  const { bus } = await at.start({
    endpoints: [defineEndpoint("work").answer(Lookup, () => ann)],
    keys: keyService(),
  });
  await expect(bus.request("work", Lookup, ann)).rejects.toThrow("the reply came as clear text");
});

test("a handler's send id is the same in each run, and cannot be worked out without the key", async () => {
  const idWith = async (keys) => {
    const at = site();
    const work = defineEndpoint("work").on(Job, (_, ctx) => ctx.publish(SignedUp, ann));
    await (await at.start({ endpoints: [work], keys })).bus.publish(Job, { n: 1 }, { sendId: "a" });
    await quiet();
    return at.wire[1].sendId;
  };
  const first = await idWith(keyService());
  expect(await idWith(keyService())).toBe(first);
  expect(await idWith(keyService("two"))).not.toBe(first);
});

test.each([
  ["clear", false],
  ["encrypted", true],
])(
  "with a sendIdKey, a handler of a %s message gives the same send ids across a rotation",
  async (_, encrypted) => {
    const Start = defineMessage("start", z.null(), { encrypted });
    const sentWith = async (keys) => {
      const at = site();
      const work = defineEndpoint("work").on(Start, (_start, ctx) => ctx.publish(SignedUp, ann));
      await (await at.start({ endpoints: [work], keys })).bus.publish(Start, null, { sendId: "a" });
      await quiet();
      return [at.wire[1].sendId, at.wire[1].headers["ackord-key-id"]];
    };
    const [id] = await sentWith(keyService("one"));
    expect(await sentWith(Object.assign(keyService("one"), { sendIdKey: "one" }))).toEqual([id, "one"]);
    expect(await sentWith(Object.assign(keyService("two"), { sendIdKey: "one" }))).toEqual([id, "two"]);
    expect(await sentWith(Object.assign(keyService("one"), { sendIdKey: "two" }))).not.toContain(id);
  },
);

test("a live type is encrypted in three deploys, and no message is parked", async () => {
  const [at, seen] = [site(), []];
  const deploy = async (encrypted, keys) => {
    const type = defineMessage("signed-up", person, { encrypted });
    const { bus } = await at.start({
      endpoints: [defineEndpoint("work").on(type, () => void seen.push(encrypted))],
      keys,
    });
    return { bus, publish: () => Promise.all([1, 2, 3, 4].map(() => bus.publish(type, ann))) };
  };
  let old = await deploy(false, undefined);
  for (const encrypted of [false, "accept-clear", true]) {
    const next = await deploy(encrypted, keyService());
    await Promise.all([old.publish(), next.publish()]);
    await quiet();
    await old.bus.close();
    old = next;
  }
  expect(seen).toHaveLength(24);
  expect(await parkedAs(old.bus)).toEqual([]);
});

test("a process with no keys sends no clear text, and parks ciphertext before otherwise", async () => {
  const [at, seen] = [site(), []];
  await expect(connect({ transport: memory(), endpoints: collecting().endpoints })).rejects.toThrow(
    '"signed-up" is encrypted, so connect needs the option keys',
  );
  const { bus } = await at.start({
    endpoints: [defineEndpoint("work").otherwise((message) => void seen.push(message))],
  });
  await expect(bus.publish(SignedUp, ann)).rejects.toMatchObject({ outcome: "not-sent", retryable: false });
  await (await at.start({ keys: keyService() })).bus.send("work", SignedUp, ann);
  await quiet();
  expect([seen, await parkedAs(bus)]).toEqual([[], ["MissingKeyError"]]);
});

test("a key of the wrong kind is named, and not printed", async () => {
  const keys = { current: "old", get: (id) => (id === "old" ? Buffer.alloc(32) : "hush-hush") };
  const { bus } = await site().start({ keys });
  keys.current = "one";
  const error = await bus.publish(SignedUp, ann).catch((thrown) => thrown);
  expect(error.message).toContain(
    'keys.get gave a value of type string for "one", and a key is a Uint8Array of 32 bytes',
  );
  expect(inspect(error)).not.toContain("hush");
});
