import { TransportError } from "@ackord/core";
import type { Channel, Message } from "amqplib";
import { sendUnanswered } from "../connection/amqplib-internals.js";
import { reasonOf } from "../connection/broker-errors.js";
import { isAtLeast } from "../connection/broker-version.js";
import type { Arguments } from "../topology/entities.js";

/**
 * Starts a consumer, and gives its tag. `receive` gets `null` if the broker cancels it. A priority of 0 changes
 * nothing on a queue. A stream, which would skip what it holds, refuses any.
 */
export async function consume(
  channel: Channel,
  queue: string,
  receive: (message: Message | null) => void,
  options: {
    readonly priority?: number | undefined;
    readonly arguments?: Arguments | undefined;
    readonly consumerTag?: string;
  } = {},
): Promise<string> {
  const { priority = 0, arguments: table, consumerTag } = options;
  try {
    return (await channel.consume(queue, receive, { priority, arguments: table, consumerTag })).consumerTag;
  } catch (cause) {
    if (!/rabbit_stream_queue|replica on the local node/.test(reasonOf(cause))) throw cause;
    throw new TransportError(
      `The queue "${queue}" is a stream, where a reader misses what was sent while it was away. Use a quorum or classic queue`,
      { permanent: true, cause },
    );
  }
}

/**
 * Agrees to the broker's cancel. After a consumer timeout, RabbitMQ 4.3 keeps the consumer until it hears that.
 * Earlier versions close the connection over a cancel-ok, and all of them accept a cancel of our own.
 */
export function acceptCancel(channel: Channel, consumerTag: string): void {
  const { capabilities } = channel.connection.serverProperties;
  const takesOk =
    (capabilities as Record<string, unknown> | undefined)?.["accept_consumer_cancel_ok"] === true ||
    isAtLeast(channel, "4.3");
  if (!takesOk || !sendUnanswered(channel, "cancelOk", { consumerTag }))
    channel.cancel(consumerTag).catch(() => {});
}
