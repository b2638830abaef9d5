import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import type { PassThrough } from "node:stream";
import type { Channel, ChannelModel } from "amqplib";

/**
 * What we use of amqplib's connection beyond its published types. A channel leads here even when the user's
 * model is a recovering one, which hides its current connection.
 */
export interface WireConnection extends EventEmitter {
  readonly stream: Socket;
  /** As negotiated with the broker. */
  readonly frameMax: number;
  readonly blocked: boolean;
  /** By channel number. */
  readonly channels: readonly ({ readonly channel: Channel; readonly buffer: PassThrough } | null)[];
  /** Despite its name, a number is set here while it is taken. */
  readonly freeChannels: { set(number: number): void; clear(number: number): void };
  /** While this is false, amqplib sends heartbeats. */
  sentSinceLastCheck: boolean;
}

/** The arguments and properties of a publish, once amqplib has normalized them. */
export interface PublishFields {
  readonly exchange: unknown;
  readonly routingKey: unknown;
  readonly mandatory: boolean;
  /** It inherits from the caller's object. */
  readonly headers: Readonly<Record<string, unknown>>;
  readonly [property: string]: unknown;
}

/** What we use of amqplib's channel beyond its published types. */
export interface WireChannel {
  /** The channel's number, which another channel may take once this one has closed. */
  readonly ch: number;
  /** `publish` calls this with one object as both `fields` and `properties`, and then awaits the confirm. */
  sendMessage(fields: PublishFields, properties: PublishFields, body: Buffer): boolean;
}

export function wireOf(owner: Channel | ChannelModel): WireConnection {
  return owner.connection as unknown as WireConnection;
}

export function wireChannelOf(channel: Channel): WireChannel {
  return channel as unknown as WireChannel;
}

/** Where a channel's frames wait for their turn on the socket. A closed channel has none. */
export function frameBufferOf(channel: Channel): PassThrough | undefined {
  const slot = wireOf(channel).channels[wireChannelOf(channel).ch];
  return slot?.channel === channel ? slot.buffer : undefined;
}
