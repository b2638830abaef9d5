import { defineEndpoint, defineRequest } from "@ackord/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually, range } from "./namespace.js";

const Double = defineRequest("double", z.number(), z.number());

it("the next caller clears the expired replies of callers that have gone, and no others", async () => {
  await using namespace = await emulatedNamespace();
  await namespace.admin.createQueue("ackord-replies", {
    requiresSession: true,
    defaultMessageTimeToLive: "PT10M",
  });
  const expiring = range(300).map((n) => ({ body: n, sessionId: `gone-${n % 3}`, timeToLive: 50 }));
  await namespace.send("ackord-replies", [...expiring, { body: 0, sessionId: "reconnecting" }]);
  await namespace.bus({ endpoints: [defineEndpoint("maths").answer(Double, (n) => 2 * n)] });
  await eventually(async () => {
    const stale = (await namespace.peek("ackord-replies")).filter((one) => +one.expiresAtUtc! < Date.now());
    expect(stale).toHaveLength(300);
  });
  const connectionString = namespace.emulator.connectionStringFor(["Send", "Listen"]);

  expect(await (await namespace.bus({}, { connectionString })).request("maths", Double, 1)).toBe(2);

  expect(await namespace.holds("ackord-replies", 1)).toMatchObject([
    { sessionId: "reconnecting", deliveryCount: 0 },
  ]);
});
