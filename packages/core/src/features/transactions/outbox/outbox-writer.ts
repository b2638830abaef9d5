import { StoreError } from "../../../base/errors.js";
import { WatchedCall } from "../../../base/watched-call.js";
import { type SendRequest, toPublishError } from "../../../send/composer.js";
import type { Publisher } from "../../../send/publisher.js";
import type { StoreDriver } from "../../../seam/store.js";
import type { StoreLink } from "../store-link.js";
import { timerName, transactionalSendOptions, type TransactionalSendSettings } from "../timer-options.js";
import type { Outbox, OutboxResult } from "./outbox.js";
import type { Relay } from "./relay.js";

/** The ways into one transaction. */
interface Joins {
  rows(): ReturnType<StoreDriver["join"]>;
  timers(): ReturnType<StoreDriver["timers"]["join"]>;
}

export interface OutboxWriterParts {
  readonly link: StoreLink;
  readonly relay: Relay;
  readonly publisher: Publisher;
}

/** `bus.transaction` and `bus.outbox`. Each message is written at once, so that a savepoint can take it back. */
export class OutboxWriter {
  readonly #parts: OutboxWriterParts;
  /** The latest write to each transaction, while it is unfinished and has had to wait. The next waits for it, so that calls keep their order. */
  readonly #latest = new WeakMap<object, Promise<unknown>>();

  constructor(parts: OutboxWriterParts) {
    this.#parts = parts;
  }

  outbox(tx: unknown): Outbox {
    const { link, relay } = this.#parts;
    const joins: Joins = { rows: () => link.driver.join(tx), timers: () => link.driver.timers.join(tx) };
    return this.#toOutbox(tx, joins, (call) => call.finally(() => relay.expect()));
  }

  async transaction<Result>(
    work: (tx: unknown, outbox: Outbox) => Result | Promise<Result>,
  ): Promise<Result> {
    const { link, relay } = this.#parts;
    const calls: WatchedCall<unknown>[] = [];
    let result: Result | undefined;
    try {
      await link.transaction([], async ({ tx }) => {
        let rows: ReturnType<Joins["rows"]> | undefined;
        let timers: ReturnType<Joins["timers"]> | undefined;
        const joins: Joins = {
          rows: () => (rows ??= link.driver.join(tx)),
          timers: () => (timers ??= link.driver.timers.join(tx)),
        };
        const outbox = this.#toOutbox(tx, joins, (writing) => {
          const call = new WatchedCall(writing);
          calls.push(call);
          return call;
        });
        result = await work(tx, outbox);
        // A call that was not awaited still belongs to the transaction, and so does its failure.
        for (const call of calls) if (!call.wasSeen) await call.work;
        return [];
      });
    } finally {
      if (calls.length > 0) relay.wake();
    }
    return result as Result;
  }

  #toOutbox(tx: unknown, joins: Joins, follow: <Value>(call: Promise<Value>) => Promise<Value>): Outbox {
    return {
      publish: (type, payload, options) =>
        follow(this.#write({ route: "publish", endpoint: undefined, type, payload, options }, tx, joins)),
      send: (endpoint, type, payload, options) =>
        follow(this.#write({ route: "send", endpoint, type, payload, options }, tx, joins)),
      cancel: (name) => follow(this.#cancel(name, tx, joins)),
    };
  }

  async #write(request: SendRequest, tx: unknown, joins: Joins): Promise<OutboxResult> {
    const { link, publisher, relay } = this.#parts;
    const composition = publisher.composer.compose(request, transactionalSendOptions, undefined, link.store);
    const { id, sendId } = composition.message;
    const { timer }: TransactionalSendSettings = composition.settings;
    const refusal = (reason: string, cause?: unknown): Error =>
      toPublishError({ outcome: "not-sent", reason, retry: "never", cause }, { sendId, context: undefined });
    if (link.closed.aborted) throw refusal("the bus is closed");
    if (Object(tx) !== tx) throw refusal("the outbox needs a transaction");

    try {
      // With no wait, even a call that is not awaited keeps its place among the application's statements.
      if (!timer && !composition.ready && !this.#latest.has(tx as object)) {
        await link.driver.add(tx, [relay.broker.rowOf(composition.message)]);
        return { id, sendId };
      }
      const row = publisher
        .awaitReady(composition, link.closed)
        .then(() => relay.broker.rowOf(composition.message));
      if (!timer) {
        await this.#inTurn(
          tx,
          joins.rows(),
          row.then((message) => [message]),
        );
        return { id, sendId };
      }
      const change = row.then((message) => ({ name: timer.name, timer: { message, due: timer.due } }));
      return { id, sendId, replaced: await this.#inTurn(tx, joins.timers(), change) };
    } catch (error) {
      throw error instanceof StoreError ? refusal(error.message, error) : error;
    }
  }

  async #cancel(given: string, tx: unknown, joins: Joins): Promise<boolean> {
    const name = timerName(given);
    this.#parts.link.closed.throwIfAborted();
    if (Object(tx) !== tx) throw new StoreError("broken", "The outbox needs a transaction");
    return await this.#inTurn(tx, joins.timers(), Promise.resolve({ name, timer: undefined }));
  }

  /** Joining comes before any wait, so that the write cannot land in a later transaction on this connection. */
  #inTurn<Content, Answer>(
    tx: unknown,
    joined: Promise<(content: Content) => Promise<Answer>>,
    content: Promise<Content>,
  ): Promise<Answer> {
    const before = this.#latest.get(tx as object);
    const written = Promise.all([joined, content, before]).then(([write, ready]) => write(ready));
    const latest: Promise<unknown> = Promise.allSettled([before, written]).then(
      () => this.#latest.get(tx as object) === latest && this.#latest.delete(tx as object),
    );
    this.#latest.set(tx as object, latest);
    // A caller that has awaited this finds no write before its next.
    return written.finally(() => latest);
  }
}
