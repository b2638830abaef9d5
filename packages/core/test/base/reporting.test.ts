import { once } from "node:events";
import { connect, defineEndpoint, memory, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { Job, quiet, start } from "../support/setting.ts";

test("with no logger and no listener, a critical event becomes a process warning", async () => {
  const warned = once(process, "warning");
  const bus = await connect({ transport: memory(), endpoints: [defineEndpoint("idle")] });
  await bus.close();
  expect(await warned).toMatchObject([{ name: "AckordCritical", code: "no-handlers" }]);
});

test("the logger is called as pino is, and gets no payload", async () => {
  const lines = [];
  const logger = Object.fromEntries(
    ["debug", "info", "warn", "error"].map((level) => [level, (...line) => lines.push([level, ...line])]),
  );
  const error = new PermanentError("no");
  const work = defineEndpoint("work").on(Job, ({ n }) => n < 0 && Promise.reject(error));
  const { bus } = await start({ transport: memory(), endpoints: [work], logger });
  await bus.publish(Job, { n: 424_242 });
  await bus.publish(Job, { n: -424_242 }, { id: "bad" });
  await quiet();
  expect(lines).toContainEqual([
    "error",
    { event: "parked", endpoint: "work", id: "bad", type: "job", attempts: 1, err: error },
    "A message was parked",
  ]);
  expect(JSON.stringify(lines)).not.toContain("424242");
});

test("a listener that throws changes nothing, and one that is removed hears no more", async () => {
  const { bus, broker } = await start({ endpoints: [defineEndpoint("work").on(Job, () => {})] });
  const heard = [];
  const warned = once(process, "warning");
  const stop = bus.on("received", (event) => {
    heard.push(event.id);
    stop();
    throw new Error("listener bug");
  });
  for (const id of ["a", "b"]) {
    await bus.send("work", Job, { n: 1 }, { id });
    await quiet();
  }
  expect((await warned)[0].message).toContain("listener bug");
  expect([heard, broker.settlements]).toEqual([["a"], ["complete", "complete"]]);
});
