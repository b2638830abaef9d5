import type { BrokerError } from "../broker-error.js";
import type { Channel } from "./channel.js";
import { errorValue, type Fields, fieldsOf, numberOf, textOf, types } from "./codec.js";
import { Performative } from "./performative.js";

const TRANSACTION_COORDINATOR = 0x30;

/** Whether the client chose to end a link. */
export type Ending = "closed" | "lost";

/** What links have in common. Ours takes the handle that the client chose for its own end. */
export abstract class Link {
  readonly source: string;
  readonly target: string;
  readonly transactional: boolean;
  protected readonly channel: Channel;
  protected readonly handle: number;
  readonly #endListeners: ((ending: Ending) => void)[] = [];
  #state: "attached" | "ended" = "attached";

  constructor(channel: Channel, handle: number, [, , , , , source, target]: Fields) {
    this.channel = channel;
    this.handle = handle;
    this.source = textOf(fieldsOf(source)[0]) ?? "";
    this.target = textOf(fieldsOf(target)[0]) ?? "";
    this.transactional = numberOf(target?.descriptor) === TRANSACTION_COORDINATOR;
  }

  get attached(): boolean {
    return this.#state === "attached";
  }

  /** `listener` is called once when the link ends, for whatever reason. */
  onEnd(listener: (ending: Ending) => void): void {
    this.#endListeners.push(listener);
  }

  detach(error?: BrokerError, closed = true): void {
    if (!this.attached) return;
    this.channel.discardBacklog(this.handle);
    this.channel.write(Performative.detach, [
      types.wrap_uint(this.handle),
      types.wrap_boolean(closed),
      error && errorValue(error),
    ]);
    this.release(error ? "lost" : "closed");
  }

  /** Ends the link without a word, because its session or connection has gone. */
  release(ending: Ending): void {
    if (!this.attached) return;
    this.#state = "ended";
    for (const listener of this.#endListeners) listener(ending);
  }
}
