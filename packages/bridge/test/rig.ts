import { type BridgeOptions, startBridge } from "@ackord/bridge";
import { connect, type ConnectOptions, defineMessage, memory, type Transport } from "@ackord/core";
import type { Driver, SendAttempt } from "@ackord/core/adapter";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

export const entry = z.object({ account: z.string(), step: z.int(), filler: z.string().optional() });
export const Booked = defineMessage("ledger.booked", entry, { key: ({ account }) => account });

export function brokers() {
  return { from: memory(), to: memory() };
}

export async function busOn(transport: Transport, options: Partial<ConnectOptions> = {}) {
  const bus = await connect({ transport, logger: false, ...options });
  onTestFinished(() => bus.close({ timeout: "2s" }));
  return bus;
}

export async function bridgeOf(options: BridgeOptions) {
  const bridge = await startBridge({ logger: false, ...options });
  onTestFinished(() => bridge.close({ timeout: "2s" }));
  return bridge;
}

export function eventually<Value>(check: () => Value | Promise<Value>) {
  return vi.waitFor(check, { timeout: 15_000, interval: 10 });
}

export function queueOf(broker: ReturnType<typeof memory>, name: string) {
  return broker.stats().queues.find((queue) => queue.name === name)!;
}

export async function parkedOn(transport: Transport, endpoint: string) {
  await using bus = await connect({ transport, logger: false });
  const all = [];
  // `failure` is made from the broker's own name for the message.
  for await (const { failure: _, ...message } of bus.failed(endpoint).browse()) all.push(message);
  return all;
}

export function altered(transport: Transport, alter: (driver: Driver) => void): Transport {
  return {
    ...transport,
    createDriver(context) {
      const driver = transport.createDriver(context);
      alter(driver);
      return driver;
    },
  };
}

/** The same broker, with `intercept` before each send. It passes the attempt on by calling `next`. */
export function intercepted(
  transport: Transport,
  intercept: (attempt: SendAttempt, next: (attempt: SendAttempt) => void) => void,
) {
  return altered(transport, (driver) => {
    const open = driver.openSender.bind(driver);
    driver.openSender = async (...request) => {
      const sender = await open(...request);
      return {
        keepsLanes: sender.keepsLanes,
        close: () => sender.close(),
        send: (attempt) => intercept(attempt, (each) => sender.send(each)),
      };
    };
  });
}
