/**
 * Every use of the SDK and of rhea beyond their public API. That API does not say when a link opens or goes, cannot
 * destroy a socket or cancel a renewal, and has the faults that `ReceiveLink` and `Dispositions` name.
 *
 * Other files get rhea's links and the SDK's management client from here, typed without their private members.
 */
import { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/internal";
import { ServiceBusError } from "@azure/service-bus";
import type {
  MessageHandlers,
  MessagingError,
  ServiceBusClient,
  ServiceBusMessage,
  ServiceBusMessageBatch,
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
  ServiceBusSender,
} from "@azure/service-bus";
import { fromAmqp } from "./amqp-error.js";
import type {
  ConnectionContext,
  ConnectionInternals,
  DispositionWriter,
  LinkOptions,
  ManagementClient,
  ReceiverInternals,
  RheaConnection,
  RheaDelivery,
  RheaOutcomes,
  RheaReceiver,
  RheaSession,
  SenderInternals,
  SessionInternals,
  StreamingReceiver,
} from "./private-types.js";

/** A private part is not as Ackord knows it. */
export class IncompatibleSdkError extends TransportError {
  constructor(path: string) {
    super(
      `Ackord needs private parts of @azure/service-bus 7.10 and rhea 3.0, and ${path} is missing. ` +
        "Either a wrapper hides the SDK's own object, or the installed version is built another way",
      { permanent: true },
    );
  }
}

/** What rhea's link must have before it is given credit. */
const LINK_METHODS = [
  "add_credit",
  "drain_credit",
  "connection.on",
  "session.prependListener",
  "session.incoming.update",
  "session.incoming.process",
  "session.incoming.deliveries.available",
  "session.incoming.deliveries.push",
  "session.incoming.deliveries.by_id",
  "session.incoming.deliveries.pop_if",
];

/** Carrying on without one of these would leave the SDK taking messages that nobody handles. */
function requireParts(root: unknown, paths: readonly string[], type = "function"): void {
  for (const path of paths) {
    const found = path.split(".").reduce((part, name) => Object(part)[name], root);
    if (typeof found !== type) throw new IncompatibleSdkError(path);
  }
}

function receiverInternals(receiver: ServiceBusReceiver): ReceiverInternals {
  requireParts(receiver, ["_context.getManagementClient"]);
  requireParts(receiver, ["_retryOptions"], "object");
  return receiver as unknown as ReceiverInternals;
}

/** Makes a new receiver try everything once, whatever the retry options of its client. */
export function takeOverReceiver(receiver: ServiceBusReceiver): ReceiverInternals {
  const internals = receiverInternals(receiver);
  internals._retryOptions = { maxRetries: 0 };
  dropAbandonedSockets(internals);
  return internals;
}

/** Never rejects. The public `close` does nothing while the connection is down, which leaves the link registered. */
export function closeReceiver(receiver: ServiceBusReceiver, internals: ReceiverInternals): Promise<unknown> {
  return Promise.allSettled([internals._streamingReceiver?.close(), receiver.close()]);
}

const guarded = new WeakSet<RheaConnection>();

/**
 * When an attempt to connect is given up, its socket stays open. If the next attempt follows closely, rhea reads
 * both sockets as one stream, and that client never connects again. So each new socket ends the one before.
 */
function dropAbandonedSockets(receiver: ReceiverInternals): void {
  requireParts(receiver, ["_context.connection._connection.init"]);
  const connection = receiver._context.connection._connection;
  if (guarded.has(connection)) return;
  guarded.add(connection);
  beforeSocket(connection, () => {
    connection.socket?.destroy?.();
    connection.frame_size = connection.previous_input = undefined;
  });
}

/**
 * Calls `hook` before the connection takes each new socket, and has its links keep a source from then on. rhea drops
 * those when it connects again, and the SDK reads one when it gives up a request, in a timer or an abort listener,
 * where the error would end the process.
 */
function beforeSocket(connection: ConnectionInternals, hook: (socket: Socket) => void): void {
  const init = connection.init.bind(connection);
  connection.init = (socket) => {
    hook(socket);
    connection.each_receiver?.(({ remote }) => {
      if (remote) remote.attach ??= { source: {} };
    });
    return init(socket);
  };
}

/** Gives the entity's present management client. The SDK makes another after each loss. */
export function managementOf(receiver: ServiceBusReceiver): () => ManagementClient {
  const { _context } = receiverInternals(receiver);
  const client = (): ManagementClient => _context.getManagementClient(receiver.entityPath);
  requireParts(client(), [
    "renewLock",
    "updateDispositionStatus",
    "renewSessionLock",
    "getSessionState",
    "setSessionState",
  ]);
  return client;
}

function requireLink(link: unknown): void {
  requireParts(link, LINK_METHODS);
  requireParts(link, ["credit"], "number");
}

/**
 * Hands over the link that `subscribe` attaches, on which the SDK then grants no credit. Call it straight after
 * `subscribe`. It is not passed among that call's handlers, because a wrapper may pass on only the documented ones.
 */
export function onAttach(receiver: ReceiverInternals, listener: (link: RheaReceiver) => void): void {
  requireParts(receiver, ["_streamingReceiver._init"]);
  const streaming = receiver._streamingReceiver as StreamingReceiver;
  const init = streaming._init.bind(streaming);
  streaming._init = async (...args) => {
    await init(...args);
    requireParts(streaming.link, ["addCredit"]);
    const wrapper = streaming.link as NonNullable<StreamingReceiver["link"]>;
    requireLink(wrapper._link);
    wrapper.addCredit = () => {};
    listener(wrapper._link);
  };
}

/**
 * Like {@link onAttach}, but `subscribe` attaches nothing, and hands over the means to. Until `ended`, the SDK keeps
 * the entity's token fresh and decodes messages. Its own way to a session sends a token each time, one session
 * after another, and cannot call off a wait for the next one.
 */
export function insteadOfAttach(
  receiver: ReceiverInternals,
  ended: AbortSignal,
  listener: (connection: RheaConnection, options: LinkOptions) => void,
): void {
  requireParts(receiver, ["_streamingReceiver.createRheaLink"]);
  (receiver._streamingReceiver as StreamingReceiver).createRheaLink = async (options) => {
    requireParts(options, ["onMessage"]);
    requireParts(receiver, ["_context.connection._connection.create_session"]);
    listener(receiver._context.connection._connection, options);
    return { isOpen: () => !ended.aborted, addCredit: () => {}, close: async () => {} };
  };
}

/** The client's present connection. The SDK makes another object after each loss. */
export function connectionOf(client: ServiceBusClient): RheaConnection {
  return connectionInternals(client);
}

function connectionInternals(client: ServiceBusClient): ConnectionInternals {
  requireParts(client, ["_connectionContext.connection._connection.on"]);
  return contextOf(client).connection._connection;
}

/**
 * Reports every TCP socket that the client opens from now on, before it has connected.
 *
 * After a loss the SDK makes another connection object, while a call under way may connect the old one again. The
 * earlier of their sockets ends with an error, since only then does rhea tell its links and stop its idle timer.
 */
export function onSocket(client: ServiceBusClient, listener: (socket: Socket) => void): void {
  requireParts(client, [
    "_connectionContext.refreshConnection",
    "_connectionContext.connection._connection.init",
  ]);
  requireParts(connectionOf(client), ["socket_ready"], "boolean");
  let latest: ConnectionInternals | undefined;
  const watch = (): void => {
    const connection = connectionInternals(client);
    beforeSocket(connection, (socket) => {
      if (latest !== connection) latest?.socket?.destroy?.(new Error("the connection was replaced"));
      latest = connection;
      if (socket instanceof Socket) listener(socket);
    });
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

/** Connects, and has the broker check a token for `path`. The public API does so only on the way to a link. */
export async function putToken(
  client: ServiceBusClient,
  path: string,
  abortSignal: AbortSignal,
): Promise<void> {
  const sender = client.createSender(path);
  try {
    await senderInternals(sender)._negotiateClaim({ abortSignal, timeoutInMs: 3_600_000 });
  } catch (error) {
    throw toError(error).name === "MessagingError" ? new ServiceBusError(error as MessagingError) : error;
  } finally {
    sender.close().catch(() => {});
  }
}

/** Keeps rhea from writing to a socket that is about to be destroyed. A frame would start its idle timer again. */
export function stopWriting(client: ServiceBusClient): void {
  connectionInternals(client).socket_ready = false;
}

/** Subscribes, and hears also of a message that the SDK cannot decode, which would keep its credit for ever. */
export function subscribeTo(
  receiver: ServiceBusReceiver,
  handlers: MessageHandlers,
  abortSignal: AbortSignal,
): { close(): Promise<void> } {
  const withPrivateOption = { ...handlers, forwardInternalErrors: true };
  return receiver.subscribe(withPrivateOption, { autoCompleteMessages: false, abortSignal });
}

/** The session window that rhea announces when its buffer is empty. */
const WINDOW = 2048;

/** Replaces the ring in which rhea keeps a link's deliveries. `pending` finds the settlement that an answer is for. */
export function takeOverDeliveries(
  link: RheaReceiver,
  pending: (id: number) => RheaDelivery | undefined,
): DispositionWriter {
  const session = link.session as RheaSession & SessionInternals;
  const { incoming } = session;
  // Borrowed from the first delivery, since an outcome must be built by the copy of rhea that writes it.
  let outcomes: RheaOutcomes | undefined;
  incoming.deliveries = {
    available: () => WINDOW,
    push: (delivery) => void (outcomes ??= delivery),
    pop_if: () => {},
    by_id: pending,
  };
  return {
    queue: (delivery, outcome, fields) =>
      outcomes?.[outcome].call({ update: (_, state) => incoming.update(delivery, false, state) }, fields),
    flush: () => incoming.process(session),
  };
}

/** rhea makes the defaults the prototype of a link's options. Sharing them lets about a fifth more sessions flow. */
const SESSION_OPTIONS = { receiver_options: {} };

/** Attaches a receiver in an AMQP session of its own. */
export function attachReceiver(connection: RheaConnection, options: object): RheaReceiver {
  const session = connection.create_session() as RheaSession & SessionInternals;
  session.options = SESSION_OPTIONS;
  session.open();
  const link = session.attach_receiver(options);
  requireLink(link);
  return link;
}

/** The broker's first answers may still be on their way, and rhea would take them for a call to open again. */
export function detachReceiver(link: RheaReceiver): void {
  link.open = link.session.open = () => {};
  link.close();
  link.session.close();
}

/** Throws unless a locked message can be settled. Nothing can show that before the first one arrives. */
export function requireDelivery(message: ServiceBusReceivedMessage): void {
  requireParts(message, ["delivery.id", "delivery.link.credit"], "number");
  requireParts(message, ["delivery.accept", "delivery.release", "delivery.modified", "delivery.reject"]);
}

/** The number by which the link knows this delivery. */
export function deliveryIdOf(message: ServiceBusReceivedMessage): number {
  return (message as unknown as { delivery: RheaDelivery }).delivery.id;
}

/** The link that brought a message. */
export function linkThatBrought(message: ServiceBusReceivedMessage): RheaReceiver {
  return (message as unknown as { delivery: RheaDelivery }).delivery.link;
}

/** The messages of a batch, or none if the SDK keeps them another way. */
export function encodedMessagesOf(batch: ServiceBusMessageBatch): Buffer[] {
  const messages: unknown = Reflect.get(batch, "_encodedMessages");
  return Array.isArray(messages) ? messages : [];
}

/**
 * Adds to a batch that already has a message, and says whether the batch has taken it. The batch does not count
 * it in its size.
 */
export function addEncoded(batch: ServiceBusMessageBatch, encoded: Buffer): boolean {
  const messages = encodedMessagesOf(batch);
  if (messages.length !== batch.count) return false;
  if (messages.push(encoded) === batch.count) return true;
  messages.pop();
  return false;
}

/** Checked when the connection opens, since `putToken` needs it. */
function senderInternals(sender: ServiceBusSender): SenderInternals {
  requireParts(sender, ["_sender._negotiateClaim", "_sender._onAmqpClose", "_sender._onSessionClose"]);
  const internals = (sender as unknown as { _sender: SenderInternals })._sender;
  if (!("link" in internals)) throw new IncompatibleSdkError("_sender.link");
  return internals;
}

/** The sender's link, or `undefined` if the broker has not accepted one. */
export function linkOf(sender: ServiceBusSender): SenderInternals["link"] {
  const { link } = (sender as unknown as { _sender: SenderInternals })._sender;
  return link?.target ? link : undefined;
}

/**
 * Has single messages encoded by `encode` where it gives bytes. That is below the public method, so whatever wraps or
 * traces the SDK still sees each message. Does nothing if the SDK is built another way.
 */
export function encodeWith(
  sender: ServiceBusSender,
  encode: (message: ServiceBusMessage) => Buffer | undefined,
): void {
  const internals = senderInternals(sender);
  const { send, _trySend: sendBytes } = internals;
  if (send?.length !== 2 || sendBytes?.length !== 3) return;
  internals.send = (message, options) => {
    const bytes = encode(message);
    return bytes ? sendBytes.call(internals, bytes, false, options) : send.call(internals, message, options);
  };
}

/** Reports the end of a sender's link, on which the SDK would let sends time out. Call it before any use. */
export function onDetach(sender: ServiceBusSender, listener: (error: Error) => void): void {
  const internals = senderInternals(sender);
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
  // A WebSocket's end comes as an event, which holds an error only if it failed.
  const report = ({ error }: { readonly error?: Error & { readonly error?: Error } }): void => {
    const cause = error && "target" in error ? error.error : error;
    listener(cause ?? fromAmqp(connection.error, "the connection was closed"));
  };
  connection.on("disconnected", report).on("connection_close", report);
  return () => void connection.off("disconnected", report).off("connection_close", report);
}
