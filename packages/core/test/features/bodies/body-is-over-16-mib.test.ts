import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { quiet } from "../../support/setting.ts";
import { bodyStore, parkedAs, site } from "../../support/wrapped.ts";

const Scan = defineMessage("scan", z.string());
/** RabbitMQ and PostgreSQL take 16 MiB, so on them every stored body is larger. */
const LENGTH = 17 * 2 ** 20;

test.each([
  ["is handled by default", {}, {}, [LENGTH], []],
  ["is parked over a maxBodyBytes that was given", { maxBodyBytes: 2 ** 24 }, {}, [], ["BodyTooLargeError"]],
  ["is parked over maxFetchedBytes", {}, { maxFetchedBytes: 2 ** 24 }, [], ["BodyTooLargeError"]],
  [
    "is handled within a larger maxBodyBytes",
    { maxBodyBytes: 2 ** 25 },
    { maxFetchedBytes: 2 ** 24 },
    [LENGTH],
    [],
  ],
])("a stored body of 17 MiB %s", async (_, endpoint, options, handled, parked) => {
  const seen = [];
  const work = defineEndpoint("work", endpoint).on(Scan, (scan) => void seen.push(scan.length));
  const { bus } = await site().start({ endpoints: [work], bodyStore: bodyStore(), ...options });
  await bus.publish(Scan, "x".repeat(LENGTH));
  await quiet();
  expect([seen, await parkedAs(bus)]).toEqual([handled, parked]);
});

test.each([
  ["is handled by default", {}, {}, true],
  ["is refused over a maxBodyBytes that was given", { maxBodyBytes: 2 ** 24 }, {}, false],
  ["is refused over maxFetchedBytes", {}, { maxFetchedBytes: 2 ** 24 }, false],
])("an edit of 17 MiB %s", async (_, endpoint, options, isTaken) => {
  const seen = [];
  const work = defineEndpoint("work", { retry: {}, ...endpoint }).on(Scan, (scan) => {
    if (scan.startsWith("x")) throw new Error("smudged");
    seen.push(scan.length);
  });
  const { bus } = await site().start({ endpoints: [work], bodyStore: bodyStore(), ...options });
  await bus.publish(Scan, "x".repeat(LENGTH));
  await quiet();
  const body = JSON.stringify("y".repeat(LENGTH));
  const answer = await bus
    .failed("work")
    .replay({}, { body })
    .catch((error) => error.code);
  await quiet();
  expect([answer, seen, (await parkedAs(bus)).length]).toEqual(
    isTaken ? [1, [LENGTH], 0] : ["invalid-edit", [], 1],
  );
});
