import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { sendPersistently } from "../../receive/attempt/persistent-send.js";
import { hasExpired, HEADER } from "../../message/wire-headers.js";
import type { Run } from "../../receive/processor.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import { addressOf, failureReply } from "./replies.js";

const MAX_REMEMBERED_BYTES = 16 * 2 ** 20;
/** Stands for the objects around a reply. */
const OVERHEAD_BYTES = 1_024;
const MAX_REFUSALS = 3;

/** Whether someone waits for an answer. Other clients set `replyTo` on plain messages too, and those stay plain. */
export function isRequest(incoming: Incoming): boolean {
  const { replyTo, headers } = incoming.message;
  if (!replyTo) return false;
  if (incoming.format?.writeReply) return true;
  return HEADER.expiresAt in headers || incoming.route?.reply !== undefined;
}

/** Tells an endpoint's callers of failures, and answers a request that comes again with no second run. */
export class Responder {
  readonly #services: EndpointServices;
  #replies: LRUCache<string, OutgoingMessage> | undefined;

  constructor(services: EndpointServices) {
    this.#services = services;
  }

  remember({ key }: Incoming, reply: OutgoingMessage): void {
    if (key === undefined) return;
    this.#replies ??= new LRUCache({
      maxSize: MAX_REMEMBERED_BYTES,
      sizeCalculation: ({ body }) => body.length + OVERHEAD_BYTES,
    });
    this.#replies.set(key, reply);
  }

  /** The first reply was confirmed, so nothing waits for this one. */
  repeat(incoming: Incoming): void {
    if (incoming.key !== undefined && incoming.message.replyTo)
      this.#repeat(incoming, incoming.key).catch(() => {});
  }

  async #repeat(incoming: Incoming, key: string): Promise<void> {
    const { publisher, clock, unitOfWork } = this.#services;
    if (hasExpired(incoming.message, clock)) return;
    const first = this.#replies?.get(key) ?? (await unitOfWork.findReply?.(incoming));
    if (!first) return;
    // A broker that detects duplicates would drop the same send id.
    await publisher.send(
      { ...first, ...addressOf(incoming.message), sendId: randomUUID() },
      { reserved: true },
    );
  }

  /** If the broker will not take the reply either, the caller's deadline ends its wait. */
  async fail(incoming: Incoming, error: Error, run: Run): Promise<void> {
    const reply = failureReply(incoming, error);
    this.remember(incoming, reply);
    if (hasExpired(incoming.message, this.#services.clock)) return;
    await sendPersistently(this.#services, [reply], run, MAX_REFUSALS);
  }
}
