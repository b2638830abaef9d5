/** The shapes of the private parts that `internals.ts` reaches and checks. */
import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import type { RetryOptions, ServiceBusMessage } from "@azure/service-bus";

/** The error in a disposition, a detach or a close. */
export interface AmqpError {
  readonly condition?: string;
  readonly description?: string;
}

/** The methods by which a delivery is settled. Each builds an outcome, and hands it to `this.update`. */
export type RheaOutcomes = Record<
  "accept" | "release" | "modified" | "reject",
  (this: { update(settled: unknown, outcome: unknown): void }, fields?: object) => void
>;

/** Settles the deliveries of one link. */
export interface DispositionWriter {
  queue(delivery: RheaDelivery, outcome: keyof RheaOutcomes, fields?: object): void;
  /** Writes what is queued now, and not at the end of the tick. */
  flush(): void;
}

export interface RheaConnection extends EventEmitter {
  readonly error?: AmqpError;
  create_session(): RheaSession;
}

export interface ConnectionInternals extends RheaConnection {
  socket_ready: boolean;
  readonly socket?: Partial<Socket>;
  /** Of a frame that has partly arrived. */
  frame_size: number | undefined;
  previous_input: Buffer | undefined;
  /** Takes a socket that has begun to connect. */
  init(socket: Socket): unknown;
  each_receiver?(action: (link: { readonly remote?: { attach?: object } }) => void): void;
}

export interface RheaDelivery {
  readonly id: number;
  readonly link: RheaReceiver;
  readonly remote_state?: { readonly error?: AmqpError };
}

/** A link, or the AMQP session that it is in. */
interface RheaEndpoint extends EventEmitter {
  readonly error?: AmqpError;
  /** rhea calls this itself when the broker's first answer comes, even after `close`. */
  open(): void;
  close(): void;
}

export interface RheaSession extends RheaEndpoint {
  attach_receiver(options: object): RheaReceiver;
}

export interface SessionInternals {
  /** Defaults for its links. */
  options: object;
  readonly incoming: {
    deliveries: {
      available(): number;
      push(delivery: RheaOutcomes): void;
      pop_if(): void;
      by_id(id: number): RheaDelivery | undefined;
    };
    /** Queues a disposition. */
    update(delivery: RheaDelivery, settled: boolean, state: unknown): void;
    /** Writes the queued dispositions. */
    process(session: RheaSession): void;
  };
}

export interface RheaReceiver extends RheaEndpoint {
  readonly name: string;
  readonly connection: RheaConnection;
  readonly session: RheaSession;
  /** Missing when the broker has refused the link, and is about to say why. */
  readonly source?: { readonly filter?: Readonly<Record<string, unknown>> } | null;
  readonly properties?: Readonly<Record<string, unknown>>;
  readonly credit: number;
  add_credit(credit: number): void;
  drain_credit(): void;
}

export interface RequestOptions {
  readonly abortSignal: AbortSignal;
  readonly associatedLinkName: string | undefined;
  readonly sessionId?: string;
  readonly deadLetterReason?: string | undefined;
  readonly deadLetterDescription?: string | undefined;
}

export interface ManagementClient {
  renewLock(lockToken: string, options: RequestOptions): Promise<Date>;
  renewSessionLock(sessionId: string, options: RequestOptions): Promise<Date>;
  getSessionState(sessionId: string, options: RequestOptions): Promise<unknown>;
  setSessionState(sessionId: string, state: unknown, options: RequestOptions): Promise<void>;
  updateDispositionStatus(
    lockToken: string,
    kind: "complete" | "abandon" | "deadletter",
    options: RequestOptions,
  ): Promise<void>;
}

export interface ConnectionContext {
  readonly connection: { readonly _connection: ConnectionInternals };
  refreshConnection(): void;
  getManagementClient(entityPath: string): ManagementClient;
}

/** What the SDK would attach a receiver with. */
export interface LinkOptions {
  readonly name: string;
  readonly source: object;
  readonly properties: object;
  /** Decodes rhea's message, and hands it to the subscriber. */
  readonly onMessage: (context: unknown) => unknown;
}

export interface StreamingReceiver {
  readonly link?: { readonly _link: RheaReceiver; addCredit(credit: number): void };
  /** Authenticates and attaches. */
  _init(...args: unknown[]): Promise<void>;
  createRheaLink(options: LinkOptions): Promise<object>;
  close(): Promise<void>;
}

export interface ReceiverInternals {
  readonly _context: ConnectionContext;
  _retryOptions: RetryOptions;
  readonly _streamingReceiver?: StreamingReceiver;
}

type CloseHandler = (context: {
  readonly sender?: { readonly error?: AmqpError };
  readonly session?: { readonly error?: AmqpError };
}) => unknown;

export interface SenderInternals {
  readonly link?: { readonly target?: object | null; readonly maxMessageSize?: number };
  _negotiateClaim(options: { abortSignal: AbortSignal; timeoutInMs: number }): Promise<void>;
  send?: (message: ServiceBusMessage, options: unknown) => Promise<void>;
  _trySend?: (encoded: Buffer, isBatch: boolean, options: unknown) => Promise<void>;
  _onAmqpClose: CloseHandler;
  _onSessionClose: CloseHandler;
}
