/**
 * Everything that Ackord uses of the SDK and of rhea beyond their public API. The public API does not say when
 * a link opens or goes, cannot destroy a socket or cancel a renewal, and has the faults that `ReceiveLink` names.
 */
import type { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { toError } from "@ackord/core/adapter";
import { ServiceBusError } from "@azure/service-bus";
import type {
  MessagingError,
  ServiceBusClient,
  ServiceBusMessageBatch,
  ServiceBusReceivedMessage,
  ServiceBusReceiver,
  ServiceBusSender,
} from "@azure/service-bus";
import { fromAmqp } from "./amqp-error.js";
import type {
  ConnectionContext,
  ReceiverInternals,
  RheaConnection,
  RheaDelivery,
  RheaReceiver,
  SenderInternals,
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

/** What must be there before a link is given credit. */
const LINK_METHODS = [
  "addCredit",
  "_link.add_credit",
  "_link.drain_credit",
  "_link.connection.on",
  "_link.session.prependListener",
  "_link.session.incoming.update",
  "_link.session.incoming.process",
  "_link.session.incoming.deliveries.available",
  "_link.session.incoming.deliveries.push",
  "_link.session.incoming.deliveries.by_id",
  "_link.session.incoming.deliveries.pop_if",
];

/** Carrying on without one of these would leave the SDK taking messages that nobody handles. */
function requireParts(root: unknown, paths: readonly string[], type = "function"): void {
  for (const path of paths) {
    const found = path.split(".").reduce((part, name) => Object(part)[name], root);
    if (typeof found !== type) throw new IncompatibleSdkError(path);
  }
}

export function receiverInternals(receiver: ServiceBusReceiver): ReceiverInternals {
  requireParts(receiver, ["_context.getManagementClient"]);
  requireParts(receiver, ["_retryOptions"], "object");
  const internals = receiver as unknown as ReceiverInternals;
  requireParts(internals._context.getManagementClient(receiver.entityPath), [
    "renewLock",
    "updateDispositionStatus",
  ]);
  return internals;
}

/**
 * Hands over the link that `subscribe` attaches, on which the SDK then grants no credit. Call it straight after
 * `subscribe`. It is no handler of that call, because a wrapper may pass on only the documented ones.
 */
export function onAttach(receiver: ReceiverInternals, listener: (link: RheaReceiver) => void): void {
  requireParts(receiver, ["_streamingReceiver._init"]);
  const streaming = receiver._streamingReceiver as StreamingReceiver;
  const init = streaming._init.bind(streaming);
  streaming._init = async (...args) => {
    await init(...args);
    requireParts(streaming.link, LINK_METHODS);
    requireParts(streaming.link, ["_link.credit"], "number");
    const wrapper = streaming.link as NonNullable<StreamingReceiver["link"]>;
    wrapper.addCredit = () => {};
    listener(wrapper._link);
  };
}

/** The client's present connection. The SDK makes another object after each loss. */
export function connectionOf(client: ServiceBusClient): RheaConnection {
  requireParts(client, ["_connectionContext.connection._connection.on"]);
  return contextOf(client).connection._connection;
}

/** Reports every socket that the client opens from now on, before it has connected. */
export function onSocket(client: ServiceBusClient, listener: (socket: Socket) => void): void {
  requireParts(client, [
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

/** Throws unless a locked message can be settled. Nothing can show that before the first one arrives. */
export function requireDelivery(message: ServiceBusReceivedMessage): void {
  requireParts(message, ["delivery.id"], "number");
  requireParts(message, ["delivery.accept", "delivery.release", "delivery.modified", "delivery.reject"]);
}

/** The number by which the link knows this delivery. */
export function deliveryIdOf(message: ServiceBusReceivedMessage): number {
  return (message as unknown as { delivery: RheaDelivery }).delivery.id;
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
