import type { Channel, ChannelModel, ConfirmChannel } from "amqplib";
import { assertSupported, tuneChannel } from "./amqplib-internals.js";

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
  tuneChannel(channel);
  return channel;
}
