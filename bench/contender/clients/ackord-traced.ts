import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export { client } from "./ackord-bus.js";

// Wraps `publish` in the adapter's own copy of amqplib, as a tracer does, so that Ackord's encoder stands aside.
const load = createRequire(import.meta.resolve("@ackord/rabbitmq"));
const { ConfirmChannel } = load(join(dirname(load.resolve("amqplib")), "lib/channel_model.js")) as {
  ConfirmChannel: { prototype: { publish: (...call: unknown[]) => unknown } };
};
const { publish } = ConfirmChannel.prototype;
ConfirmChannel.prototype.publish = function (...call: unknown[]): unknown {
  return publish.apply(this, call);
};
