import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SortedSet } from "../src/broker/sorted-set.js";
import { bodies, receive, setUp } from "./harness.js";

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

describe("many messages", () => {
  it("pass one sender and one receiver, beyond the first credit and rhea's 2,048 slots", async () => {
    const { admin, client, receiver, peek } = await setUp({ queues: [{ name: "q", lockDuration: "5m" }] });
    const sender = client.createSender("q");
    for (const round of upTo(6)) {
      await Promise.all(upTo(900).map((index) => sender.sendMessages({ body: round * 900 + index })));
    }
    expect(bodies(await peek())).toEqual(upTo(5400));
    const holder = receiver();
    for (const round of upTo(6)) {
      const messages = await receive(holder, 900);
      expect(bodies(messages)).toEqual(upTo(900).map((index) => round * 900 + index));
      await Promise.all(messages.map((message) => holder.completeMessage(message)));
    }
    expect(await admin.getQueueRuntimeProperties("q")).toMatchObject({
      totalMessageCount: 0,
      sizeInBytes: 0,
    });
  });

  it("reach a receiver whose socket cannot take them all at once", async () => {
    const { client, receiver } = await setUp();
    const sender = client.createSender("q");
    await Promise.all(upTo(80).map((index) => sender.sendMessages({ body: Buffer.alloc(250_000, index) })));
    const messages = await receive(receiver("q", { skipParsingBodyAsJson: true }), 80);
    expect(messages.map(({ body }) => (body as Buffer).at(-1))).toEqual(upTo(80));
  });

  it("are shared between competing receivers, each to one", async () => {
    const { send, receiver } = await setUp();
    const receiving = Promise.all([receive(receiver(), 50), receive(receiver(), 50)]);
    await send("q", ...upTo(100));
    expect(new Set(bodies((await receiving).flat()))).toEqual(new Set(upTo(100)));
  });

  it("stay sorted through any mix of additions and removals", () => {
    const toggles = fc.array(fc.nat(3000), { minLength: 2000, maxLength: 6000 });
    const property = fc.property(fc.noBias(toggles), fc.nat(3000), (numbers, start) => {
      const set = new SortedSet<number>((a, b) => a - b);
      const model = new Set<number>();
      for (const number of numbers) {
        set.delete(number);
        if (model.delete(number)) continue;
        set.add(number);
        model.add(number);
      }
      const sorted = [...model].sort((a, b) => a - b);
      expect([...set.from((number) => number >= start)]).toEqual(sorted.filter((number) => number >= start));
      const drained = [];
      for (let first; (first = set.first) !== undefined; set.delete(first)) drained.push(first);
      expect(drained).toEqual(sorted);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  });
});
