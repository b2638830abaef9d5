import {
  defineEndpoint,
  defineMessage,
  defineSaga,
  inspectSagas,
  memoryStore,
  PermanentError,
} from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet } from "../../support/setting.ts";
import { bodyStore, keyService, parkedAs, site } from "../../support/wrapped.ts";

const Note = defineMessage("note", z.object({ n: z.number(), text: z.string() }), {
  encrypted: true,
  key: () => "k",
});
/** Every other one is too large for the broker. */
const note = (n) => ({ n, text: "Elm Street".repeat(n % 2 ? 200 : 1) });

test("a saga's timeout is fired again as it was kept, and never with a payload in clear text", async () => {
  const [at, store, seen] = [site(), memoryStore(), []];
  const saga = defineSaga("plan", { store, state: z.object({}), initial: () => ({}) })
    .startedBy(
      Job,
      () => "k",
      (_, ctx) => ctx.timeout(Note, note(1), "1d"),
    )
    .onTimeout(Note, (payload) => void seen.push(payload));
  const { bus, advance } = await at.start({ endpoints: [saga], keys: keyService(), bodyStore: bodyStore() });
  await bus.publish(Job, { n: 1 });
  await advance("1s");
  const withoutCode = inspectSagas(store, { clock: at.clock }).repair("plan");
  for (const repair of [bus.saga(saga), withoutCode])
    await expect(repair.fire("k", { payload: note(2) })).rejects.toThrow('"note" is encrypted');
  await withoutCode.fire("k");
  await advance("1m");
  expect(seen).toEqual([note(1)]);
  expect(at.text()).not.toContain("Elm ");
});

test("messages behind a held key keep their order through a rotation", async () => {
  const [at, keys, seen] = [site(), keyService(), []];
  let isBroken = true;
  const work = defineEndpoint("work", { ordered: true, transactional: memoryStore() }).on(
    Note,
    ({ n, text }) => {
      if (isBroken) throw new PermanentError(text);
      seen.push(n);
    },
  );
  const { bus, advance } = await at.start({ endpoints: [work], keys, bodyStore: bodyStore() });
  for (const n of [1, 2, 3]) await bus.publish(Note, note(n));
  keys.current = "two";
  for (const n of [4, 5]) await bus.publish(Note, note(n));
  await advance("10s");
  expect(await parkedAs(bus)).toEqual(["PermanentError"]);
  isBroken = false;
  await bus.failed("work").replay({});
  await advance("1m");
  expect(seen).toEqual([1, 2, 3, 4, 5]);
  expect(at.text()).not.toContain("Elm ");
});

const rateLimit = { max: 2, per: "1s", by: ({ payload }) => payload.text.length };

test.each([
  ["a limit by payload", (add) => defineEndpoint("work", { rateLimit }).on(Note, add)],
  [
    "an ordered limit by payload",
    (add) => defineEndpoint("work", { rateLimit, ordered: true }).on(Note, add),
  ],
  [
    "batches",
    (add) => defineEndpoint("work").onBatch(Note, (items) => items.forEach(({ payload }) => add(payload))),
  ],
])("a backlog for %s outlasts an outage of both services, with no attempt spent", async (_, define) => {
  const [at, keys, store, seen] = [site(), keyService(), bodyStore(), []];
  const endpoints = [define(({ n }) => void seen.push(n))];
  keys.mode = store.mode = "down";
  const { bus, events, advance } = await at.start({ endpoints, keys, bodyStore: store });
  const producer = await at.start({ keys: keyService(), bodyStore: bodyStore(store.bodies) });
  const all = [0, 1, 2, 3, 4, 5, 6, 7];
  for (const n of all) await producer.bus.publish(Note, note(n));
  await quiet();
  await advance("2m");
  expect([seen, bus.health().ok]).toEqual([[], false]);
  keys.mode = store.mode = "up";
  await advance("1m");
  expect([seen.toSorted((a, b) => a - b), events.retried, await parkedAs(bus)]).toEqual([all, [], []]);
  expect(bus.health().ok).toBe(true);
});

const fail = ({ text }) => {
  throw new PermanentError(text);
};

test.each([
  ["a batch", () => defineEndpoint("work").onBatch(Note, ([{ payload }]) => fail(payload))],
  [
    "a limit's by",
    () =>
      defineEndpoint("work", { rateLimit: { ...rateLimit, by: ({ payload }) => fail(payload) } }).on(
        Note,
        () => {},
      ),
  ],
  [
    "a saga's key",
    () =>
      defineSaga("work", { store: memoryStore(), state: z.object({}), initial: () => ({}) }).startedBy(
        Note,
        fail,
        () => {},
      ),
  ],
])("an error of %s that quotes the payload is parked encrypted", async (_, define) => {
  const at = site();
  const { bus, advance } = await at.start({
    endpoints: [define()],
    keys: keyService(),
    bodyStore: bodyStore(),
  });
  for (const n of [1, 2]) await bus.publish(Note, note(n));
  await advance("1m");
  expect(await parkedAs(bus)).toHaveLength(2);
  expect(at.text()).not.toContain("Elm ");
});
