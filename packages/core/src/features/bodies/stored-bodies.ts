import { randomUUID } from "node:crypto";
import { isUint8Array } from "node:util/types";
import { z } from "zod";
import { objectWith } from "../../base/options.js";
import { REFERENCE, type Wrappable } from "../../message/wrapping.js";
import { type Call, OutsideService, type ServiceContext } from "../../receive/outside-service.js";
import { UnreadableMessageError } from "../../receive/recovery/attempt-errors.js";
import type { BodyStore } from "../../seam/body-store.js";
import type { OutgoingMessage, RawMessage } from "../../seam/messages.js";
import type { Driver } from "../../seam/transport.js";
import type { Draft, Mender } from "../../send/composer.js";
import type { SendExtension } from "../../send/publisher.js";
import { ByteBudget } from "./byte-budget.js";
import { digestOf, type Reference, referenceOf, referTo, withStoredBody } from "./reference.js";

/** A reference is about this long itself. */
const SMALLEST_STORED = 256;
const FETCH_TIMEOUT = 120_000;
const NO_BODY = Buffer.alloc(0);

/** Validated options of `connect`. */
export interface BodySettings {
  readonly bodyStore?: BodyStore | undefined;
  readonly maxFetchedBytes: number;
}

/** Validates {@link BodySettings}. Spread it into an object schema. */
export const bodyOptions: {
  readonly bodyStore: z.ZodOptional<z.ZodType<BodyStore>>;
  readonly maxFetchedBytes: z.ZodType<number>;
} = {
  bodyStore: objectWith<BodyStore>("put", "get").optional(),
  maxFetchedBytes: z
    .int()
    .min(1)
    .default(128 * 2 ** 20),
};

interface Context extends ServiceContext {
  readonly settings: ServiceContext["settings"] & BodySettings & { readonly topology: "create" | "existing" };
  readonly driver: Driver;
}

/** A bus's use of its body store. With none, it says so of each message that needs one. */
export class StoredBodies {
  readonly service: OutsideService;
  readonly budget: ByteBudget;
  readonly sending: SendExtension = { mend: (draft) => this.#mend(draft) };
  readonly #context: Context;

  constructor(context: Context) {
    const { maxFetchedBytes } = context.settings;
    this.#context = context;
    this.service = new OutsideService("ackord.bodies", "The body store", context);
    this.budget = new ByteBudget(maxFetchedBytes);
  }

  get hasStore(): boolean {
    return this.#context.settings.bodyStore !== undefined;
  }

  /** Whether it is the body alone that the broker would refuse. */
  isTooLarge(message: OutgoingMessage): boolean {
    const { driver } = this.#context;
    if (message.body.length <= SMALLEST_STORED || driver.check(message) === undefined) return false;
    return driver.check({ ...message, body: NO_BODY }) === undefined;
  }

  /** Stores the body, and then puts a reference in its place. There must be a store. */
  async put(message: Wrappable & Pick<OutgoingMessage, "isReply">, call: Call): Promise<void> {
    const { bodyStore, topology } = this.#context.settings;
    const { body, isReply = false } = message;
    const stored = newReference(body);
    await this.service.call(
      (signal) => (bodyStore as BodyStore).put(stored.key, body, { signal, topology }),
      call,
    );
    Object.assign(message, referTo(message, stored, isReply));
  }

  /** Gives the reference of a message that has one, and throws if that may not be fetched. `option` names the limit. */
  check(message: RawMessage, maxBytes: number, option: string): Reference {
    const reference = referenceOf(message);
    if (!reference) {
      const problem = `Its content type is ${REFERENCE}, and its body is no valid reference`;
      throw new UnreadableMessageError("InvalidReferenceError", problem);
    }
    if (reference.size <= maxBytes) return reference;
    const problem = `The stored body has ${reference.size} bytes, and ${option} is ${maxBytes}`;
    throw new UnreadableMessageError("BodyTooLargeError", problem);
  }

  /** The caller must hold the body's size of the budget. */
  async get(message: RawMessage, reference: Reference, call: Call): Promise<RawMessage> {
    const { bodyStore, topology } = this.#context.settings;
    const { key, size } = reference;
    if (!bodyStore) throw missing(`Its body is stored under ${key}, and this process was given no bodyStore`);
    const request = async (signal: AbortSignal): Promise<unknown> => {
      try {
        return await bodyStore.get(key, { signal, topology, size });
      } catch (error) {
        // A store of files is often no more than `readFile`.
        if ((error as NodeJS.ErrnoException | undefined)?.code !== "ENOENT") throw error;
        return undefined;
      }
    };
    const bytes = await this.service.call(request, { timeout: FETCH_TIMEOUT, ...call });
    if (bytes === undefined || bytes === null)
      throw missing(`Its body is missing: the body store has nothing under ${key}`);
    if (isUint8Array(bytes)) return withStoredBody(message, reference, bytes);
    throw new UnreadableMessageError(
      "WrongBodyError",
      `bodyStore.get must give a Uint8Array, and gave a value of type ${typeof bytes}`,
    );
  }

  #mend(draft: Draft): ReturnType<Mender> {
    const { message, handling, store } = draft;
    if (!this.isTooLarge(message)) return undefined;
    if (!this.hasStore) return "Give connect a bodyStore, and such a body goes by reference";
    // Another library's caller would take the reference for its answer.
    if (message.isReply && handling?.message.sendId === undefined) return undefined;
    if (!store || !this.#context.settings.bodyStore?.isPartOf?.(store))
      return this.service.holding(draft, (call) => this.put(message, call));
    const stored = newReference(message.body);
    message.attachment = { key: stored.key, bytes: message.body };
    Object.assign(message, referTo(message, stored, message.isReply === true));
    return Promise.resolve();
  }
}

function newReference(body: Buffer): Reference {
  return { key: randomUUID(), size: body.length, sha256: digestOf(body) };
}

function missing(problem: string): Error {
  return new UnreadableMessageError("MissingBodyError", problem);
}
