import { toError } from "../../base/errors.js";
import { synchronous } from "../../base/synchronous.js";
import { applicationHeaders, asText } from "../../message/wire-headers.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import type { EndpointRun, Peek } from "../../receive/extension.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { Limit } from "./limit.js";

/** A message's key for each limit. It is empty for a limit with no `by`. */
export type Keys = readonly string[];

/** Asks each limit's `by` about a delivery, once. */
export class LimitKeys {
  readonly #limits: readonly Limit[];
  readonly #known = new WeakMap<Incoming, Keys>();
  /** Decoding may mean fetching and decrypting, so it is left out until a `by` has reached for a payload. */
  #needsPayloads = false;

  constructor(limits: readonly Limit[]) {
    this.#limits = limits;
  }

  /** Gives the keys of each of the run's messages. Rejects with what should fail the attempt. */
  async of(run: EndpointRun, peek: Peek): Promise<Keys[]> {
    const members = run.jobs.map(({ label }) => label);
    try {
      if (!this.#needsPayloads || members.every((member) => this.#known.has(member)))
        return members.map((member) => this.#keysOf(member, () => this.#refusePayload()));
    } catch (error) {
      if (!this.#needsPayloads) throw error;
    }
    const payloads = await peek(run);
    return members.map((member, at) => this.#keysOf(member, () => payloads[at]));
  }

  #refusePayload(): never {
    this.#needsPayloads = true;
    throw new Error("The payload has not been decoded");
  }

  #keysOf(incoming: Incoming, payload: () => unknown): Keys {
    const known = this.#known.get(incoming);
    if (known) return known;
    const neededPayloads = this.#needsPayloads;
    const message = {
      headers: applicationHeaders(incoming.message),
      type: incoming.type,
      key: incoming.key,
      get payload() {
        return payload();
      },
    };
    try {
      const keys = this.#limits.map(({ by }) => toKey(synchronous("it", by?.(message))));
      // `by` may have caught the refusal of the payload, and fallen back on another key.
      if (this.#needsPayloads !== neededPayloads) this.#refusePayload();
      this.#known.set(incoming, keys);
      return keys;
    } catch (cause) {
      const problem = `rateLimit.by failed: ${toError(cause).message}`;
      throw new UnreadableMessageError("RateLimitKeyError", problem, cause);
    }
  }
}

function toKey(value: unknown): string {
  const key = asText(value ?? "");
  if (key !== undefined) return key;
  throw new TypeError(`it must return a string or a number, and returned a value of type ${typeof value}`);
}
