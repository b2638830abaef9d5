import { defineEndpoint, defineMessage } from "@ackord/core";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

const SCHEMAS = [
  z.object({ id: z.coerce.bigint() }),
  z.object({ id: z.bigint() }),
  v.object({ id: v.bigint() }),
  z.unknown(),
];

test.each(["9007199254740993", "-9223372036854775808", "100000000000000000000", "5"])(
  "%s is read and published on with the same digits",
  async (digits) => {
    for (const schema of SCHEMAS) {
      const [In, Out] = ["in", "out"].map((name) => defineMessage(name, schema));
      const work = defineEndpoint("work").on(In, (payload, ctx) => ctx.publish(Out, payload));
      const { broker } = await start({ endpoints: [work] });
      broker.put({ type: "in", body: Buffer.from(`{"id":${digits}}`) });
      await quiet();
      expect(broker.written.map(({ type, body }) => [type, body].join(" "))).toEqual([
        `out {"id":${digits}}`,
      ]);
    }
  },
);

test("whatever is beside a big integer is written and read as JSON does", () => {
  const { codec } = Job;
  const check = (id, rest) => {
    const text = `{"id":${id},"rest":${JSON.stringify(rest)}}`;
    expect(codec.encode({ id, rest }).toString()).toBe(text);
    expect(codec.encode(codec.decode(Buffer.from(text))).toString()).toBe(text);
  };
  fc.assert(fc.property(fc.bigInt(-(2n ** 90n), 2n ** 90n), fc.jsonValue(), check), {
    seed: 1,
    numRuns: 300,
  });
});

test("beside a big integer, a repeated name and __proto__ are read as JSON does", () => {
  const value = Job.codec.decode(Buffer.from('{"a":1,"a":null,"__proto__":{"b":1},"id":9007199254740993}'));
  expect([value.a, value.b, Object.keys(value)]).toEqual([null, undefined, ["a", "__proto__", "id"]]);
});

test("an integer that no consumer would read is not sent", async () => {
  const { bus } = await start();
  await expect(bus.publish(defineMessage("any", z.unknown()), 10n ** 1_000n)).rejects.toThrow("1000 digits");
});
