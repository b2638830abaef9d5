import type { BodyStore, Duration, Endpoint, Keys, MessageType, Store, Transport } from "@ackord/core";
import { callback, objectWith, parseOptions, positiveDuration } from "@ackord/core/internal";
import { z } from "zod";
import { type ActionRecord, logToStandardError } from "./actions/action-log.js";

/** Options for `startConsole`. */
export interface ConsoleOptions {
  /** The broker. The console makes a connection of its own, and creates nothing. */
  readonly transport: Transport;
  /** The endpoints to show, by name or definition. By default, all that the broker has. */
  readonly endpoints?: readonly (string | Endpoint)[];
  /** More message types to check an edit against. */
  readonly messages?: readonly MessageType[];
  /** To show and edit encrypted messages. */
  readonly keys?: Keys;
  /** To show and edit messages whose bodies went by reference. */
  readonly bodyStore?: BodyStore;
  /** Adds the outbox, held keys, sagas, timers, schedules and pauses. */
  readonly store?: Store;
  /** Other services' stores, whose audits a trace reads as well. It needs `store`. */
  readonly audits?: readonly Store[];
  /** The address to listen on. Default `"127.0.0.1"`. */
  readonly host?: string;
  /** Default 0, which picks a free one. */
  readonly port?: number;
  /** Host names that browsers may use, besides the listening address and those of loopback. */
  readonly allowedHosts?: readonly string[];
  /** Refuses every action. Default false. */
  readonly readOnly?: boolean;
  /** How often the counts are refreshed. Default `"3s"`. */
  readonly refreshInterval?: Duration;
  /** How long to wait for a broker that is down, before starting without it. Default `"5s"`. */
  readonly connectTimeout?: Duration;
  /** Hears of each action. By default, and if this fails, each is a line of JSON on standard error. */
  readonly log?: (record: ActionRecord) => unknown;
}

type Optional = "endpoints" | "store" | "keys" | "bodyStore";

/** Validated {@link ConsoleOptions}. */
export interface ConsoleSettings
  extends Required<Omit<ConsoleOptions, Optional>>, Pick<ConsoleOptions, Optional> {
  readonly refreshInterval: number;
  readonly connectTimeout: number;
}

const hostName = z.string().trim().min(1, "must not be empty");

const consoleOptions: z.ZodType<ConsoleSettings> = z
  .strictObject({
    transport: objectWith<Transport>("createDriver"),
    endpoints: z
      .array(z.union([z.string(), objectWith<Endpoint>("on")], "must be a name or an endpoint"))
      .optional(),
    messages: z.array(z.custom<MessageType>()).default([]),
    store: objectWith<Store>("createDriver").optional(),
    audits: z.array(objectWith<Store>("createDriver")).default([]),
    keys: objectWith<Keys>("get").optional(),
    bodyStore: objectWith<BodyStore>("put", "get").optional(),
    host: hostName.default("127.0.0.1"),
    port: z.int().min(0).max(65_535).default(0),
    allowedHosts: z.array(hostName).default([]),
    readOnly: z.boolean().default(false),
    refreshInterval: positiveDuration.default(3_000),
    connectTimeout: positiveDuration.default(5_000),
    log: callback<ConsoleSettings["log"]>().default(() => logToStandardError),
  })
  .refine(({ store, audits }) => store || audits.length === 0, {
    path: ["audits"],
    error: "needs a store as well",
  });

export function parseConsoleOptions(options: ConsoleOptions): ConsoleSettings {
  return parseOptions("options for startConsole", consoleOptions, options);
}
