import { defineMessage, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { quiet, start, watch } from "../support/setting.ts";

test("messages that wait for their schema count against maxWaitingBytes, until their deadline", async () => {
  let isHanging = true;
  const Note = defineMessage(
    "note",
    z.string().refine(async () => !isHanging || new Promise(() => {})),
  );
  const { bus, advance } = await start({ transport: memory(), publish: { maxWaitingBytes: 2_500 } });
  const publish = (count) => Array.from({ length: count }, () => watch(bus.publish(Note, "x".repeat(1_000))));

  const first = publish(3);
  await quiet();
  expect(first.map(({ outcome }) => outcome)).toEqual(["pending", "pending", "not-sent"]);
  expect(first[2].error).toMatchObject({
    retryable: true,
    message: expect.stringContaining("maxWaitingBytes"),
  });

  await advance(30_000);
  isHanging = false;
  for (let round = 0; round < 2; round++) {
    const later = publish(2);
    await quiet();
    expect(later.map(({ outcome }) => outcome)).toEqual(["confirmed", "confirmed"]);
  }
});
