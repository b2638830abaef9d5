import { once } from "node:events";
import { TransportError } from "@ackord/core";
import { answerWithin, toError } from "@ackord/core/internal";
import type { Settlement } from "@ackord/core/adapter";
import type { TimeLimit } from "@ackord/core/internal";
import type { MessageHandlers, ServiceBusReceivedMessage, ServiceBusReceiver } from "@azure/service-bus";
import { fromAmqp } from "./amqp-error.js";
import { Dispositions } from "./dispositions.js";
import type { Disposition } from "./dispositions.js";
import {
  closeReceiver,
  deliveryIdOf,
  managementOf,
  onAttach,
  onDisconnect,
  requireDelivery,
  subscribeTo,
  takeOverReceiver,
} from "./internals.js";
import { Management, mayPassByToken } from "./management.js";
import type { Requester } from "./management.js";
import type { ReceiverInternals, RheaReceiver } from "./private-types.js";

/** How a link reports, once it is open. `lost` may come more than once. */
export interface LinkListener {
  message(message: ServiceBusReceivedMessage): void;
  lost(error: Error): void;
}

/** All that it takes to settle a delivery, so that its message can be freed. */
export interface DeliveryHandle {
  readonly id: number;
  readonly token: string;
}

export function handleOf(message: ServiceBusReceivedMessage): DeliveryHandle {
  return { id: deliveryIdOf(message), token: String(message.lockToken) };
}

type State =
  | { readonly name: "opening"; readonly resolve: () => void; readonly reject: (error: Error) => void }
  | { readonly name: "open"; readonly dispositions: Dispositions; readonly link: RheaReceiver }
  | { readonly name: "ended" };

/**
 * One AMQP link, which is never attached again once it has ended. The SDK authenticates, attaches and decodes. Credit and settlement are done
 * here, because the SDK reconnects without a word, closes a link whose drain takes 200 ms, waits a minute for
 * a settlement on a dead connection, and settles through the parts of rhea that `Dispositions` works around.
 */
export class ReceiveLink {
  readonly #receiver: ServiceBusReceiver;
  readonly #internals: ReceiverInternals;
  readonly #limit: TimeLimit;
  readonly #listener: LinkListener;
  /** Aborts when the link ends. */
  readonly #attached = new AbortController();
  /** Aborts on `close`. Until then, locks that outlive the link can be renewed and settled by their tokens. */
  readonly #inUse = new AbortController();
  readonly #management: Management;
  #state: State = { name: "ended" };
  #requester: Requester = { associatedLinkName: undefined };
  #draining = false;
  #hasCheckedDelivery: boolean;
  /** While settlements are being repeated, new credit waits, or receives would use up the namespace's allowance. */
  #repeating = 0;
  #withheld = 0;

  /** Takes over `receiver`, which must be new, with automatic lock renewal off. */
  constructor(receiver: ServiceBusReceiver, limit: TimeLimit, listener: LinkListener) {
    this.#receiver = receiver;
    this.#internals = takeOverReceiver(receiver);
    this.#limit = limit;
    this.#listener = listener;
    this.#hasCheckedDelivery = receiver.receiveMode !== "peekLock";
    this.#management = new Management(managementOf(receiver), limit, this.#inUse.signal);
  }

  /** Attaches, with no credit. Call `close` even if this fails. */
  async open(signal: AbortSignal): Promise<void> {
    this.#inUse.signal.throwIfAborted();
    await answerWithin(
      this.#limit,
      () =>
        new Promise<void>((resolve, reject) => {
          this.#state = { name: "opening", resolve, reject };
          const handlers: MessageHandlers = {
            processMessage: async (message) => this.#arrive(message),
            processError: async ({ error }) => this.#end(error),
          };
          const subscription = subscribeTo(this.#receiver, handlers, this.#attached.signal);
          // This is what keeps the SDK from attaching again.
          this.#attached.signal.addEventListener("abort", () => void subscription.close().catch(() => {}));
          onAttach(this.#internals, (link) => this.#takeOver(link));
        }),
      { signal },
    );
  }

  /** Lets the broker send `count` more messages. */
  grant(count: number): void {
    if (this.#repeating > 0) this.#withheld += count;
    else if (this.#state.name === "open" && !this.#draining) this.#state.link.add_credit(count);
  }

  /** Takes back the credit. Every message that was on its way has been reported when this resolves. */
  async drain(): Promise<void> {
    this.#draining = true;
    if (this.#state.name !== "open" || this.#state.link.credit === 0) return;
    const { link } = this.#state;
    link.drain_credit();
    await answerWithin(this.#limit, (signal) => once(link, "receiver_drained", { signal }), {
      signal: this.#attached.signal,
    }).catch((error: Error) => this.#end(error));
  }

  /** Resolves when the broker has agreed. Throttling is waited out up to `until`, on the monotonic clock. */
  settle(message: ServiceBusReceivedMessage, settlement: Settlement, until: number): Promise<void> {
    if (settlement.kind === "release" && settlement.unstarted) return this.unlock(handleOf(message), until);
    return this.#settle(handleOf(message), settlement, until);
  }

  /** Gives a message back, if possible without raising its delivery count. */
  unlock(handle: DeliveryHandle, until: number): Promise<void> {
    return this.#settle(handle, { kind: "unlock" }, until);
  }

  /** Renews one delivery's lock, and updates `lockedUntilUtc`. */
  async renew(message: ServiceBusReceivedMessage): Promise<void> {
    message.lockedUntilUtc = await this.#management.request(this.#requester, (client, options) =>
      client.renewLock(String(message.lockToken), options),
    );
  }

  /** Detaches, and never fails. When `force` aborts it stops waiting for the broker. */
  async close(force?: AbortSignal): Promise<void> {
    const closed = new TransportError("the receiver was closed");
    this.#inUse.abort(closed);
    this.#end(closed);
    const closing = closeReceiver(this.#receiver, this.#internals);
    await answerWithin(this.#limit, () => closing, { signal: force }).catch(() => {});
  }

  #arrive(message: ServiceBusReceivedMessage): void {
    if (this.#inUse.signal.aborted) return;
    try {
      if (!this.#hasCheckedDelivery) requireDelivery(message);
      this.#hasCheckedDelivery = true;
    } catch (error) {
      return this.#end(toError(error));
    }
    this.#listener.message(message);
  }

  #settle({ id, token }: DeliveryHandle, disposition: Disposition, until: number): Promise<void> {
    if (this.#state.name !== "open") return this.#settleByToken(token, disposition, until);
    return this.#state.dispositions.settle(id, disposition).catch((error: unknown) => {
      if (this.#state.name === "open" && !mayPassByToken(error)) throw error;
      return this.#settleByToken(token, disposition, until);
    });
  }

  /** A lock may outlive its link. */
  async #settleByToken(token: string, disposition: Disposition, until: number): Promise<void> {
    this.#repeating++;
    try {
      await this.#management.settle(this.#requester, token, disposition, until);
    } finally {
      if (--this.#repeating === 0 && this.#withheld > 0) {
        this.grant(this.#withheld);
        this.#withheld = 0;
      }
    }
  }

  #takeOver(link: RheaReceiver): void {
    if (this.#state.name !== "opening") return;
    const end = (error: Error): void => this.#end(error);
    const detached = (): void =>
      end(fromAmqp(link.error ?? link.session.error, "the broker closed the link"));
    link.prependListener("receiver_close", detached);
    link.session.prependListener("session_close", detached);
    this.#attached.signal.addEventListener("abort", onDisconnect(link.connection, end));
    if (!link.source) return;
    const { resolve } = this.#state;
    this.#requester = { associatedLinkName: link.name };
    // A silent link may only be slow. It stays in use until it is closed, so that nothing on its way is stranded.
    const dispositions = new Dispositions(link, this.#limit, (error) => this.#listener.lost(error));
    this.#state = { name: "open", link, dispositions };
    resolve();
  }

  #end(error: Error): void {
    const state = this.#state;
    if (state.name === "ended") return;
    this.#state = { name: "ended" };
    this.#attached.abort(error);
    if (state.name === "opening") return state.reject(error);
    state.dispositions.end(error);
    if (!this.#inUse.signal.aborted) this.#listener.lost(error);
  }
}
