import { azureServiceBus } from "@ackord/azure-servicebus";
import { defineMessage, selectTransport, type Transport, type TransportConfig } from "@ackord/core";
import type { PostgresStore } from "@ackord/postgres";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { z } from "zod";

export const ENDPOINT = "payments";
export const CONCURRENCY = 64;
/** The most that one consumer holds unacked on RabbitMQ, by the adapter's default. */
export const PREFETCH: number = 4 * CONCURRENCY;

/** `number` is the message's line in the ledger. */
export const Payment = defineMessage("payment", z.object({ number: z.int(), filler: z.string() }));

/** What a consumer process is started with. */
export interface ConsumerSettings {
  readonly broker: TransportConfig;
  readonly sharesStore?: boolean;
  /** One message in this many fails its first attempt, and so takes a delayed retry. */
  readonly failEvery?: number;
}

export const REPORTED_EVENTS = ["down", "leaseLost", "suppressed", "retried", "parked", "critical"] as const;

export type ReportedEvent = (typeof REPORTED_EVENTS)[number];

/** What a consumer process asks of the process that keeps the ledger and the shared store. */
export type Request =
  | { readonly kind: "ready" }
  | { readonly kind: "event"; readonly name: ReportedEvent }
  | { readonly kind: "work"; readonly number: number; readonly key: string }
  | { readonly kind: "get"; readonly key: string }
  | { readonly kind: "set"; readonly key: string; readonly outcome: string }
  | { readonly kind: "closed"; readonly unsettled: number };

/** The answer to the request that had this ticket. */
export interface Reply {
  readonly ticket: number;
  readonly value: string | undefined;
}

/** The broker named `"store"` is the process's own database. */
export function transportFor(broker: TransportConfig, store?: PostgresStore<unknown>): Transport {
  if (broker.transport === "store") return postgresTransport({ store, lease: "15s" });
  return selectTransport(broker, [rabbitmq, azureServiceBus, postgresTransport]);
}
