import { connect, defineEndpoint, defineMessage, memory, PermanentError } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { expect, test } from "vitest";
import { z } from "zod";

test.each(["discard", "replay"] as const)(
  "a %s by failure leaves a message that has failed again in the same instant",
  async (removal) => {
    const Job = defineMessage("job", z.number());
    const work = defineEndpoint("work").on(Job, () => Promise.reject(new PermanentError("No")));
    await using bus = await connect({ transport: memory(), endpoints: [work], clock: new VirtualClock() });
    const failed = bus.failed("work");
    const parkedAfter = (step: () => Promise<unknown>) =>
      Promise.all([new Promise((resolve) => bus.on("parked", resolve)), step()]);
    await parkedAfter(() => bus.publish(Job, 1));
    const [seen] = await failed.list();
    await parkedAfter(() => failed.replay());

    expect(await failed[removal]({ refs: [seen.failure] })).toBe(0);
    const [now] = await failed.list({ refs: [seen.ref] });
    expect(await failed[removal]({ refs: [now.failure] })).toBe(1);
  },
);

test("a slow replay leaves, in a later pass, a message that has failed again since it began", async () => {
  const [Job, clock, transport] = [defineMessage("job", z.number()), new VirtualClock(), memory()];
  const work = defineEndpoint("work").on(Job, () => Promise.reject(new PermanentError("No")));
  await using other = await connect({ transport, endpoints: [work], clock });
  for (const id of ["a", "b"]) await other.publish(Job, 1, { id });
  await clock.advance(0);
  // The first pass picks the messages, and each of the next two replays one.
  let passes = 0;
  const createDriver = (context) => {
    const driver = transport.createDriver(context);
    const open = driver.openParked.bind(driver);
    const openParked = async (...call) => {
      if (++passes === 3) {
        const parked = new Promise((resolve) => other.on("parked", ({ id }) => id === "b" && resolve(id)));
        await Promise.all([parked, other.failed("work").replay({ ids: ["b"] })]);
      }
      return open(...call);
    };
    return Object.assign(driver, { openParked });
  };
  await using bus = await connect({ transport: { ...transport, createDriver }, clock });
  const count = bus.failed("work").replay({}, { rate: 0.01 });
  await clock.advance(200_000);
  expect([await count, passes]).toEqual([1, 3]);
});
