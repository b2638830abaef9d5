import type { PublishError } from "../../base/errors.js";
import { replayCopy } from "../../message/copies.js";
import { HEADER, textHeader } from "../../message/wire-headers.js";
import type { Publisher } from "../../send/publisher.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { ParkedMessage } from "../../seam/parked.js";
import { idOfParked } from "./failed-message.js";
import { typeOfParked } from "./refs.js";
import type { Match } from "./selection.js";

/** What goes in place of the one message that is replayed. */
interface Edit {
  readonly message: RawMessage;
  /** What the endpoint knew the old message by, if it can be worked out. */
  readonly origin: string | undefined;
}

/** Sends the copies of one call to `replay`, and keeps account of those that fail. */
export class Replay {
  /** The first copy's that failed. */
  failure: PublishError | undefined;
  /** One message that cannot be sent must not strand those behind it, but an outage would fail them all. */
  isHopeless: boolean = false;
  /** The refs of messages whose copy failed, and of those among them that the broker may have all the same. */
  readonly unsent: Set<string> = new Set();
  readonly unanswered: Set<string> = new Set();
  readonly #endpoint: string;
  readonly #publisher: Publisher;
  readonly #edit: Edit | undefined;
  /** The answer for each send id. Twins mostly share one, and then only one copy goes. */
  readonly #answers = new Map<string, true | Promise<boolean>>();

  constructor(endpoint: string, publisher: Publisher, edit?: Edit) {
    this.#edit = edit;
    this.#endpoint = endpoint;
    this.#publisher = publisher;
  }

  /** Tells whether the broker has confirmed a copy. Does not reject. */
  async send({ parked, ref }: Match): Promise<boolean> {
    const copy = this.#copy(parked);
    if (!this.#answers.has(copy.sendId)) this.#answers.set(copy.sendId, this.#submit(copy, ref));
    return (await this.#answers.get(copy.sendId)) === true;
  }

  async #submit(copy: OutgoingMessage, ref: string): Promise<boolean> {
    try {
      await this.#publisher.send(copy, {});
      this.#answers.set(copy.sendId, true);
      return true;
    } catch (thrown) {
      const error = thrown as PublishError;
      this.failure ??= error;
      this.isHopeless ||= error.retryable || error.outcome === "unroutable";
      this.unsent.add(ref);
      if (error.outcome === "unknown") this.unanswered.add(ref);
      return false;
    }
  }

  #copy(parked: ParkedMessage): OutgoingMessage {
    const endpoint = this.#endpoint;
    const { message } = parked;
    // The broker's dead letters are not copies, so they name no origin. For a foreign one, the endpoint works it out.
    const origin = this.#edit?.origin ?? textHeader(message, HEADER.origin) ?? message.sendId ?? "";
    const identity = message.sendId ?? parked.ref;
    const trackingKey = identity && JSON.stringify([endpoint, typeOfParked(parked), identity]);
    const edited = this.#edit?.message;
    const copy = replayCopy({
      endpoint,
      message: edited ?? message,
      id: idOfParked(parked),
      trackingKey,
      origin,
    });
    // An adapter tells by the original's body whether it may send the native one.
    return edited ? { ...copy, original: { ...edited, body: message.body } } : copy;
  }
}
