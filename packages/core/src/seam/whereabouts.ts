import type { Address, OutgoingMessage } from "./messages.js";

/** Lets an outbox row record where it goes, so that any process can relay it there and nowhere else. */
export interface Whereabouts {
  /** Whether the broker ends with its process. */
  readonly transient?: boolean;

  /**
   * Names the broker by what it is, and not by the URL that reached it. It gives the first of `known` that is this
   * broker, or else a new name, which it must recognise from then on, in any process. When in doubt it gives a new
   * one: rows then wait, where a wrong match would lose them.
   *
   * A name is printable ASCII that an operator can read, and holds no secret. `known` has other adapters' names too.
   */
  identify(known: readonly string[], signal: AbortSignal): Promise<string>;

  /** Where this driver's settings send a publish or a send. Rows keep it, so its form must not change. It does no I/O. */
  addressOf?(message: OutgoingMessage): Address;
}
