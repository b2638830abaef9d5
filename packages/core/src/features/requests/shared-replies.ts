import { z } from "zod";
import { AckordError, toError } from "../../base/errors.js";
import { answerWithin, sleep } from "../../base/wait.js";
import type { CompletionStore } from "../../receive/admission/tracking-options.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { OutgoingMessage } from "../../seam/messages.js";

/** No endpoint can have this name, so no outcome's key starts with it. */
const PREFIX = "ackord.replies:";
const MAX_BODY_BYTES = 16 * 2 ** 20;

const storedReply = z.object({
  id: z.string(),
  type: z.string(),
  contentType: z.string(),
  headers: z.record(z.string(), z.string()).optional(),
  body: z.base64(),
});

/** What a reply says, without where it goes. */
export type ReplyContent = Pick<OutgoingMessage, "id" | "type" | "contentType" | "headers" | "body">;

/** Keeps replies in an endpoint's `tracking.store`, since a process that finds a request finished there does not run it. */
export class SharedReplies {
  readonly #services: EndpointServices;
  readonly #store: CompletionStore;

  constructor(services: EndpointServices, store: CompletionStore) {
    this.#services = services;
    this.#store = store;
  }

  /** Never rejects. */
  async keep(incoming: Incoming, { id, type, contentType, headers, body }: ReplyContent): Promise<void> {
    if (body.length > MAX_BODY_BYTES) return;
    const text = JSON.stringify({ id, type, contentType, headers, body: body.toString("base64") });
    const { ttl } = this.#services.endpoint.settings.tracking;
    await this.#ask(incoming, (key) => this.#store.set(key, text, ttl));
  }

  /** Never rejects. It looks twice, since the store may have taken the request's outcome before its reply. */
  async find(incoming: Incoming): Promise<ReplyContent | undefined> {
    const { clock, endpoint, publisher } = this.#services;
    const read = async (key: string): Promise<ReplyContent | undefined> => {
      const text = await this.#store.get(key);
      if (!text) return undefined;
      const { headers, body, ...labels } = storedReply.parse(JSON.parse(text));
      return { ...labels, headers, body: Buffer.from(body, "base64") };
    };
    const found = await this.#ask(incoming, read);
    if (found) return found;
    await sleep(clock, endpoint.settings.tracking.storeTimeout, publisher.closed);
    return publisher.closed.aborted ? undefined : this.#ask(incoming, read);
  }

  async #ask<Result>(
    incoming: Incoming,
    call: (key: string) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { clock, reporter } = this.#services;
    const { endpoint, id, type, trackingKey } = incoming;
    const timeout = this.#services.endpoint.settings.tracking.storeTimeout;
    const timedOut = (): Error =>
      new AckordError("store-timeout", `The completion store did not answer within ${timeout} ms`);
    try {
      return await answerWithin({ clock, timeout, timedOut }, async () => call(`${PREFIX}${trackingKey}`));
    } catch (error) {
      reporter.emit("trackingFailed", { endpoint, id, type, error: toError(error) });
      return undefined;
    }
  }
}
