import { randomUUID } from "node:crypto";
import { TransportError } from "@ackord/core";
import { type OutgoingMessage, type RawMessage, systemClock } from "@ackord/core/adapter";
import { HEADER } from "@ackord/core/internal";
import type { ReplyRelay } from "./reply-relay.js";
import type { Side } from "./side.js";

const TYPE = "ackord.bridge-probe";
const INTERVAL = 5_000;
/** A round has several probes, since the bridges read the same queue and take some of them. */
const PROBES_AT_ONCE = 4;
const SILENT_ROUNDS = 3;

export function isProbe({ type }: RawMessage): boolean {
  return type === TYPE;
}

/**
 * Finds an endpoint's own consumers on a broker that counts none. It sends requests that have already expired. An
 * endpoint runs no handler for one, and tells the caller that it was late, while a bridge drops it in silence.
 */
export class Probe {
  readonly #side: Side;
  readonly #queue: string;
  readonly #replies: ReplyRelay;
  readonly #id = randomUUID();
  #sentAt = -Infinity;
  #unanswered = SILENT_ROUNDS;
  #isPossible = true;

  constructor(side: Side, queue: string, replies: ReplyRelay) {
    this.#side = side;
    this.#queue = queue;
    this.#replies = replies;
    replies.watch(this.#id, () => (this.#unanswered = 0));
  }

  /** 1 if any consumer has answered lately. Missing if probes cannot be sent or answered here. */
  get consumers(): number | undefined {
    return this.#isPossible ? Number(this.#unanswered < SILENT_ROUNDS) : undefined;
  }

  /** Sends a round, if one is due. Never rejects. */
  async send(): Promise<void> {
    const now = systemClock.monotonic();
    if (!this.#isPossible || now - this.#sentAt < INTERVAL) return;
    this.#sentAt = now;
    this.#unanswered++;
    try {
      await this.#replies.listen();
      await Promise.all(
        Array.from({ length: PROBES_AT_ONCE }, () => this.#side.publisher.send(this.#probe(), {})),
      );
    } catch (error) {
      const isFinal = error instanceof TransportError ? error.permanent : !this.#side.driver.features.replies;
      if (isFinal) this.#isPossible = false;
    }
  }

  #probe(): OutgoingMessage {
    const sendId = randomUUID();
    return {
      route: "send",
      destination: this.#queue,
      id: sendId,
      sendId,
      type: TYPE,
      contentType: "application/json",
      body: Buffer.from("{}"),
      headers: {
        [HEADER.expiresAt]: new Date(0).toISOString(),
        [HEADER.timeout]: String(INTERVAL),
        [HEADER.key]: sendId,
      },
      // A key of its own waits behind no other message.
      key: sendId,
      delay: 0,
      mandatory: true,
      original: undefined,
      replyTo: this.#side.driver.features.replies?.address,
      requestId: this.#id,
    };
  }
}
