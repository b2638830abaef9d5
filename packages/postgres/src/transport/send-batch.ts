import { randomUUID } from "node:crypto";
import type { OutgoingMessage, SendFailure } from "@ackord/core/adapter";
import type { Connection } from "./connection.js";
import { envelopeOf, keyOf, laneKey } from "./envelope.js";

const MAX_MESSAGES = 1_000;
const MAX_BYTES = 4 * 2 ** 20;

/** What the database did with a batch. */
export interface BatchAnswer {
  /** For each route, how many of its messages were stored, or -1 if it leads to no queue. */
  readonly taken: readonly number[];
  readonly queues: readonly number[];
}

/** Where a message stands in its batch. Both count from 1. */
export interface Place {
  readonly route: number;
  readonly rank: number;
}

/** Messages that one statement stores. */
export class SendBatch {
  readonly id: string = randomUUID();
  readonly #routes = new Map<string, { kind: string; name: string; count: number; position: number }>();
  readonly #places: Place[] = [];
  readonly #delays: number[] = [];
  readonly #starts: number[] = [];
  readonly #keys: string[] = [];
  readonly #envelopes: string[] = [];
  readonly #bodies: Buffer[] = [];
  #bodyBytes = 0;
  #bytes = 0;

  get isFull(): boolean {
    return this.#places.length >= MAX_MESSAGES || this.#bytes >= MAX_BYTES;
  }

  /** Throws, with nothing added, if the message has no form as JSON. */
  add(message: OutgoingMessage): Place {
    const { destination, body } = message;
    const envelope = envelopeOf(message);
    const kind = kindOf(message);
    const name = `${kind} ${destination}`;
    let route = this.#routes.get(name);
    if (!route)
      this.#routes.set(
        name,
        (route = { kind, name: destination, count: 0, position: this.#routes.size + 1 }),
      );
    const place = { route: route.position, rank: ++route.count };
    this.#places.push(place);
    this.#delays.push(message.delay);
    this.#starts.push(this.#bodyBytes + 1);
    this.#keys.push(keyOf(message) ?? "");
    this.#envelopes.push(envelope);
    this.#bodies.push(body);
    this.#bodyBytes += body.length;
    this.#bytes += body.length + envelope.length;
    return place;
  }

  /** `answered` is an earlier batch whose receipt is no longer needed. */
  store(connection: Connection, answered: string | undefined): Promise<BatchAnswer> {
    return connection.ask(
      `${connection.schema}.queue_send($1::text::uuid, nullif($2::text, '')::uuid, $3::text::json, $4::text::int[],
        $5::text::int[], $6::text::bigint[], $7::text::int[], $8::text::int[], $9::text::json, $10::text,
        decode($11::text, 'base64'))`,
      this.id,
      answered ?? "",
      laneKey([...this.#routes.values()]),
      `{${this.#places.map(({ route }) => route).join()}}`,
      `{${this.#places.map(({ rank }) => rank).join()}}`,
      `{${this.#delays.join()}}`,
      `{${this.#starts.join()}}`,
      `{${this.#bodies.map(({ length }) => length).join()}}`,
      laneKey(this.#keys),
      this.#envelopes.join("\n"),
      Buffer.concat(this.#bodies, this.#bodyBytes).toString("base64"),
    );
  }
}

/** Gives the answer of a batch that committed. Otherwise it gives none, and the batch can no longer commit. */
export async function callOff(connection: Connection, batch: string): Promise<BatchAnswer | undefined> {
  const call = `${connection.schema}.queue_call_off($1::text::uuid)`;
  const answer = await connection.ask<Partial<BatchAnswer>>(call, batch);
  return answer.taken && (answer as BatchAnswer);
}

/** Why a message of the batch was not stored, if that is a failure. */
export function failureOf(
  message: OutgoingMessage,
  place: Place,
  answer: BatchAnswer,
): SendFailure | undefined {
  const taken = answer.taken[place.route - 1] as number;
  if (place.rank <= taken || (taken < 0 && !message.mandatory)) return undefined;
  const { route, destination } = message;
  const isPublish = route === "publish";
  if (taken < 0) {
    const reason = isPublish
      ? `no endpoint handles "${destination}"`
      : `the queue "${destination}" does not exist`;
    return { outcome: "unroutable", reason, retry: "never" };
  }
  const queue = isPublish ? `a queue that takes "${destination}"` : `the queue "${destination}"`;
  return { outcome: "rejected", reason: `${queue} is full (maxMessages)`, retry: "later" };
}

function kindOf({ route, isReply, original }: OutgoingMessage): string {
  if (isReply) return "reply";
  return route === "send" && original ? "copy" : route;
}
