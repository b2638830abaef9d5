import { cloudEvents, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { start } from "../../support/setting.ts";
import { receive } from "./receive.ts";

const lines = {
  name: "lines",
  read({ body }) {
    const [type, identity, payload] = body.toString().split("\n");
    return payload === undefined ? undefined : { type, identity, body: Buffer.from(payload) };
  },
};

test("formats are asked in turn, and a plain message passes them all", async () => {
  const messages = [{ body: "order\na\n1" }, { body: "order\na\n1" }, { type: "order", body: "2" }];
  const { seen } = await receive([cloudEvents(), lines], messages);
  expect(seen.map(({ payload, message }) => [payload, String(message.body)])).toEqual([
    [1, "order\na\n1"],
    [2, "2"],
  ]);
});

test("an identity that a database could not store is escaped", async () => {
  expect((await receive([lines], { body: "order\n\0\n1" })).seen[0].idempotencyKey).toBe(
    "work:order:\\u0000",
  );
});

test("tracking.identify comes before a format's identity", async () => {
  const tracking = { identify: () => "same" };
  expect(
    (await receive([lines], [{ body: "order\na\n1" }, { body: "order\nb\n1" }], { tracking })).seen,
  ).toHaveLength(1);
});

test.each([
  [async () => ({ type: "order" }), /must be synchronous/],
  [() => ({ type: "order", identity: {} }), /identity must be a string/],
  [() => ({ type: "order", body: { n: 1 } }), /must be bytes, or \{ json \}/],
])("a format's mistake parks the message and names the format (%#)", async (read, reason) => {
  const { error } = await receive([{ name: "mine", read }], { body: "1" });
  expect(error.message).toMatch(reason);
  expect(error.message).toContain("the format mine");
});

test("a format that cannot write makes the publish not-sent", async () => {
  const format = { ...lines, write: () => JSON.parse("{") };
  const { bus, broker } = await start();
  await expect(bus.publish(defineMessage("a", z.null(), { format }), null)).rejects.toMatchObject({
    outcome: "not-sent",
  });
  expect(broker.written).toEqual([]);
});
