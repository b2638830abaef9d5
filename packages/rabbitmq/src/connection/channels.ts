import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";
import { frameBufferOf, wireChannelOf, wireOf } from "./amqplib-internals.js";

/** A plain or recovering amqplib connection. */
export type ChannelSource = Pick<ChannelModel, "createChannel" | "createConfirmChannel">;

const ignore = (): void => {};

export async function openChannel(source: ChannelSource): Promise<Channel> {
  return contained(await source.createChannel());
}

export async function openConfirmChannel(source: ChannelSource): Promise<ConfirmChannel> {
  return contained(await source.createConfirmChannel());
}

/** Closes a channel that may be closed already. */
export function closeChannel(channel: Channel): Promise<void> {
  return channel.close().catch(ignore);
}

/** Keeps the failure of a channel from closing its whole connection. */
function contained<Kind extends Channel>(channel: Kind): Kind {
  // amqplib closes the connection over an error that has no listener.
  channel.on("error", ignore);
  // amqplib frees a channel's number while its last frames may still wait. A new channel with that number would
  // open ahead of them, which the broker answers by closing the connection.
  const buffer = frameBufferOf(channel);
  const { freeChannels } = wireOf(channel);
  const { ch } = wireChannelOf(channel);
  channel.prependOnceListener("close", () => {
    if (!buffer || buffer.readableLength === 0) return;
    freeChannels.set(ch);
    buffer.once("end", () => freeChannels.clear(ch));
  });
  return channel;
}
