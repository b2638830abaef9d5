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
