import { randomBytes, randomUUID } from "node:crypto";
import { FailureGroups } from "@ackord/core";
import { expect, test } from "vitest";

function grouped(messages: string[]) {
  const groups = new FailureGroups();
  for (const message of messages) groups.add({ type: "job", error: { name: "Error", message } });
  return groups.list().map(({ error, count }) => [error.message, count]);
}

test.each([
  ["Order * not found", "Order 7 not found", "Order ord-1234 not found", "Order -3 not found"],
  ["No user *", `No user ${randomUUID()}`, `No user ${randomUUID()}`, "No user deadbeef"],
  [
    "No such customer: '*'",
    "No such customer: 'cus_NffrFeUfNVoHib'",
    "No such customer: 'cus_9s6XKzkNRiz8i3'",
  ],
  ["HTTP 503 for *", "HTTP 503 for ada@example.com", "HTTP 503 for bo.b+x@mail.example.org"],
  ["Timed out after *", "Timed out after 1,500.5 ms", "Timed out after 3s", "Timed out after 1 minute"],
  ["Expired at *.", "Expired at 2026-01-02T03:04:05.678Z.", "Expired at 2026-11-12 13:14:15+02:00."],
  ["Since *", "Since Sun, 27 Dec 2026 05:36:47 GMT", "Since Monday, January 4, 2027 5:03 PM"],
  ["connect ECONNREFUSED *", "connect ECONNREFUSED 10.0.0.7:5432", "connect ECONNREFUSED 10.0.1.19:6432"],
  ["GET /orders/*/lines failed", "GET /orders/17/lines failed", "GET /orders/a9f/lines failed"],
  ["Order * is late", "Order 401 is late", "Order 503 is late"],
  ["Failed with * to go", "Failed with 401 ms to go", "Failed with 503 ms to go"],
  ["Rows * are locked", "Rows 1, 2, 3 are locked", "Rows 40 are locked"],
  ["订单*不存在", "订单17不存在", "订单18不存在"],
])("errors that differ only in values are one cause: %s", (pattern, ...messages) => {
  expect(grouped(messages)).toEqual([[pattern, messages.length]]);
});

test.each([
  ["Card declined", "Card expired"],
  ["HTTP 401 for order 7", "HTTP 503 for order 8"],
  ["Request failed with status code 401", "Request failed with status code 503"],
  ["HTTP/1.1 401", "HTTP/1.1 503"],
  ['Refused: {"statusCode":401}', 'Refused: {"statusCode":503}'],
  ["The gateway answered 401", "The gateway answered 503"],
  ["Failed (SQLSTATE 23505)", "Failed (SQLSTATE 40001)"],
  ["connect ECONNREFUSED 10.0.0.7:5432", "connect ETIMEDOUT 10.0.0.7:5432"],
  [
    "Cannot read properties of undefined (reading 'sku')",
    "Cannot read properties of undefined (reading 'total')",
  ],
  ["Refused: card_declined", "Refused: insufficient_funds"],
  ["订单17不存在", "订单17已取消"],
])("different causes stay apart: %s", (...messages) => {
  expect(grouped(messages)).toHaveLength(2);
});

test("long errors that were cut at different places are one cause", () => {
  const long = (id: string) => `Order ${id}: ${"it went wrong ".repeat(200)}`.slice(0, 2_000);
  expect(grouped([long("7"), long(randomBytes(20).toString("hex"))])).toHaveLength(1);
});

test("the type and the root cause part groups, which come largest first with their times", () => {
  const groups = new FailureGroups();
  const add = (type: string, root: string, at?: number) =>
    groups.add({
      type,
      error: { name: "TypeError", message: "fetch failed", cause: { name: "Error", message: root } },
      failedAt: at === undefined ? undefined : new Date(at),
    });
  add("a", "ENOTFOUND pay");
  add("b", "ECONNRESET 1");
  const [group] = [9, undefined, 5].map((at) => add("a", `ECONNRESET ${at ?? 0}`, at));
  expect(groups.list()).toHaveLength(3);
  expect(groups.list()[0]).toEqual({
    group,
    type: "a",
    error: { name: "TypeError", message: "fetch failed" },
    rootCause: { name: "Error", message: "ECONNRESET *" },
    count: 3,
    firstFailedAt: new Date(5),
    lastFailedAt: new Date(9),
  });
});
