import { applyTopology, defineEndpoint, defineMessage } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit, rabbitUrl, uniqueName } from "../../../tools/rabbitmq/test-broker.js";
import { openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient, times } from "./plain-amqp.js";

const schema = z.object({ n: z.number() });
const key = ({ n }: { n: number }) => String(n % 3);
const byKey = (numbers: number[]) => times(3, (rest) => numbers.filter((n) => n % 3 === rest));

describeOnRabbit("a live system that starts to keep order", () => {
  test("moves an endpoint to a new queue by the manual's steps, and loses nothing", async () => {
    const plain = await plainClient();
    const [name, typeName] = [plain.endpointName("balances"), uniqueName("deposited")];
    const queue = plain.endpointName("balances.ordered");
    const [before, after] = [defineMessage(typeName, schema), defineMessage(typeName, schema, { key })];
    const runs = { old: [] as number[], ordered: [] as number[] };
    const ordered = defineEndpoint(name, { ordered: true }).on(after, async ({ n }) => {
      await plain.count(queue);
      runs.ordered.push(n);
    });
    const mapping = { endpoints: { [name]: { queue } } };
    const old = await openBus({ endpoints: [defineEndpoint(name).on(before, ({ n }) => runs.old.push(n))] });
    let sender = await openBus();
    let sent = 0;
    const traffic = async () => {
      await Promise.all(times(10, () => sender.publish(before, { n: sent++ })));
      await Promise.all(times(10, () => sender.send(name, before, { n: sent++ })));
    };
    await traffic();
    expect((await failureOf(openBus({ endpoints: [ordered] }))).message).toContain("cannot keep order");

    await applyTopology({ transport: rabbitmq({ url: rabbitUrl, ...mapping }), endpoints: [ordered] });
    await traffic();
    await plain.channel.unbindQueue(name, "ackord", typeName);
    await traffic();
    sender = await openBus({}, mapping);
    await traffic();
    await expect.poll(() => runs.old.length, PATIENTLY).toBe(50);
    await old.close();
    await openBus({ endpoints: [ordered] }, mapping);
    await traffic();

    await expect.poll(() => runs.ordered.length, PATIENTLY).toBe(60);
    expect(new Set([...runs.old, ...runs.ordered]).size).toBe(sent);
    expect(byKey(runs.ordered)).toEqual(byKey(runs.ordered.toSorted((a, b) => a - b)));
  });

  test("gives two types a topic, whichever side deploys first", async () => {
    const plain = await plainClient();
    const names = [uniqueName("deposited"), uniqueName("withdrawn")];
    const versions = [{ key }, { key, topic: "accounts" }].map((options) =>
      names.map((name) => defineMessage(name, schema, options)),
    );
    const runs = versions.map(() => [] as number[]);
    const endpoints = versions.map(([one, other], version) => {
      const record = ({ n }: { n: number }) => runs[version]!.push(n);
      return defineEndpoint(plain.endpointName("balances"), { ordered: true })
        .on(one!, record)
        .on(other!, record);
    });
    const bus = await openBus({ endpoints });
    await Promise.all(times(40, (n) => bus.publish(versions[n < 20 ? 0 : 1]![n % 2]!, { n })));
    const expected = byKey(times(40, (n) => n));
    await expect.poll(() => runs.map(byKey), PATIENTLY).toEqual([expected, expected]);
  });
});
