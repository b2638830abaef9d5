import { TransportError } from "@ackord/core";
import { interval } from "../sql/session.js";
import type { Connection } from "./connection.js";

/** A queue, and a new lease on it. */
export interface OpenQueue {
  readonly queue: number;
  readonly ordered: boolean;
  /** 0 for browsing, which takes none. */
  readonly lease: number;
  /** Tells this database's message ids from any other's. */
  readonly broker: string;
  readonly lastParked: number | null;
  /** Those of the types that the queue does not get. */
  readonly unsubscribed: readonly string[];
}

export interface OpenRequest {
  readonly name: string;
  readonly purpose: "receive" | "replies" | "browse" | "remove";
  readonly types?: readonly string[];
}

export async function openQueue(
  connection: Connection,
  { name, purpose, types = [] }: OpenRequest,
  lease: number,
): Promise<OpenQueue> {
  await connection.prepare();
  const opened = await connection.ask<Partial<OpenQueue>>(
    `${connection.schema}.queue_open($1::text, $2::text, $3::text::json, ${interval(lease)})`,
    name,
    purpose,
    JSON.stringify(types),
  );
  if (opened.queue === undefined) throw missingQueue(name);
  return opened as OpenQueue;
}

/** For a lease that holds no delivery. If this fails, it runs out by itself. */
export async function dropLease(connection: Connection, { lease, queue }: OpenQueue): Promise<void> {
  await connection
    .ask(
      `json_build_object('done', ${connection.schema}.queue_settle(${lease}, ${queue}, '{}', '{}', '{}', '[]', '{}'))`,
    )
    .catch(() => {});
}

export function missingQueue(name: string): TransportError {
  return new TransportError(`The queue "${name}" does not exist`, { permanent: true });
}
