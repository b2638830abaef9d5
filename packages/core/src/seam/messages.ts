/** A message as it came from the broker, before any decoding. */
export interface RawMessage {
  /** The exact bytes that were sent. */
  readonly body: Buffer;
  /** The producer's label. Distinct messages may share it. */
  readonly id: string | undefined;
  /** Set only when Ackord sent the message. A foreign producer's id must never be given here. */
  readonly sendId: string | undefined;
  /** The type's name, if the message has one. */
  readonly type: string | undefined;
  /** As the producer set it. */
  readonly contentType: string | undefined;
  /** As the producer set it, such as `"gzip"`. Core decodes by it, so a copy keeps its `original`'s. */
  readonly contentEncoding?: string | undefined;
  /** The key that the producer routed the message by, on brokers that have one. */
  readonly routingKey: string | undefined;
  /** What the broker orders the message by, such as a session id, on brokers that have that. */
  readonly key?: string | undefined;
  /** Where the producer wants a reply. Core only hands it back, as the `destination` of the reply. */
  readonly replyTo?: string | undefined;
  /** The native correlation id, which a reply repeats from its request. */
  readonly requestId?: string | undefined;
  /**
   * The application's headers and Ackord's own, with their values as they came. Core carries all of them into
   * copies, so the adapter leaves out the broker's bookkeeping, and the headers that it mapped to the fields
   * above or added for its own use.
   */
  readonly headers: Readonly<Record<string, unknown>>;
  /** The broker client's own message object. */
  readonly native: unknown;
}

/** Entities on a broker, in its adapter's own terms, such as an exchange and a routing key. */
export type Address = Readonly<Record<string, string>>;

/** A validated, serialized message on its way to the broker. */
export interface OutgoingMessage {
  /**
   * - `"publish"`: to every endpoint that handles the type in `destination`.
   * - `"send"`: to the queue of the endpoint in `destination`, and to no other subscriber.
   * - `"park"`: to the error queue of the endpoint in `destination`.
   */
  readonly route: "publish" | "send" | "park";
  /** A type's name or an endpoint's, by `route`. The adapter maps it to an entity. */
  readonly destination: string;
  /** On a message from an outbox: what its writer's driver mapped `destination` to. The adapter must send it there. */
  readonly address?: Address | undefined;
  /** The caller's label. It equals `sendId` unless the caller chose one. */
  readonly id: string;
  /** The same on every resend. It must come back as {@link RawMessage.sendId}. */
  readonly sendId: string;
  /** Missing only on the copy of a message that had none. */
  readonly type: string | undefined;
  /** Missing only on the copy of a message that had none. */
  readonly contentType: string | undefined;
  /** The bare payload. The adapter must not change it, since a resend uses it again. */
  readonly body: Buffer;
  /** Strings, except that a copy keeps a foreign producer's values. The adapter must not change the object. */
  readonly headers: Readonly<Record<string, unknown>> | undefined;
  /** Whole milliseconds before the message may be delivered, up to a year. It must never arrive earlier. */
  readonly delay: number;
  /**
   * Whether having nowhere to go is an `unroutable` failure. It is true for every send but a reply. With a
   * delay, the adapter checks the destination first, or refuses the message in `check` if it cannot.
   */
  readonly mandatory: boolean;
  /**
   * Set on a retry, parked or replayed copy. The adapter keeps the native properties that the fields above do
   * not cover, except any that would make the broker expire, refuse, reroute or miscount the copy.
   */
  readonly original: RawMessage | undefined;
  /** Only on its way into an outbox. No transport sees it. */
  readonly attachment?: Attachment | undefined;
  /** What an ordered endpoint orders it by: up to 128 characters and 255 bytes. It changes no route. */
  readonly key?: string | undefined;
  /** On a publish whose type shares a topic with others. A key's order holds among the publishes of a topic. */
  readonly topic?: string | undefined;
  /**
   * On a message that a bridge brings from another broker: how often it has crossed one, with this time. It may have
   * been on this broker before, and must not be dropped as a duplicate. Like a copy, it may lack a type and a key.
   */
  readonly crossings?: number | undefined;
  /** On a message that a bridge brings. It must come back as {@link RawMessage.contentEncoding}. */
  readonly contentEncoding?: string | undefined;
  /** On a request: the `address` of this driver's replies. It goes in the native property. */
  readonly replyTo?: string | undefined;
  /** On a request and on its reply. It goes in the native correlation id. */
  readonly requestId?: string | undefined;
  /**
   * A send whose `destination` is a {@link RawMessage.replyTo}, which anyone may have written. It is not mandatory:
   * if the caller has gone, the adapter confirms it, creates nothing, and leaves nothing that stays for long.
   */
  readonly isReply?: boolean | undefined;
  /** On a reply: its caller's deadline, in epoch milliseconds. Core does not send it after that. */
  readonly replyBy?: number | undefined;
}

/** A body that is stored by the same statement as the message that refers to it. */
export interface Attachment {
  readonly key: string;
  readonly bytes: Buffer;
}
