import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { withErrorQueue } from "../../support/error-queue.ts";
import { Job, quiet, start } from "../../support/setting.ts";

async function parkedBy(thrown, check = () => undefined) {
  const work = defineEndpoint("work", { onError: () => "park" }).on(Job, () => Promise.reject(thrown));
  const { bus, broker } = await start({ transport: withErrorQueue(), endpoints: [work] });
  broker.check = check;
  await bus.send("work", Job, { n: 1 });
  await quiet();
  const [{ error }] = await bus.failed("work").list();
  return { error, bus, broker, header: broker.parked[0].headers["ackord-error-causes"] };
}

const chainOf = (error) => (error ? [error.message, ...chainOf(error.cause)] : []);

test("causes and members are kept, with their stacks and codes", async () => {
  const members = [new Error("connect ::1:80", { cause: new RangeError("deep") }), "plain"];
  const cause = Object.assign(new AggregateError(members), { code: "ECONNREFUSED" });
  const { error } = await parkedBy(new TypeError("fetch failed", { cause }));
  expect(error.cause).toMatchObject({
    name: "AggregateError",
    message: "ECONNREFUSED",
    stack: expect.stringContaining("parked-causes.test.ts"),
    errors: [
      { message: "connect ::1:80", cause: { name: "RangeError", message: "deep" } },
      { name: "string", message: "plain" },
    ],
  });
});

test("cycles end", async () => {
  const first = new AggregateError([], "first");
  first.cause = new Error("second", { cause: first });
  first.errors.push(first);
  const { error } = await parkedBy(first);
  expect(chainOf(error)).toEqual(["first", "second"]);
  expect(error.errors).toMatchObject([{ message: "first" }]);
});

test.each([
  [404, "number", "404"],
  [{ status: 503, config: { authorization: "secret" } }, "object", "{ status: 503, config: [Object] }"],
  [{ name: "Fault", message: "from afar" }, "Fault", "from afar"],
  [Symbol("odd"), "symbol", "Symbol(odd)"],
])("a cause that is no error is described: %o", async (cause, name, message) => {
  expect((await parkedBy(new Error("outer", { cause }))).error.cause).toMatchObject({ name, message });
});

test("a cause that cannot be read, or that only repeats what was thrown, is left out", async () => {
  const hostile = Object.defineProperty(new Error("outer"), "cause", { get: () => JSON.parse("{") });
  for (const thrown of [hostile, "text", { status: 1 }])
    expect((await parkedBy(thrown)).header).toBeUndefined();
});

test("a long chain keeps its root, and a wide one says how many are left out", async () => {
  let long = new Error("root");
  for (let n = 0; n < 500; n++) long = new Error("é".repeat(5_000), { cause: long });
  const chain = await parkedBy(long);
  expect(chainOf(chain.error).slice(-2)).toEqual([expect.stringMatching(/^\d+ more$/), "root"]);
  const wide = await parkedBy(
    new AggregateError(Array.from({ length: 1_000 }, (_, n) => new Error(`e${n}`))),
  );
  expect(wide.error.errors.at(-1).message).toBe("988 more");
  for (const { header } of [chain, wide]) expect(Buffer.byteLength(header)).toBeLessThanOrEqual(6_000);
});

test("near the size limit the causes lose their stacks first", async () => {
  const check = ({ headers }) => (JSON.stringify(headers ?? {}).length > 500 ? "too large" : undefined);
  const { error } = await parkedBy(new Error("outer", { cause: new Error("inner") }), check);
  expect(error.cause).toEqual({ name: "Error", message: "inner" });
});

test("a replay leaves the causes behind, and a spoilt header hides no message", async () => {
  const { bus, broker } = await parkedBy(new Error("outer", { cause: "inner" }));
  await bus.failed("work").replay();
  expect(broker.stored.findLast(({ route }) => route === "send").headers).not.toHaveProperty(
    "ackord-error-causes",
  );
  await quiet();
  broker.park({ headers: { "ackord-error-causes": '{"cause":7' } });
  expect(await bus.failed("work").list()).toHaveLength(2);
});
