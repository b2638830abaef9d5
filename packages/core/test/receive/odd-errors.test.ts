import { runInNewContext } from "node:vm";
import { inspect } from "node:util";
import { AckordError, defineEndpoint, PermanentError, PublishError, TransportError } from "@ackord/core";
import { expect, test, vi } from "vitest";
import { Job, quiet, start } from "../support/setting.ts";

const refuse = () => {
  throw new Error("getter bug");
};
const errorWith = (field, property) => Object.defineProperty(new Error("no"), field, property);

function revoked() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

const ODD = [
  ["a message that throws", () => errorWith("message", { get: refuse })],
  ["a stack that throws", () => errorWith("stack", { get: refuse })],
  ["a symbol for a message", () => errorWith("message", { value: Symbol("no") })],
  ["a name that cannot be text", () => errorWith("name", { value: Object.create(null) })],
  ["an object that cannot be inspected", () => ({ [inspect.custom]: refuse })],
  ["a revoked proxy", revoked],
];

async function throwing(make, options = {}) {
  const work = defineEndpoint("work", { retry: { immediate: 1 }, ...options }).on(Job, () => {
    throw make();
  });
  const setting = await start({ endpoints: [work] });
  await setting.bus.send("work", Job, { n: 1 });
  await quiet();
  return setting;
}

test.each(ODD)("a handler that throws %s gets its attempts, and is parked", async (_what, make) => {
  const { broker, events } = await throwing(make);
  expect([events.parked[0]?.attempts, broker.settlements]).toEqual([2, ["complete"]]);
});

test.each(ODD)("an onError that throws %s has its message released", async (_what, make) => {
  const onError = () => {
    throw make();
  };
  const { broker, advance, events } = await throwing(() => new Error("no"), { onError });
  broker.autoDeliver = false;
  await advance("1s");
  expect([events.critical.length, broker.settlements]).toEqual([1, ["release"]]);
});

test("an error from another realm keeps its name, and its other fields are not stored", async () => {
  const foreign = () => runInNewContext('Object.assign(new RangeError("no"), { password: "hunter2" })');
  const { broker } = await throwing(foreign);
  const [{ headers }] = broker.parked;
  expect(headers).toMatchObject({ "ackord-error-name": "RangeError", "ackord-error-message": "no" });
  expect(JSON.stringify(headers)).not.toContain("hunter2");
});

test("errors from a second copy of core count as ours", async () => {
  vi.resetModules();
  const other = await import("@ackord/core");
  expect(other.PermanentError).not.toBe(PermanentError);

  const { bus, events } = await throwing(() => new other.PermanentError("never"));
  expect(events.parked).toMatchObject([{ attempts: 1 }]);
  await expect(bus.publish(Job, {})).rejects.toBeInstanceOf(other.PublishError);
  const lost = new other.TransportError("lost");
  expect([AckordError, TransportError, PublishError].map((kind) => lost instanceof kind)).toEqual([
    true,
    true,
    false,
  ]);
});

test("an application's subclass matches only its own errors", () => {
  class Declined extends PermanentError {}
  expect(new Declined("no")).toBeInstanceOf(PermanentError);
  expect(
    [new Declined("no"), new PermanentError("no"), null].map((each) => each instanceof Declined),
  ).toEqual([true, false, false]);
});
