import type { BodyStore, ConnectOptions, Keys } from "@ackord/core";
import type { OutgoingMessage } from "@ackord/core/adapter";
import { unwrapWith } from "@ackord/core/internal";

/** Notes the keys and bodies that a bus uses, so that `published` and `sent` can give payloads with no wait. */
export class KnownWrappings {
  readonly keys: Map<string, Uint8Array> = new Map();
  readonly bodies: Map<string, Uint8Array> = new Map();

  /** The options to connect with. One that is invalid stays as it is, for `connect` to refuse. */
  watch(options: Partial<ConnectOptions>): Partial<ConnectOptions> {
    const { keys, bodyStore } = options;
    return {
      ...options,
      ...(typeof keys?.get === "function" && { keys: this.#watchKeys(keys) }),
      ...(typeof bodyStore?.put === "function" &&
        typeof bodyStore.get === "function" && { bodyStore: this.#watchStore(bodyStore) }),
    };
  }

  unwrap(message: OutgoingMessage): OutgoingMessage {
    return unwrapWith(this, message);
  }

  #watchKeys(keys: Keys): Keys {
    return {
      get current() {
        return keys.current;
      },
      get: async (id) => {
        const key = await keys.get(id);
        if (key) this.keys.set(id, key);
        return key;
      },
    };
  }

  #watchStore(store: BodyStore): BodyStore {
    return {
      put: (key, bytes, call) => {
        this.bodies.set(key, Buffer.from(bytes));
        return store.put(key, bytes, call);
      },
      get: (key, call) => store.get(key, call),
    };
  }
}
