import type { RawMessage } from "../seam/messages.js";

/** What a responder tells of its error. The stack stays with the responder. */
export interface RemoteError {
  /** The error's `name`. */
  readonly name: string;
  /** The error's `message`, of at most 2,000 characters. */
  readonly message: string;
}

/** Reads the messages of another library or standard. */
export interface Format {
  /** For errors, such as `"CloudEvents"`. */
  readonly name: string;
  /**
   * Gives `undefined` for a message that is not in this format, and throws for one that is malformed, which parks
   * it. It is called on arrival and again for each attempt, so it must be synchronous, give the same result each
   * time, and change nothing.
   */
  read(message: RawMessage, reading: FormatReading): MessageContents | undefined;
  /** Wraps the reply to a request that `read` recognized. It must not throw for an error. By default a reply is bare. */
  writeReply?(
    reply: { readonly body: Buffer } | { readonly error: RemoteError; readonly thrown?: Error },
  ): Omit<WrittenMessage, "headers">;
}

/** What the endpoint offers a format while it reads one message. */
export interface FormatReading {
  /** The body as the `json` codec reads it: inflated, in its charset, and with exact integers. Throws if it is no JSON. */
  json(): unknown;
  /** Whether the endpoint has a handler for the type of this name. */
  handles(type: string | undefined): boolean;
}

/** What a format found in a message. Whatever it leaves out is taken from the message itself. */
export interface MessageContents {
  /** The name of a type from `defineMessage`. Any other makes it a message of an unknown type. */
  readonly type?: string | undefined;
  /** Two messages of one type with one identity count as the same message. */
  readonly identity?: string | undefined;
  /** For `ctx.id`. */
  readonly id?: string | undefined;
  /** For `ctx.correlationId`. */
  readonly correlationId?: string | undefined;
  /** Added to `ctx.headers`. Names that start with `ackord-` are left out. */
  readonly headers?: Readonly<Record<string, unknown>> | undefined;
  /** The payload, as bytes for the type's codec, or as the value that a JSON envelope holds. */
  readonly body?: Uint8Array | { readonly json: unknown } | undefined;
  /** The content type of those bytes. */
  readonly contentType?: string | undefined;
}

/** A format that a type can be sent in, as its `format` option. */
export interface WritableFormat extends Format {
  /** Runs once for each publish or send. If it throws, the message is `not-sent`. */
  write(message: MessageDraft): WrittenMessage;
  /** Unwraps the reply to a request that `write` made. It gives `undefined` for a bare one. */
  readReply?(
    reply: RawMessage,
    reading: FormatReading,
  ): Pick<MessageContents, "body"> | { readonly error: RemoteError } | undefined;
}

/** The parts of a message that a format may change. */
export interface WrittenMessage {
  /** The bytes to send. */
  readonly body: Buffer;
  /** Of the body. */
  readonly contentType: string;
  /** All of them, so keep those of the draft. */
  readonly headers: Readonly<Record<string, string>>;
}

/** A valid message, as it would be sent with no format. */
export interface MessageDraft extends WrittenMessage {
  /** The type's name. */
  readonly type: string;
  /** Unique to this message, and the same on every resend. */
  readonly sendId: string;
  /** As the caller gave it, or from the message being handled. */
  readonly correlationId: string | undefined;
  /** Of a type that has one. */
  readonly key: string | undefined;
  /** Whether the type is from `defineRequest`. */
  readonly isRequest: boolean;
  /** When it was sent. */
  readonly time: Date;
}
