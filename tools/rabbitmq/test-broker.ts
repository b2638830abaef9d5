import { randomBytes } from "node:crypto";
import { describe, inject } from "vitest";
import type {} from "./global-setup.js";

const { url, installed } = inject("rabbitmq");

/** The broker that all test files share. Use {@link uniqueName}, and change nothing broker-wide. */
export const rabbitUrl: string = url ?? "amqp://127.0.0.1:1";

/** The shared broker's address, for `startFaultProxy`. */
export const rabbitAddress: { readonly host: string; readonly port: number } = {
  host: new URL(rabbitUrl).hostname,
  port: Number(new URL(rabbitUrl).port || 5672),
};

/** {@link rabbitUrl}, by way of a proxy. */
export function rabbitUrlThrough(proxy: { readonly host: string; readonly port: number }): string {
  const through = new URL(rabbitUrl);
  through.host = `${proxy.host}:${proxy.port}`;
  return through.href;
}

/** A name for a queue, exchange or type that no other test uses. */
export function uniqueName(label: string): string {
  return `${label}-${randomBytes(5).toString("hex")}`;
}

/** A suite on the shared broker, skipped when there is none. */
export function describeOnRabbit(name: string, suite: () => void): void {
  describe.skipIf(url === undefined)(name, suite);
}

/** A suite that calls `startRabbitNode`, for alarms, restarts and `rabbitmqctl`. Skipped when it cannot. */
export function describeOnOwnNode(name: string, suite: () => void): void {
  describe.skipIf(!installed)(name, suite);
}
