import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";

/** A plain or recovering amqplib connection. */
export type ChannelSource = Pick<ChannelModel, "createChannel" | "createConfirmChannel">;

// Without an error listener, amqplib answers a channel error by closing the whole connection.
const ignore = (): void => {};

export async function openChannel(source: ChannelSource): Promise<Channel> {
  return (await source.createChannel()).on("error", ignore);
}

export async function openConfirmChannel(source: ChannelSource): Promise<ConfirmChannel> {
  return (await source.createConfirmChannel()).on("error", ignore);
}

/** Closes a channel that may be closed already. */
export function closeChannel(channel: Channel): Promise<void> {
  return channel.close().catch(ignore);
}
