import type { BrokerError } from "../broker-error.js";
import type { Channel } from "./channel.js";
import {
  encode,
  entriesOf,
  errorValue,
  type Fields,
  fieldsOf,
  flagOf,
  numberOf,
  textOf,
  types,
  type Value,
} from "./codec.js";
import { Performative } from "./performative.js";

const TRANSACTION_COORDINATOR = 0x30;

/** Whether the client chose to end a link. */
export type Ending = "closed" | "lost";

type Answer = Partial<Record<"source" | "target" | "maxMessageSize" | "properties", Value>>;

/** What links have in common. Ours takes the handle that the client chose for its own end. */
export abstract class Link {
  readonly name: string;
  readonly source: string;
  readonly target: string;
  readonly transactional: boolean;
  readonly properties: ReadonlyMap<string, Value>;
  /** As the client gave them. */
  protected readonly termini: Pick<Answer, "source" | "target">;
  protected readonly channel: Channel;
  protected readonly handle: number;
  readonly #endListeners: ((ending: Ending) => void)[] = [];
  readonly #attach: Fields;
  #state: "unanswered" | "attached" | "ended" = "unanswered";

  constructor(channel: Channel, handle: number, attach: Fields) {
    const [name, , , , , source, target] = attach;
    // The answer echoes these, perhaps from a timer, where it would be too late to find that they do not encode.
    encode(types.List32((this.#attach = attach.slice(0, 7))));
    this.properties = entriesOf(attach[13]);
    this.termini = { source, target };
    this.channel = channel;
    this.handle = handle;
    this.name = textOf(name) ?? "";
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
    if (this.#state === "ended") return;
    // An answer with neither source nor target tells the client that a detach follows.
    if (this.#state === "unanswered") this.answer({});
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
    if (this.#state === "ended") return;
    this.#state = "ended";
    for (const listener of this.#endListeners) listener(ending);
  }

  /** Writes our `attach`. */
  protected answer({ source, target, maxMessageSize, properties }: Answer): void {
    const [name, , role, sendMode, receiveMode] = this.#attach;
    const ours = [
      name,
      types.wrap_uint(this.handle),
      types.wrap_boolean(!flagOf(role)),
      sendMode,
      receiveMode,
    ];
    const initialDeliveryCount = flagOf(role) ? types.wrap_uint(0) : undefined;
    const rest = [
      undefined,
      undefined,
      initialDeliveryCount,
      maxMessageSize,
      undefined,
      undefined,
      properties,
    ];
    this.channel.write(Performative.attach, [...ours, source, target, ...rest]);
    this.#state = "attached";
  }
}
