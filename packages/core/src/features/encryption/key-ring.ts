import { createSecretKey } from "node:crypto";
import { isUint8Array } from "node:util/types";
import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { systemClock } from "../../base/clock.js";
import { ConfigurationError, toError } from "../../base/errors.js";
import { objectWith } from "../../base/options.js";
import { hideSecrets } from "../../base/secrets.js";
import { within } from "../../base/wait.js";
import { InterruptedError } from "../../receive/attempt/unit-of-work.js";
import { type Call, OutsideService, type ServiceContext } from "../../receive/outside-service.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { Key } from "./cipher.js";

/** Where a bus gets the keys of its encrypted messages. */
export interface Keys {
  /** The id of the key for new messages: up to 128 letters, digits and `_-.:/@=+`. It is read at each send, so it may be a getter. */
  readonly current: string;
  /**
   * The id of the key that hides the send ids of handlers' encrypted sends. Set it before the first rotation, and never
   * change it, so that a handler's two runs give the same ids. Default that of the message being handled, or else `current`.
   */
  readonly sendIdKey?: string | undefined;
  /**
   * Gives a key's 32 bytes, which must never change, or `undefined` if there is no such key. A rejection counts as an
   * outage, unless it is a `PermanentError`. The id may come from a message.
   */
  get(id: string): Uint8Array | undefined | PromiseLike<Uint8Array | undefined>;
}

const KEY_BYTES = 32;
const MAX_CACHED = 1_000;
const CHECK_TIMEOUT = 2_000;
const ID_RULE =
  "must be 1 to 128 letters, digits and _-.:/@=+, starting with a letter or digit, and with no ..";

/** Anyone may have written a message's key id, and `get` may make a path of it. */
function isKeyId(id: unknown): id is string {
  return typeof id === "string" && /^[a-z\d][\w.:/@=+-]{0,127}$/i.test(id) && !id.includes("..");
}

export const keysOption: z.ZodType<Keys> = objectWith<Keys>("get")
  .refine((keys) => isKeyId(keys?.current), { message: ID_RULE, path: ["current"] })
  .refine((keys) => keys?.sendIdKey === undefined || isKeyId(keys.sendIdKey), {
    message: ID_RULE,
    path: ["sendIdKey"],
  });

/** Asks for each key once. */
export class KeyRing {
  readonly service: OutsideService;
  readonly #keys: Keys | undefined;
  readonly #cached = new LRUCache<string, Key>({ max: MAX_CACHED });
  readonly #asked = new Map<string, Promise<unknown>>();

  constructor(keys: Keys | undefined, context: ServiceContext) {
    this.#keys = keys;
    this.service = new OutsideService("ackord.keys", "The key service", context);
  }

  get currentId(): string {
    if (this.#keys) return this.#keys.current;
    throw new UnreadableMessageError(
      "MissingKeyError",
      "its type is encrypted, and connect was given no keys",
    );
  }

  get sendIdKey(): string | undefined {
    return this.#keys?.sendIdKey;
  }

  /** Refuses a set-up that would park every encrypted message. An outage is no such thing, and delays it only briefly. */
  async check(): Promise<void> {
    await Promise.all([this.#check("current"), this.#check("sendIdKey")]);
  }

  cached(id: string): Key | undefined {
    return this.#cached.get(id);
  }

  async get(id: string, call: Call): Promise<Key> {
    const known = this.cached(id);
    if (known) return known;
    const keys = this.#keys;
    if (!isKeyId(id)) throw missing(`Its key id ${ID_RULE}`);
    if (!keys) throw missing(`It is encrypted with the key "${id}", and this process was given no keys`);
    const bytes = await this.service.call((signal) => this.#ask(keys, id, signal), call);
    if (bytes === undefined || bytes === null) throw missing(`keys.get has no key "${id}"`);
    if (!isUint8Array(bytes) || bytes.length !== KEY_BYTES) {
      const given = isUint8Array(bytes) ? `${bytes.length} bytes` : `a value of type ${typeof bytes}`;
      throw missing(`keys.get gave ${given} for "${id}", and a key is a Uint8Array of ${KEY_BYTES} bytes`);
    }
    const key = this.cached(id) ?? { id, secret: createSecretKey(bytes) };
    this.#cached.set(id, key);
    return key;
  }

  async #check(option: "current" | "sendIdKey"): Promise<void> {
    const id = this.#keys?.[option];
    if (id === undefined) return;
    await within(systemClock, CHECK_TIMEOUT, this.get(id, {})).catch((error: unknown) => {
      if (error instanceof InterruptedError) return;
      throw new ConfigurationError(`keys.${option} cannot be used: ${hideSecrets(toError(error).message)}`);
    });
  }

  /** Callers share one request, until it ends or the first of them gives up on it. */
  #ask(keys: Keys, id: string, signal: AbortSignal): Promise<unknown> {
    const shared = this.#asked.get(id);
    if (shared) return shared;
    const asking = Promise.resolve(keys.get(id));
    const forget = (): void => {
      if (this.#asked.get(id) === asking) this.#asked.delete(id);
    };
    this.#asked.set(id, asking);
    asking.then(forget, forget);
    signal.addEventListener("abort", forget);
    return asking;
  }
}

function missing(problem: string): Error {
  return new UnreadableMessageError("MissingKeyError", problem);
}
