import type { PassThrough } from "node:stream";
import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";
import { frameBufferOf, wireChannelOf, wireOf } from "./amqplib-internals.js";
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

function prepared<Kind extends Channel>(channel: Kind): Kind {
  // Without an error listener, amqplib answers a channel error by closing the whole connection.
  channel.on("error", ignore);
  const buffer = frameBufferOf(channel);
  if (!buffer) return channel;
  keepNumberUntilWritten(channel, buffer);
  writeThrough(buffer, wireOf(channel).stream);
  return channel;
}

/**
 * amqplib frees a channel's number while its last frames may still wait. A new channel with that number would open
 * ahead of them, which the broker answers by closing the connection.
 */
function keepNumberUntilWritten(channel: Channel, buffer: PassThrough): void {
  const { freeChannels } = wireOf(channel);
  const { ch } = wireChannelOf(channel);
  channel.prependOnceListener("close", () => {
    if (buffer.readableLength === 0) return;
    freeChannels.set(ch);
    buffer.once("end", () => freeChannels.clear(ch));
  });
}
