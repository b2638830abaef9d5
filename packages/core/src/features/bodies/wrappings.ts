import type { BusPart } from "../../base/part.js";
import type { MessageType } from "../../message/message-type.js";
import { ENCRYPTED, keyIdOf, REFERENCE } from "../../message/wrapping.js";
import type { EndpointDefinition } from "../../receive/endpoint-definition.js";
import type { Extension } from "../../receive/extension.js";
import type { ServiceHealth } from "../../receive/outside-service.js";
import type { RawMessage } from "../../seam/messages.js";
import { decrypt } from "../encryption/cipher.js";
import { assertNoneEncrypted, decryption } from "../encryption/encryption.js";
import { KeyRing, type Keys } from "../encryption/key-ring.js";
import { type Fetcher, fetching } from "./fetching.js";
import { StoredBodies } from "./stored-bodies.js";

type Context = ConstructorParameters<typeof StoredBodies>[0] & {
  readonly settings: {
    readonly keys?: Keys | undefined;
    readonly endpoints: readonly EndpointDefinition[];
    readonly publishes: readonly MessageType[];
  };
};

/** Shares the budget of fetched bytes with the endpoints, none of which can have this name. */
const OUTSIDE_ENDPOINTS = "ackord.bodies";

/** A bus's keys and body store. A body is encrypted and then stored, so it is fetched and then decrypted. */
export class Wrappings implements BusPart {
  readonly ring: KeyRing;
  readonly bodies: StoredBodies;
  readonly #settings: Context["settings"];

  constructor(context: Context) {
    const { keys, endpoints, publishes } = (this.#settings = context.settings);
    const handled = endpoints.flatMap(({ routes }) => [...routes.values()].map(({ type }) => type));
    if (!keys) assertNoneEncrypted([...handled, ...publishes]);
    this.ring = new KeyRing(keys, context);
    this.bodies = new StoredBodies(context);
  }

  connect(): Promise<void> {
    return this.ring.check();
  }

  /** Every endpoint has these, so that one with no keys or store parks what it cannot read. */
  stagesOf(endpoint: Fetcher): Extension[] {
    return [fetching(endpoint, this.bodies), decryption(endpoint, this.ring)];
  }

  /** Does the same as those stages, for a reply or a parked message. It tries once. */
  async open(message: RawMessage, signal: AbortSignal = new AbortController().signal): Promise<RawMessage> {
    const { bodies, ring } = this;
    const keyId = keyIdOf(message) ?? (message.contentType === ENCRYPTED ? "" : undefined);
    const key = keyId === undefined ? undefined : await ring.get(keyId, { signal });
    let opened = message;
    if (message.contentType === REFERENCE) {
      const reference = bodies.check(message, bodies.budget.limit, "maxFetchedBytes");
      const get = (): Promise<RawMessage> => bodies.get(message, reference, { signal });
      opened = await bodies.budget.during(OUTSIDE_ENDPOINTS, reference.size, signal, get);
    }
    return key ? decrypt(opened, key) : opened;
  }

  health(): { readonly ok: boolean; readonly keys?: ServiceHealth; readonly bodyStore?: ServiceHealth } {
    const keys = this.#settings.keys && this.ring.service.health();
    const bodyStore = this.#settings.bodyStore && this.bodies.service.health();
    const ok = keys?.ok !== false && bodyStore?.ok !== false;
    return { ok, ...(keys && { keys }), ...(bodyStore && { bodyStore }) };
  }

  async close(): Promise<void> {
    this.ring.service.close();
    this.bodies.service.close();
  }
}
