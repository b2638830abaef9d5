import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Booked, bridgeOf, brokers, busOn, eventually } from "./rig.js";

test("a send to either name of a renamed endpoint crosses", async () => {
  const { from, to } = brokers();
  const seen: number[] = [];
  const invoicing = defineEndpoint("invoicing", { formerly: ["billing"] }).on(
    Booked,
    ({ step }) => void seen.push(step),
  );
  await bridgeOf({ from, to, moved: [invoicing] });
  await busOn(to, { endpoints: [invoicing] });
  const sender = await busOn(from);
  await sender.send("billing", Booked, { account: "a", step: 1 });
  await sender.send("invoicing", Booked, { account: "b", step: 2 });

  await eventually(() => expect(seen.toSorted((one, other) => one - other)).toEqual([1, 2]));
});
