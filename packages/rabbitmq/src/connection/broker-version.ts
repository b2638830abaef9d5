import type { Channel, ChannelModel } from "amqplib";

/** Whether the broker says that it is this version of RabbitMQ, such as `"4.3"`, or a later one. */
export function isAtLeast(owner: Channel | ChannelModel, least: string): boolean {
  const { version } = owner.connection.serverProperties;
  return String(version).localeCompare(least, "en", { numeric: true }) >= 0;
}
