import { expect, test } from "vitest";
import { partitionOf } from "../../src/partitions/partition-queues.js";
import { leastShare, shareChange } from "../../src/partitions/share.js";

/** Lets the processes step in turn until none changes, and gives how many rounds changed something. */
function settle(count: number, held: number[]) {
  const members = held.length;
  for (let round = 0; round < 20; round++) {
    const before = held.join();
    for (const [me, mine] of held.entries()) {
      const wanting = held.filter((each, other) => other !== me && each < leastShare(count, members)).length;
      const free = count - held.reduce((sum, each) => sum + each);
      held[me] = mine + shareChange({ count, members, wanting, held: mine, free });
    }
    if (held.join() === before) return round;
  }
  return Infinity;
}

test.each([1, 2, 7, 12, 64, 256])(
  "%i partitions come to rest evenly as processes join and leave",
  (count) => {
    const held: number[] = [];
    for (const joining of [...Array<number>(14).fill(1), -1, -3, 5, ...Array<number>(14).fill(-1)]) {
      if (joining > 0) held.push(...Array<number>(joining).fill(0));
      else held.splice(0, -joining);
      // A step takes up to a second, and the spread may take fifteen.
      expect(settle(count, held)).toBeLessThanOrEqual(4);
      expect(held.reduce((sum, each) => sum + each)).toBe(count);
      expect(Math.max(...held) - Math.min(...held)).toBeLessThanOrEqual(1);
    }
  },
);

test("a key keeps the partition that earlier versions gave it", () => {
  // The first four bytes of each key's SHA-256.
  expect(partitionOf("", 256)).toBe(0xe3b0c442 % 256);
  expect(partitionOf("abc", 12)).toBe(0xba7816bf % 12);
});
