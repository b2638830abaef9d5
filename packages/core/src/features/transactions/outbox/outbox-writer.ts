import { StoreError } from "../../../base/errors.js";
import { WatchedCall } from "../../../base/watched-call.js";
import { type SendRequest, toPublishError } from "../../../send/composer.js";
import type { Publisher } from "../../../send/publisher.js";
import { sendOptions } from "../../../send/send-options.js";
import type { StoreDriver } from "../../../seam/store.js";
import type { StoreLink } from "../store-link.js";
import type { Outbox, OutboxResult } from "./outbox.js";
import type { Relay } from "./relay.js";

type Joined = ReturnType<StoreDriver["join"]>;

export interface OutboxWriterParts {
  readonly link: StoreLink;
  readonly relay: Relay;
  readonly publisher: Publisher;
}

/** `bus.transaction` and `bus.outbox`. Each message is written at once, so that a savepoint can take it back. */
export class OutboxWriter {
  readonly #parts: OutboxWriterParts;
  /** The latest write to each transaction. The next waits for it, so that calls keep their order. */
  readonly #latest = new WeakMap<object, Promise<unknown>>();

  constructor(parts: OutboxWriterParts) {
    this.#parts = parts;
  }

  outbox(tx: unknown): Outbox {
    const { link, relay } = this.#parts;
    return toOutbox((request) =>
      this.#write(request, tx, () => link.driver.join(tx)).finally(() => relay.expect()),
    );
  }

  async transaction<Result>(
    work: (tx: unknown, outbox: Outbox) => Result | Promise<Result>,
  ): Promise<Result> {
    const { link, relay } = this.#parts;
    const calls: WatchedCall<OutboxResult>[] = [];
    let joined: Joined | undefined;
    let result: Result | undefined;
    try {
      await link.transaction([], async ({ tx }) => {
        const outbox = toOutbox((request) => {
          const call = new WatchedCall(this.#write(request, tx, () => (joined ??= link.driver.join(tx))));
          calls.push(call);
          return call;
        });
        result = await work(tx, outbox);
        // A call that was not awaited still belongs to the transaction, and so does its failure.
        for (const call of calls) if (!call.wasSeen) await call.work;
        return [];
      });
    } finally {
      if (joined) relay.wake();
    }
    return result as Result;
  }

  async #write(request: SendRequest, tx: unknown, join: () => Joined): Promise<OutboxResult> {
    const { link, publisher, relay } = this.#parts;
    const composition = publisher.composer.compose(request, sendOptions);
    const { id, sendId } = composition.message;
    const refusal = (reason: string, cause?: unknown): Error =>
      toPublishError({ outcome: "not-sent", reason, retry: "never", cause }, { sendId, context: undefined });
    if (link.closed.aborted) throw refusal("the bus is closed");
    if (Object(tx) !== tx) throw refusal("the outbox needs a transaction");

    // Joining comes before any wait, so that the message cannot land in a later transaction on this connection.
    const before = this.#latest.get(tx as object);
    const written = Promise.all([join(), publisher.awaitReady(composition, link.closed), before]).then(
      ([write]) => write([relay.broker.rowOf(composition.message)]),
    );
    this.#latest.set(
      tx as object,
      Promise.allSettled([before, written]).then(() => {}),
    );
    await written.catch((error: unknown) => {
      throw error instanceof StoreError ? refusal(error.message, error) : error;
    });
    return { id, sendId };
  }
}

function toOutbox(write: (request: SendRequest) => Promise<OutboxResult>): Outbox {
  return {
    publish: (type, payload, options) =>
      write({ route: "publish", endpoint: undefined, type, payload, options }),
    send: (endpoint, type, payload, options) => write({ route: "send", endpoint, type, payload, options }),
  };
}
