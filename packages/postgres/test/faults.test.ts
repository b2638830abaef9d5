import { expect, test } from "vitest";
import { isConnectionFault } from "../src/faults.ts";

test.each([
  ["ConnectionClosed", true],
  ["DatabaseNotReachable", true],
  ["SocketTimeout", true],
  ["UniqueConstraintViolation", false],
])("whether Prisma's %s is a lost connection: %s", (kind, isLost) => {
  expect(isConnectionFault(new Error(kind, { cause: { kind } }))).toBe(isLost);
});

test("PgBouncer's refusal of a wrong URL is no outage, although it has the code of one", () => {
  const isOutage = (message) => isConnectionFault({ severity: "FATAL", code: "08P01", message });
  const refusals = ['database "shop" does not exist', "no such database: shop", "SASL authentication failed"];
  expect(refusals.filter(isOutage)).toEqual([]);
  expect(isOutage("server conn crashed?")).toBe(true);
});
