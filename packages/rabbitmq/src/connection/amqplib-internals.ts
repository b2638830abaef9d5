import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { Socket } from "node:net";
import { PassThrough } from "node:stream";
import { TransportError } from "@ackord/core";
import { gatherWrites } from "@ackord/core/internal";
import type { Channel, ChannelModel, ConfirmChannel, Options, MessageProperties } from "amqplib";

/*
 * Every use of amqplib's private parts. Those in `WireConnection` are required, and `assertSupported` checks them when
 * a connection opens. Every other one has a public way to fall back on, and is checked first. `wireOf`, `wireChannelOf`
 * and `frameBufferOf` give the parts themselves, and are exported for tests alone.
 */

/** amqplib's own connection. A channel refers to it even when the user's model is a recovering one, which hides it. */
interface WireConnection extends EventEmitter {
  /** As negotiated with the broker. Larger headers would close the connection. */
  readonly frameMax: number;
  /** As negotiated with the broker. */
  readonly channelMax: number;
  /** A channel that opens during an alarm has missed the event. */
  readonly blocked: boolean;
  /** For gathering writes. */
  readonly stream: Socket;
}

/** The methods that a publish goes through. We compare them with amqplib's own, and never call them. */
interface Methods {
  readonly publish?: unknown;
  readonly sendMessage?: unknown;
}

/** How a connection queues its channels' frames. */
interface Multiplexer extends Methods {
  /** By channel number. */
  readonly channels?: readonly ({ readonly channel: Channel; readonly buffer: unknown } | null)[];
  /** Despite its name, a number is set here while it is taken. */
  readonly freeChannels?: { set(number: number): void; clear(number: number): void };
  /** While this is false, amqplib sends heartbeats. */
  sentSinceLastCheck?: boolean;
}

/** What we use of amqplib's channel beyond its published types. */
interface WireChannel {
  /** The channel's number, which another channel may take once this one has closed. */
  readonly ch: number;
  /** `publish` calls this with one object as both `fields` and `properties`, and then awaits the confirm. */
  sendMessage(fields: object, properties: object, body: Buffer): boolean;
  sendImmediately?(method: number, fields: object): boolean;
  pushConfirmCallback?(confirmed: (error: unknown) => void): void;
}

/** A way to publish on a confirm channel without its `publish`. */
export interface Shortcut {
  /** The number that the channel's frames must carry. */
  readonly channelNumber: number;
  /** False once anything has wrapped or replaced a method that it passes by, as amqplib itself does on closing. */
  isClear(): boolean;
  write(frames: Buffer, confirmed: (error: unknown) => void): void;
}

/** The SHA-256 of the source of the methods that a shortcut passes by, in amqplib 2.4. */
const PUBLISH_SOURCE = "viZQX+IQALijNbY3UWP/or7mccz9NDYNtSOlT33fw54=";

/** The methods that amqplib's API cannot send without waiting for an answer, by its number for each. */
const METHODS = { bindExchange: 0x28_001e, bindQueue: 0x32_0014, cancelOk: 0x3c_001f };

export function wireOf(owner: Channel | ChannelModel): WireConnection {
  return owner.connection as unknown as WireConnection;
}

export function wireChannelOf(channel: Channel): WireChannel {
  return channel as unknown as WireChannel;
}

function multiplexerOf(channel: Channel): Multiplexer {
  return channel.connection as Multiplexer;
}

export function assertSupported(owner: Channel | ChannelModel): void {
  const wire = wireOf(owner);
  const found = {
    events: wire instanceof EventEmitter,
    frameMax: typeof wire?.frameMax === "number",
    channelMax: typeof wire?.channelMax === "number",
    blocked: typeof wire?.blocked === "boolean",
  };
  const missing = Object.entries(found).flatMap(([name, isThere]) => (isThere ? [] : [name]));
  if (missing.length === 0) return;
  throw new TransportError(
    `This version of amqplib is not supported, since its connection has no ${missing.join(" or ")}. Use amqplib 2.4`,
    { permanent: true },
  );
}

/** What the client and the broker agreed on for a connection. */
export function limitsOf(owner: Channel | ChannelModel): {
  readonly frameMax: number;
  readonly channelMax: number;
} {
  const { frameMax, channelMax } = wireOf(owner);
  return { frameMax, channelMax };
}

/** Whether the broker has stopped reading from the channel's connection, as it does during an alarm. */
export function isBlocked(channel: Channel): boolean {
  return wireOf(channel).blocked;
}

/** Emits `close`, `blocked` and `unblocked` for the channel's connection. It is one object for all of its channels. */
export function connectionEventsOf(channel: Channel): EventEmitter {
  return wireOf(channel);
}

/** Whether the socket has ended, which amqplib may not have reported to any listener. */
export function hasSocketEnded(model: ChannelModel): boolean {
  return socketOf(model)?.writable === false;
}

/**
 * Turns Nagle's algorithm off, which would hold an awaited publish for TCP's delayed ack, and gathers the frames of one
 * tick in its place. Gives a function that ends the gathering.
 */
export function tuneSocket(owner: Channel | ChannelModel): () => void {
  const socket = socketOf(owner);
  return socket ? gatherWrites(socket.setNoDelay(true)) : () => {};
}

function socketOf(owner: Channel | ChannelModel): Socket | undefined {
  const { stream } = wireOf(owner);
  return stream instanceof Socket ? stream : undefined;
}

/** Where a channel's frames wait for their turn on the socket. A closed channel has none. */
export function frameBufferOf(channel: Channel): PassThrough | undefined {
  const slot = multiplexerOf(channel).channels?.[wireChannelOf(channel).ch];
  return slot?.channel === channel && slot.buffer instanceof PassThrough ? slot.buffer : undefined;
}

/** Changes how a new channel's frames get to the socket. */
export function tuneChannel(channel: Channel): void {
  const buffer = frameBufferOf(channel);
  const socket = socketOf(channel);
  if (buffer) keepNumberUntilWritten(channel, buffer);
  if (buffer && socket) writeThrough(buffer, socket);
}

/**
 * amqplib frees a channel's number while its last frames may still wait. A new channel with that number would open
 * ahead of them, which the broker answers by closing the connection.
 */
function keepNumberUntilWritten(channel: Channel, buffer: PassThrough): void {
  channel.prependOnceListener("close", () => {
    if (buffer.readableLength === 0) return;
    const { freeChannels } = multiplexerOf(channel);
    const { ch } = wireChannelOf(channel);
    freeChannels?.set?.(ch);
    buffer.once("end", () => freeChannels?.clear?.(ch));
  });
}

/**
 * amqplib holds each frame of a channel until the end of the event loop's turn. This writes it at once, if the
 * socket has room and no earlier frame of the channel is waiting. That order must hold: confirms are matched to
 * publishes by it, and a multiple ack that overtook a reject would lose the rejected message.
 */
function writeThrough(buffer: PassThrough, socket: Socket): void {
  const enqueue = buffer.write.bind(buffer);
  buffer.write = (frames: Buffer): boolean => {
    const mustWait = buffer.readableLength + buffer.writableLength > 0 || socket.writableNeedDrain;
    if (mustWait) return enqueue(frames);
    socket.write(frames);
    return true;
  };
}

/** Gives nothing if a tracer has wrapped or rewritten the methods of a publish, or amqplib has changed them. */
export function shortcutOf(channel: ConfirmChannel): Shortcut | undefined {
  const own: Methods = channel;
  const base = Object.getPrototypeOf(Object.getPrototypeOf(channel)) as Methods;
  const multiplexer = multiplexerOf(channel);
  const passedBy = (): unknown[] => [own.publish, base.publish, own.sendMessage, multiplexer.sendMessage];
  const methods = passedBy();
  // A wrapper's own `toString` may give the source of what it wraps.
  const source = methods.map(
    (method) => typeof method === "function" && Function.prototype.toString.call(method),
  );
  const buffer = frameBufferOf(channel);
  if (!buffer || createHash("sha256").update(source.join()).digest("base64") !== PUBLISH_SOURCE)
    return undefined;
  return {
    channelNumber: wireChannelOf(channel).ch,
    isClear: () => passedBy().every((method, index) => method === methods[index]),
    write(frames, confirmed) {
      multiplexer.sentSinceLastCheck = true;
      buffer.write(frames);
      wireChannelOf(channel).pushConfirmCallback?.(confirmed);
    },
  };
}

/** Gives the bytes that amqplib would write for a publish, and writes none. Gives nothing if it cannot tell. */
export function framesOf(
  channel: ConfirmChannel,
  ...message: [exchange: string, routingKey: string, body: Buffer, options: Options.Publish]
): Buffer | undefined {
  const frames: Buffer[] = [];
  const buffer = { write: (chunk: Buffer) => frames.push(chunk) > 0 };
  const connection: unknown = Object.assign(Object.create(channel.connection), {
    channels: { [wireChannelOf(channel).ch]: { buffer } },
  });
  const standIn: ConfirmChannel = Object.assign(Object.create(channel), {
    connection,
    pushConfirmCallback() {},
  });
  try {
    standIn.publish(...message);
    return Buffer.concat(frames);
  } catch {
    return undefined;
  }
}

/** Writes a method that has no answer. Gives false if amqplib offers no way to. */
export function sendUnanswered(channel: Channel, method: keyof typeof METHODS, fields: object): boolean {
  return wireChannelOf(channel).sendImmediately?.(METHODS[method], fields) !== undefined;
}

/** Properties that amqplib's encoder takes as they are, with none of the conversions that its `publish` makes. */
export type WireProperties = Partial<MessageProperties> & { readonly mandatory?: boolean };

/** Publishes a message of our own past any instrumentation of `publish`, which is meant for the application's. */
export function publishUntraced(
  channel: ConfirmChannel,
  exchange: string,
  routingKey: string,
  body: Buffer,
  properties: WireProperties,
  confirmed: (error: unknown) => void,
): void {
  const own = wireChannelOf(channel);
  if (typeof own.sendMessage !== "function" || !own.pushConfirmCallback) {
    channel.publish(exchange, routingKey, body, properties, confirmed);
    return;
  }
  const fields = { exchange, routingKey, mandatory: false, headers: {}, ...properties };
  own.sendMessage(fields, fields, body);
  own.pushConfirmCallback(confirmed);
}

/** The numbers of `tx.select` and `tx.rollback`. Each is answered by the next number. */
const TX = { select: 5_898_250, rollback: 5_898_270 };

/** amqplib has no call for transactions. */
export async function askTx(channel: Channel, method: keyof typeof TX): Promise<void> {
  const asker = channel as unknown as { rpc(id: number, fields: object, answer: number): Promise<unknown> };
  await asker.rpc(TX[method], {}, TX[method] + 1);
}
