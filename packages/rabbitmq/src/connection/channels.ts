import type { PassThrough } from "node:stream";
import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";
import { assertSupported, frameBufferOf, reserveNumber, socketOf } from "./amqplib-internals.js";
import { writeThrough } from "./fast-writes.js";

/** A plain or recovering amqplib connection. */
export type ChannelSource = Pick<ChannelModel, "createChannel" | "createConfirmChannel">;

const ignore = (): void => {};

export async function openChannel(source: ChannelSource): Promise<Channel> {
  return prepared(await source.createChannel());
}

export async function openConfirmChannel(source: ChannelSource): Promise<ConfirmChannel> {
  return prepared(await source.createConfirmChannel());
}

/** Closes a channel that may be closed already. */
export function closeChannel(channel: Channel): Promise<void> {
  return channel.close().catch(ignore);
}

/** Does `work` on a channel of its own. */
export async function withChannel<Result>(
  source: ChannelSource,
  work: (channel: Channel) => Promise<Result>,
): Promise<Result> {
  const channel = await openChannel(source);
  try {
    return await work(channel);
  } finally {
    await closeChannel(channel);
  }
}

function prepared<Kind extends Channel>(channel: Kind): Kind {
  // Without an error listener, amqplib answers a channel error by closing the whole connection.
  channel.on("error", ignore);
  try {
    assertSupported(channel);
  } catch (error) {
    void closeChannel(channel);
    throw error;
  }
  const buffer = frameBufferOf(channel);
  const socket = socketOf(channel);
  if (buffer) keepNumberUntilWritten(channel, buffer);
  if (buffer && socket) writeThrough(buffer, socket);
  return channel;
}

/**
 * amqplib frees a channel's number while its last frames may still wait. A new channel with that number would open
 * ahead of them, which the broker answers by closing the connection.
 */
function keepNumberUntilWritten(channel: Channel, buffer: PassThrough): void {
  channel.prependOnceListener("close", () => {
    if (buffer.readableLength > 0) buffer.once("end", reserveNumber(channel));
  });
}
