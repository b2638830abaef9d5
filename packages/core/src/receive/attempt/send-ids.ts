import { derivedId } from "../../message/identifier.js";
import { markedFor } from "../../message/send-id-mark.js";
import { HEADER } from "../../message/wire-headers.js";
import type { Draft } from "../../send/composer.js";
import { firstNameOf } from "../../message/former-names.js";

/**
 * Names the sends of one attempt by their content, so that consumers drop what a second run of the handler repeats,
 * and nothing else. Sends that are alike are numbered. Ids must stay the same across releases.
 */
export class SendIds {
  readonly #idempotencyKey: string;
  readonly #taken = new Set<string>();
  /** A stage may give a message another id afterwards. */
  readonly #given = new Map<Draft["message"], string>();
  /** By the id of the first of some alike sends: below which number all are taken. */
  readonly #counts = new Map<string, number>();

  constructor(idempotencyKey: string) {
    this.#idempotencyKey = idempotencyKey;
  }

  take({ request, message, settings }: Draft): string {
    const { route, body } = message;
    const type = firstNameOf(request.type);
    const destination = route === "publish" ? type : message.destination;
    // The delay until a given time differs in each run.
    const delay = settings.at === undefined ? message.delay : [settings.at];
    // The time of expiry differs in each run, and changes nothing that the message does.
    const headers = Object.entries(message.headers ?? {}).filter(([name]) => name !== HEADER.expiresAt);
    headers.sort(([one], [other]) => (one < other ? -1 : 1));
    const first = derivedId(
      [this.#idempotencyKey, route, destination, type, settings.id, delay, headers],
      body,
    );
    for (let count = this.#counts.get(first) ?? 0; ; count++) {
      const id = markedFor(type, count === 0 ? first : derivedId([first, count]));
      if (this.#taken.has(id)) continue;
      this.#taken.add(id);
      this.#given.set(message, id);
      this.#counts.set(first, count + 1);
      return id;
    }
  }

  /** The send was dropped, which may not happen in another run, so it must not shift the numbers of later ones. */
  free({ message }: Draft): void {
    if (this.#taken.delete(this.#given.get(message) ?? "")) this.#counts.clear();
    this.#given.delete(message);
  }
}
