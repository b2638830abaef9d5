import { expect, test } from "vitest";
import { SessionBudget } from "../src/sessions/session-budget.js";

function withBusyKeys(count: number, heldFor: number, prefetch?: number) {
  const budget = new SessionBudget({ concurrency: 10, prefetch }, true);
  for (let key = 0; key < count; key++) {
    budget.add({ id: String(key), window: 1, hasWork: true, isWaiting: false });
  }
  budget.noteHeldFor(heldFor);
  return budget;
}

test("sessions are opened ahead of the handlers only while messages are quick", () => {
  expect(withBusyKeys(10, 5).room).toBe(30);
  expect(withBusyKeys(10, 500).room).toBe(0);
});

test("the room for opening ahead does not let busy keys stay while another process may be idle", () => {
  expect(withBusyKeys(10, 5).isCrowded).toBe(false);
  expect(withBusyKeys(11, 5)).toMatchObject({ room: 29, isCrowded: true });
});

test("with a prefetch, as batches have, busy keys stay while they fit in it", () => {
  expect(withBusyKeys(50, 5, 1000).isCrowded).toBe(false);
});
