import { defineEndpoint, defineRequest, memory } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { bridgeOf, brokers, busOn, eventually, queueOf } from "./rig.js";

const Quote = defineRequest("quote", z.int(), z.string());

test("a request whose bridge dies is answered through the next, with no second run", async () => {
  const { from, to } = brokers();
  let [runs, finish] = [0, () => {}];
  const pricing = defineEndpoint("pricing").answer(
    Quote,
    () => (runs++, new Promise((resolve) => (finish = () => resolve("9")))),
  );
  const first = await bridgeOf({ from, to, moved: [pricing] });
  await busOn(to, { endpoints: [pricing] });
  const answer = (await busOn(from)).request("pricing", Quote, 1);
  await eventually(() => expect(runs).toBe(1));
  await first.close({ timeout: 0 });
  finish();
  await bridgeOf({ from, to, moved: [pricing] });

  expect([await answer, runs]).toEqual(["9", 1]);
  await eventually(() => expect(queueOf(from, "pricing")).toMatchObject({ ready: 0, unsettled: 0 }));
});

test("a failure, and a reply that the caller's broker cannot take, both reach the caller", async () => {
  const [from, to] = [memory(), memory({ maxBodyBytes: 1_000 })];
  const pricing = defineEndpoint("pricing").answer(Quote, (length) => "x".repeat(length));
  await bridgeOf({ from, to, staying: [pricing] });
  await busOn(from, { endpoints: [pricing] });
  const caller = await busOn(to);

  await expect(caller.request("pricing", Quote, -1)).rejects.toThrow(/Invalid count/);
  await expect(caller.request("pricing", Quote, 5_000)).rejects.toThrow(/too large/);
});
