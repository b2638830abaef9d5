import { describe, expect, it, vi } from "vitest";
import { bodies, connect, peekAll, receiveOne, setUp } from "./harness.js";

const PATIENCE = { timeout: 15_000 };

function watch(operation: Promise<unknown>) {
  const settled = vi.fn();
  operation.then(settled, settled);
  return settled;
}

describe.each(["closing the receiver", "detachLinks", "dropConnections"] as const)("after %s", (loss) => {
  it.each([
    [{ freesLocks: true }, 0],
    [{ freesLocks: true, raisesDeliveryCount: true }, 1],
    [{}, "locked"],
  ])("linkLoss %j leaves the message: %s", async (linkLoss, expected) => {
    const { emulator, faults, send, receiver } = await setUp({ linkLoss });
    await send("q", "held", "next");
    const holder = receiver();
    await receiveOne(holder);
    if (loss === "closing the receiver") await holder.close();
    else faults[loss]("q");
    const other = connect(emulator.connectionString).createReceiver("q", { receiveMode: "receiveAndDelete" });
    expect(await receiveOne(other)).toMatchObject(
      expected === "locked" ? { body: "next" } : { body: "held", deliveryCount: expected },
    );
  });
});

describe("faults", () => {
  it("detachLinks leaves the connection and other entities' links up", async () => {
    const { faults, send, receiver } = await setUp({ queues: ["q", "other"] });
    await Promise.all([send("q", 1), send("other", 2)]);
    const [detached, spared] = await Promise.all([receiveOne(receiver()), receiveOne(receiver("other"))]);
    faults.detachLinks("Q");
    await expect.poll(() => detached.delivery.link.is_open()).toBe(false);
    expect(spared.delivery.link.is_open()).toBe(true);
    expect(() => faults.detachLinks("missing")).toThrow('no entity named "missing"');
  });

  it("dropConnections is survived by a subscriber", async () => {
    const { emulator, faults, send, receiver } = await setUp();
    const seen: unknown[] = [];
    receiver("q", { receiveMode: "receiveAndDelete" }).subscribe({
      processMessage: async ({ body }) => void seen.push(body),
      processError: async () => {},
    });
    await send("q", "before");
    await expect.poll(() => seen, PATIENCE).toEqual(["before"]);
    faults.dropConnections();
    await connect(emulator.connectionString).createSender("q").sendMessages({ body: "after" });
    await expect.poll(() => seen, PATIENCE).toEqual(["before", "after"]);
  });

  it("refuseConnections fails both protocols until it is undone, and keeps the messages", async () => {
    const { emulator, faults, admin, send } = await setUp();
    await send("q", "kept");
    await admin.getQueue("q");
    faults.refuseConnections();
    await expect(admin.getQueue("q")).rejects.toMatchObject({ name: "RestError" });
    const sender = connect(emulator.connectionString).createSender("q");
    await expect(sender.sendMessages({ body: "refused" })).rejects.toThrow(/ECONNRESET|EPIPE|disconnected/);
    faults.acceptConnections();
    expect(bodies(await peekAll(connect(emulator.connectionString).createReceiver("q")))).toEqual(["kept"]);
  });

  it("refuseConnections ends by itself when given a duration", async () => {
    const { faults, admin } = await setUp();
    const start = Date.now();
    faults.refuseConnections("200ms");
    await vi.waitFor(() => admin.getQueue("q"), PATIENCE);
    expect(Date.now() - start).toBeGreaterThanOrEqual(200);
  });

  it("swallowNextSettlement neither applies nor answers one, and only one", async () => {
    const { faults, send, receiver, peek } = await setUp();
    await send("q", "swallowed", "completed");
    const holder = receiver();
    const [first, second] = [await receiveOne(holder), await receiveOne(holder)];
    faults.swallowNextSettlement();
    const answered = watch(holder.completeMessage(first));
    await holder.completeMessage(second);
    expect(bodies(await peek())).toEqual(["swallowed"]);
    expect(answered).not.toHaveBeenCalled();
  });

  it("swallowNextSendAnswer stores the message and does not answer", async () => {
    const { faults, client, peek } = await setUp();
    const sender = client.createSender("q");
    await sender.sendMessages({ body: 1 });
    faults.swallowNextSendAnswer();
    const giveUp = new AbortController();
    const answered = watch(sender.sendMessages({ body: 2 }, { abortSignal: giveUp.signal }));
    await sender.sendMessages({ body: 3 });
    expect(bodies(await peek())).toEqual([1, 2, 3]);
    expect(answered).not.toHaveBeenCalled();
    giveUp.abort();
  });

  it("throttleNextSends refuses that many sends, scheduled ones too", async () => {
    const { faults, client, send, peek } = await setUp();
    const busy = { code: "ServiceBusy", retryable: true };
    faults.throttleNextSends(2);
    await expect(send("q", 1, 2)).rejects.toMatchObject(busy);
    await expect(client.createSender("q").scheduleMessages({ body: 3 }, new Date())).rejects.toMatchObject(
      busy,
    );
    await send("q", 4);
    expect(bodies(await peek())).toEqual([4]);
    expect(() => faults.throttleNextSends(-1)).toThrow("Invalid fault count");
  });
});
