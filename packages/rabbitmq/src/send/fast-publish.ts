import type { ConfirmChannel, Options } from "amqplib";
import { framesOf, limitsOf, shortcutOf } from "../connection/amqplib-internals.js";
import { encodePlain } from "./encode-plain.js";

/** As amqplib's `publish` on a confirm channel. */
export type Publish = (
  exchange: string,
  routingKey: string,
  body: Buffer,
  options: Options.Publish,
  confirmed: (error: unknown) => void,
) => void;

/**
 * amqplib's `publish` is nearly half of the client's work in a send. This writes plain messages itself, but only
 * while nothing wraps that method, so whatever instruments amqplib still sees every message.
 */
export function fastPublish(channel: ConfirmChannel): Publish {
  const publish: Publish = (...message) => void channel.publish(...message);
  const shortcut = shortcutOf(channel);
  if (!shortcut?.isClear() || !matchesAmqplib(channel, shortcut.channelNumber)) return publish;
  const { channelNumber } = shortcut;
  const { frameMax } = limitsOf(channel);
  return (exchange, routingKey, body, options, confirmed) => {
    const frames =
      shortcut.isClear() && encodePlain(channelNumber, frameMax, exchange, routingKey, body, options);
    if (frames) shortcut.write(frames, confirmed);
    else publish(exchange, routingKey, body, options, confirmed);
  };
}

/** Whether this version of amqplib writes a sample as we do. */
function matchesAmqplib(channel: ConfirmChannel, channelNumber: number): boolean {
  const options = {
    mandatory: true,
    persistent: true,
    contentType: "c",
    headers: { text: "t", number: 300 },
    correlationId: "i",
    replyTo: "r",
    messageId: "m",
    type: "t",
  };
  const sample = ["e", "k", Buffer.from("body"), options] as const;
  const ours = encodePlain(channelNumber, Infinity, ...sample);
  return ours !== undefined && framesOf(channel, ...sample)?.equals(ours) === true;
}
