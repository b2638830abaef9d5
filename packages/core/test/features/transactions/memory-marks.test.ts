import { memoryStore } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { expect, test } from "vitest";

test("a memory store's savepoint undoes the marks since it, and no others", async () => {
  let undone;
  const work = async ({ mark, savepoint, undoneMarks }) => {
    const marks = [mark()];
    const undo = await savepoint();
    marks.push(mark());
    await undo();
    marks.push(mark());
    const all = await undoneMarks();
    undone = marks.map((each) => all.has(each));
    return [];
  };
  await memoryStore()
    .createDriver({ clock: systemClock })
    .transaction([], work, new AbortController().signal);
  expect(undone).toEqual([false, true, false]);
});
