import { applyTopology, defineEndpoint, defineMessage } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { z } from "zod";
import { openBus } from "../open-bus.js";
import { PATIENTLY } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

const Entry = defineMessage("entry", z.number(), { key: () => "account" });
const ledger = defineEndpoint("ledger", { ordered: true, retry: {} }).on(Entry, () =>
  Promise.reject(new Error("no")),
);

/** As the manual gives them. */
const WRITE = String.raw`^(amq\.default|ackord|ackord\.delay\.\d+)$`;
const READ = String.raw`^ledger(\.error)?$`;
const PROGRESS = String.raw`^ackord\.progress\.`;

export function progressSuite(operator: Operator) {
  async function holdAKey(user: string, configure: string, read: string) {
    const { vhost, url } = await operator.vhost();
    await applyTopology({ transport: rabbitmq({ url }), endpoints: [ledger] });
    const service = await operator.user(vhost, user, { configure, write: WRITE, read });
    const bus = await openBus({ endpoints: [ledger], topology: "existing" }, { url: service });
    await bus.publish(Entry, 1);
    await expect.poll(() => bus.health().endpoints["ledger"]?.state, PATIENTLY).toBe("stuck");
    return { vhost, url, bus };
  }

  test("a process that may not report its progress is not taken for one that moves", async () => {
    const { url } = await holdAKey("silent", "^$", READ);
    expect(await (await openBus({}, { url })).status(["ledger"])).toMatchObject([
      { waiting: 0, heldUp: "unknown" },
    ]);
    const managed = await openBus({}, { url, managementUrl: operator.node.managementUrl });
    await expect
      .poll(() => managed.status(["ledger"]), PATIENTLY)
      .toMatchObject([{ heldUp: "unknown", oldestHeld: "after 0 acks" }]);
  });

  test("a standby does not speak for the silent process that is active, and speaks once it has a message", async () => {
    const { url, bus } = await holdAKey("silent-and-active", "^$", READ);
    const standby = await openBus(
      { endpoints: [defineEndpoint("ledger", { ordered: true }).on(Entry, () => {})] },
      { url },
    );
    const heldUp = async () => (await standby.status(["ledger"]))[0]?.heldUp;
    expect(await heldUp()).toBe("unknown");
    await bus.close();
    await expect
      .poll(() => standby.status(["ledger"]), PATIENTLY)
      .toEqual([{ endpoint: "ledger", waiting: 0, parked: 0, consumers: 1 }]);
  });

  test("one that may report is seen to be stuck, also after a reconnect, and leaves no queue behind", async () => {
    const { vhost, url, bus } = await holdAKey("telling", PROGRESS, `${READ}|${PROGRESS}`);
    const watcher = await openBus({}, { url });
    const heldUp = async () => (await watcher.status(["ledger"]))[0]?.heldUp;
    await expect.poll(heldUp, PATIENTLY).toBe("stuck");

    const wasDown = new Promise((resolve) => bus.on("down", resolve));
    await operator.call("DELETE", "connections/username/telling");
    await wasDown;
    await expect.poll(() => bus.health().endpoints["ledger"]?.state, PATIENTLY).toBe("stuck");
    await expect.poll(heldUp, PATIENTLY).toBe("stuck");

    await bus.close();
    const queues = async () =>
      JSON.stringify(await operator.call("GET", `queues/${vhost}?disable_stats=true`));
    await expect.poll(queues, PATIENTLY).not.toContain("ackord.progress");
    expect(await heldUp()).toBeUndefined();
  });
}
