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
  /**
   * The application's headers and Ackord's own, with their values as they came. Core carries all of them into
   * copies, so the adapter leaves out the broker's bookkeeping, and the headers that it mapped to the fields
   * above or added for its own use.
   */
  readonly headers: Readonly<Record<string, unknown>>;
  /** The broker client's own message object. */
  readonly native: unknown;
}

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
   * Whether having nowhere to go is an `unroutable` failure. It is false only for a publish. With a delay, the
   * adapter checks the destination first, or refuses the message in `check` if it cannot.
   */
  readonly mandatory: boolean;
  /**
   * Set on a retry, parked or replayed copy. The adapter keeps the native properties that the fields above do
   * not cover, except any that would make the broker expire, refuse, reroute or miscount the copy.
   */
  readonly original: RawMessage | undefined;
}
