import { randomBytes } from "node:crypto";
import { applyTopology, connect, diffTopology, type Transport } from "@ackord/core";
import { expect, it, vi } from "vitest";
import { deploys } from "./fixtures/deploys.mjs";

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
export const newPrefix = () => `d${randomBytes(4).toString("hex")}`;

export function deployCases(transportOf: () => Transport | Promise<Transport>) {
  it("finds what is missing and left over, and prunes no message and no other endpoint's subscription", async () => {
    const [transport, prefix] = [await transportOf(), newPrefix()];
    const seen: string[] = [];
    const { types, first, fewer } = deploys(prefix, ({ id }) => void seen.push(id));
    const before = await diffTopology({ transport, endpoints: first });
    expect(before.missing).toContainEqual(
      expect.objectContaining({ kind: "queue", name: `${prefix}-billing` }),
    );
    await applyTopology({ transport, endpoints: fewer });
    expect(JSON.stringify((await diffTopology({ transport, endpoints: first })).missing)).toContain(
      types.Closed.type,
    );
    await applyTopology({ transport, endpoints: first });
    expect(await diffTopology({ transport, endpoints: first })).toEqual({
      missing: [],
      leftOver: [],
      pruned: [],
    });
    await using sender = await connect({ transport });
    await sender.publish(types.Voided, { id: "before" });

    const { missing, leftOver } = await diffTopology({ transport, endpoints: fewer });
    const named = Object.values(types).filter(({ type }) => JSON.stringify(leftOver).includes(type));
    expect([missing, named]).toEqual([[], [types.Voided, types.Closed]]);
    expect(await diffTopology({ transport, endpoints: fewer, prune: true })).toEqual({
      missing: [],
      leftOver: [],
      pruned: leftOver,
    });
    expect(await diffTopology({ transport, endpoints: fewer })).toEqual({
      missing: [],
      leftOver: [],
      pruned: [],
    });

    await sender.publish(types.Voided, { id: "audit only" });
    await sender.publish(types.Closed, { id: "nobody" });
    await sender.publish(types.Opened, { id: "last" });
    await using _bus = await connect({ transport, endpoints: first });
    await until(() => expect(seen.toSorted()).toEqual(["audit only", "before", "before", "last"]));
  }, 60_000);

  it("brings a renamed endpoint what goes to either name, once and in order", async () => {
    const [transport, prefix] = [await transportOf(), newPrefix()];
    const seen: string[] = [];
    const { types, renamed } = deploys(
      prefix,
      (_, ctx) => void seen.push(ctx.idempotencyKey.replaceAll(prefix, "")),
    );
    await applyTopology({ transport, endpoints: renamed });
    await using sender = await connect({ transport });
    await sender.publish(types.Placed, { id: "a" }, { sendId: "1" });
    await sender.publish(types.Created, { id: "a" }, { sendId: "1" });
    await sender.send(`${prefix}-invoicing`, types.Created, { id: "a" }, { sendId: "1" });
    await sender.send(`${prefix}-invoicing`, types.Created, { id: "a" }, { sendId: "2" });
    await sender.publish(types.Created, { id: "a" }, { sendId: "3" });
    const inOrder = ["1", "2", "3", "4", "5"];
    for (const sendId of inOrder) await sender.send(`${prefix}-books`, types.Opened, { id: "a" }, { sendId });
    await using bus = await connect({ transport, endpoints: renamed, topology: "existing" });

    expect(await sender.request(`${prefix}-invoicing`, types.Quote, 21)).toBe(42);
    await until(() => expect(seen).toHaveLength(8));
    expect(seen.filter((key) => key.startsWith("-ledger"))).toEqual(
      inOrder.map((id) => `-ledger:.opened:${id}`),
    );
    expect(seen.filter((key) => key.startsWith("-billing")).sort()).toEqual(
      ["1", "2", "3"].map((id) => `-billing:.placed:${id}`),
    );
    expect(bus.health().ok).toBe(true);
  }, 60_000);
}
