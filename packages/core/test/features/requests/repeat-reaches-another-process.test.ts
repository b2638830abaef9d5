import { defineEndpoint, defineRequest, memory, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { start, watch } from "../../support/setting.ts";

const Double = defineRequest("double", z.number(), z.number());

test.each([
  ["reply", 21, { value: 42 }],
  ["failure", -1, { outcome: "failed", error: { remote: { message: "negative" } } }],
])(
  "with tracking.store, another process repeats a request's %s with no second run",
  async (_, n, expected) => {
    const kept = new Map();
    const store = { get: async (key) => kept.get(key), set: async (key, value) => kept.set(key, value) };
    let runs = 0;
    const work = defineEndpoint("work", { tracking: { store } }).answer(Double, (given) => {
      runs++;
      if (given < 0) throw new PermanentError("negative");
      return given * 2;
    });
    const transport = memory();

    for (const _process of [1, 2]) {
      const { bus, advance } = await start({ transport, endpoints: [work] });
      const answer = watch(bus.request("work", Double, n, { sendId: "once" }));
      await advance(0);
      expect(answer).toMatchObject(expected);
      await bus.close();
    }

    expect(runs).toBe(1);
  },
);
