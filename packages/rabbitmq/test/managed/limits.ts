import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { openDriver } from "../open-driver.js";
import { PATIENTLY, failureOf, openConnection, times } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

export function limitsSuite(operator: Operator) {
  test("a full vhost is waited for, with the true cause, over TLS too", async () => {
    const { vhost, url } = await operator.vhost();
    await operator.call("PUT", `vhost-limits/${vhost}/max-connections`, { value: 1 });
    const other = await openConnection(url);
    const secure = {
      url: `amqps://127.0.0.1:${operator.node.tlsPort}/${vhost}`,
      tls: { ca: operator.node.ca },
    };
    const waiting = openBus({}, { url });
    for (const options of [{ url }, secure]) {
      expect(await failureOf(openDriver(options).declare("billing"))).toMatchObject({
        permanent: false,
        message: expect.stringContaining("connection limit (1) is reached"),
      });
    }
    await other.close();
    expect((await waiting).health().ok).toBe(true);
  });

  test("limits on a user's connections and a vhost's queues are named, and may pass", async () => {
    const { vhost, url } = await operator.vhost();
    const limited = await operator.user(vhost, "no-connections");
    await operator.call("PUT", "user-limits/no-connections/max-connections", { value: 0 });
    await operator.call("PUT", `vhost-limits/${vhost}/max-queues`, { value: 0 });
    for (const [each, cause] of [
      [limited, "user connection limit (0)"],
      [url, "queue limit"],
    ] as const) {
      expect(await failureOf(openDriver({ url: each }).declare("billing"))).toMatchObject({
        permanent: false,
        message: expect.stringContaining(cause),
      });
    }
  });

  test("a limit on a user's channels is named, and then kept to", async () => {
    const { vhost } = await operator.vhost();
    const url = await operator.user(vhost, "few-channels");
    // The broker counts a channel a moment after it opens, so a burst can slip past any limit but 0.
    await operator.call("PUT", "user-limits/few-channels/max-channels", { value: 0 });
    const driver = openDriver({ url });
    expect((await failureOf(driver.declare("billing"))).message).toMatch(/number of channels .* maximum/);
    await operator.call("PUT", "user-limits/few-channels/max-channels", { value: 5 });
    await driver.declare("billing");
  });

  test("delayed sends pass no binding that grows with the endpoints", async () => {
    const { vhost, url } = await operator.vhost();
    const type = numbered();
    const runs: number[] = [];
    const endpoints = times(3, (n) => defineEndpoint(`idle${n}`).on(type, () => void runs.push(n)));
    await (await openBus({ endpoints }, { url })).send("idle1", type, { n: 1 }, { delay: 1 });
    await expect.poll(() => runs, PATIENTLY).toEqual([1]);
    const bindings = await operator.call("GET", `exchanges/${vhost}/ackord.delay.due/bindings/source`);
    expect(bindings.map(({ destination }: { destination: string }) => destination).sort()).toEqual([
      "ackord",
      "ackord.delay.drain",
    ]);
    expect(JSON.stringify(await operator.call("GET", `queues/${vhost}?disable_stats=true`))).not.toContain(
      "sink",
    );
  });
}
