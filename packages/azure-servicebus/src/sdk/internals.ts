/**
 * Everything that Ackord uses of the SDK and of rhea beyond their public API. The public API does not say when
 * a link opens or goes, cannot destroy a socket or cancel a renewal, and has the faults that `ReceiveLink` names.
 */
import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { ServiceBusError } from "@azure/service-bus";
import type {
  RetryOptions,
  ServiceBusClient,
  ServiceBusErrorCode,
  ServiceBusMessageBatch,
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
  ServiceBusSender,
} from "@azure/service-bus";

/** The error in a disposition, a detach or a close. */
export interface AmqpError {
  readonly condition?: string;
  readonly description?: string;
}

/** The methods by which a delivery is settled. Each builds an outcome, and hands it to `this.update`. */
export interface RheaOutcomes {
  accept(this: RheaUpdater): void;
  release(this: RheaUpdater): void;
  modified(this: RheaUpdater, fields: object): void;
  reject(this: RheaUpdater, error: object): void;
}

export interface RheaUpdater {
  update(settled: unknown, outcome: unknown): void;
}

export interface RheaConnection extends EventEmitter {
  readonly error?: AmqpError;
  /** Takes a socket that has begun to connect. */
  init(socket: Socket): unknown;
}

export interface RheaDelivery {
  readonly id: number;
  readonly link: RheaReceiver;
  readonly remote_state?: { readonly error?: AmqpError };
}

export interface RheaSession extends EventEmitter {
  readonly error?: AmqpError;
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

export interface RheaReceiver extends EventEmitter {
  readonly name: string;
  readonly connection: RheaConnection;
  readonly session: RheaSession;
  /** Missing when the broker has refused the link, and is about to say why. */
  readonly source?: object | null;
  readonly error?: AmqpError;
  readonly credit: number;
  add_credit(credit: number): void;
  drain_credit(): void;
}

export interface RequestOptions {
  readonly abortSignal: AbortSignal;
  readonly associatedLinkName: string | undefined;
  readonly deadLetterReason?: string | undefined;
  readonly deadLetterDescription?: string | undefined;
}

export interface ManagementClient {
  renewLock(lockToken: string, options: RequestOptions): Promise<Date>;
  updateDispositionStatus(
    lockToken: string,
    kind: "complete" | "abandon" | "deadletter",
    options: RequestOptions,
  ): Promise<void>;
}

interface ConnectionContext {
  readonly connection: { readonly _connection: RheaConnection };
  refreshConnection(): void;
  getManagementClient(entityPath: string): ManagementClient;
}

interface StreamingReceiver {
  readonly link?: { readonly _link: RheaReceiver; addCredit(credit: number): void };
  /** Authenticates and attaches. */
  _init(...args: unknown[]): Promise<void>;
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

interface SenderInternals {
  readonly link?: { readonly target?: object | null; readonly maxMessageSize?: number };
  _onAmqpClose: CloseHandler;
  _onSessionClose: CloseHandler;
}

/** What must be there before a link is given credit. */
const LINK_METHODS = [
  "addCredit",
  "_link.add_credit",
  "_link.drain_credit",
  "_link.session.incoming.update",
  "_link.session.incoming.process",
  "_link.session.incoming.deliveries.available",
  "_link.session.incoming.deliveries.by_id",
  "_link.session.incoming.deliveries.pop_if",
];

/** Carrying on without one of these would leave the SDK taking messages that nobody handles. */
function requireMethods(root: unknown, paths: readonly string[]): void {
  for (const path of paths) {
    const found = path.split(".").reduce((part, name) => Object(part)[name], root);
    if (typeof found === "function") continue;
    throw new TransportError(
      `Ackord needs private parts of @azure/service-bus 7.10 and rhea 3.0, and ${path} is missing. ` +
        "Either a wrapper hides the SDK's own object, or the installed version is built another way",
      { permanent: true },
    );
  }
}

export function receiverInternals(receiver: ServiceBusReceiver): ReceiverInternals {
  requireMethods(receiver, ["_context.getManagementClient"]);
  return receiver as unknown as ReceiverInternals;
}

/**
 * Hands over the link that `subscribe` attaches, on which the SDK then grants no credit. Call it straight after
 * `subscribe`. It is no handler of that call, because a wrapper may pass on only the documented ones.
 */
export function onAttach(receiver: ReceiverInternals, listener: (link: RheaReceiver) => void): void {
  requireMethods(receiver, ["_streamingReceiver._init"]);
  const streaming = receiver._streamingReceiver as StreamingReceiver;
  const init = streaming._init.bind(streaming);
  streaming._init = async (...args) => {
    await init(...args);
    requireMethods(streaming.link, LINK_METHODS);
    const wrapper = streaming.link as NonNullable<StreamingReceiver["link"]>;
    wrapper.addCredit = () => {};
    listener(wrapper._link);
  };
}

/** The client's present connection. The SDK makes another object after each loss. */
export function connectionOf(client: ServiceBusClient): RheaConnection {
  return contextOf(client).connection._connection;
}

/** Reports every socket that the client opens from now on, before it has connected. */
export function onSocket(client: ServiceBusClient, listener: (socket: Socket) => void): void {
  requireMethods(client, [
    "_connectionContext.refreshConnection",
    "_connectionContext.connection._connection.init",
  ]);
  const watch = (): void => {
    const connection = connectionOf(client);
    const init = connection.init.bind(connection);
    connection.init = (socket) => {
      listener(socket);
      return init(socket);
    };
  };
  const context = contextOf(client);
  const refresh = context.refreshConnection.bind(context);
  context.refreshConnection = () => {
    refresh();
    watch();
  };
  watch();
}

function contextOf(client: ServiceBusClient): ConnectionContext {
  return (client as unknown as { _connectionContext: ConnectionContext })._connectionContext;
}

/** The number by which the link knows this delivery. */
export function deliveryIdOf(message: ServiceBusReceivedMessage): number {
  return (message as unknown as { delivery: RheaDelivery }).delivery.id;
}

/**
 * The messages of a batch, to which more may be added. The batch does not count those in its size, and takes
 * its envelope from the first that it is given through `tryAddMessage`.
 */
export function encodedMessagesOf(batch: ServiceBusMessageBatch): Buffer[] {
  return (batch as unknown as { _encodedMessages: Buffer[] })._encodedMessages;
}

/** The sender's link, or `undefined` if the broker has not accepted one. */
export function linkOf(sender: ServiceBusSender): SenderInternals["link"] {
  const { link } = (sender as unknown as { _sender: SenderInternals })._sender;
  return link?.target ? link : undefined;
}

/** Reports the end of a sender's link, on which the SDK would let sends time out. Call it before any use. */
export function onDetach(sender: ServiceBusSender, listener: (error: Error) => void): void {
  requireMethods(sender, ["_sender._onAmqpClose", "_sender._onSessionClose"]);
  const internals = (sender as unknown as { _sender: SenderInternals })._sender;
  for (const name of ["_onAmqpClose", "_onSessionClose"] as const) {
    const original = internals[name];
    internals[name] = (context) => {
      listener(fromAmqp(context.sender?.error ?? context.session?.error, "the broker closed the link"));
      return original(context);
    };
  }
}

/** Reports the end of a connection, until the returned function is called. */
export function onDisconnect(connection: RheaConnection, listener: (error: Error) => void): () => void {
  const report = ({ error }: { readonly error?: Error }): void =>
    listener(error ?? fromAmqp(connection.error, "the connection was closed"));
  connection.on("disconnected", report).on("connection_close", report);
  return () => void connection.off("disconnected", report).off("connection_close", report);
}

const CODES: Readonly<Record<string, ServiceBusErrorCode>> = {
  "amqp:not-found": "MessagingEntityNotFound",
  "amqp:unauthorized-access": "UnauthorizedAccess",
  "amqp:resource-limit-exceeded": "QuotaExceeded",
  "amqp:link:message-size-exceeded": "MessageSizeExceeded",
  "com.microsoft:entity-disabled": "MessagingEntityDisabled",
  "com.microsoft:message-lock-lost": "MessageLockLost",
  "com.microsoft:server-busy": "ServiceBusy",
};

/** Gives an error read from rhea the form that the SDK would have given it. */
export function fromAmqp(error: AmqpError | undefined, otherwise: string): ServiceBusError {
  const prefix = error?.condition === "amqp:not-allowed" ? "InvalidOperationError: " : "";
  const text = error?.description ?? error?.condition ?? otherwise;
  return new ServiceBusError(prefix + text, CODES[error?.condition ?? ""] ?? "GeneralError");
}
