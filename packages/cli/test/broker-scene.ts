import { randomBytes } from "node:crypto";
import { azureServiceBus } from "@ackord/azure-servicebus";
import {
  applyTopology,
  connect,
  defineEndpoint,
  defineMessage,
  PermanentError,
  type RawMessage,
  selectTransport,
  type SendOptions,
} from "@ackord/core";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { ANY_PAYLOAD, CODECS } from "../src/body-codecs.js";
import { ackord, type RunOptions, startAckord } from "./run-ackord.js";

export interface Sample extends SendOptions {
  readonly body?: string | Buffer;
  readonly type?: string;
  readonly contentType?: string;
}

export function transportFor(broker: string) {
  return selectTransport(broker, [rabbitmq, azureServiceBus, postgresTransport]);
}

export function numbered(count: number, body?: string): Sample[] {
  return Array.from({ length: count }, (_, index) => ({ id: `m${index}`, body }));
}

/** A new endpoint that nothing is reading, with these messages parked by a real handler. */
export async function openScene(broker: string, parked: readonly Sample[] = [], error = "Card declined") {
  const name = `cli-${randomBytes(5).toString("hex")}`;
  const subscribed = defineMessage(`${name}.placed`, ANY_PAYLOAD);
  const transport = transportFor(broker);
  await applyTopology({ transport, endpoints: [defineEndpoint(name).on(subscribed, () => {})] });
  const bus = await connect({ transport, topology: "existing" });

  /** Runs the endpoint until `isEnough`, and gives what it got. */
  const run = async (isEnough: (got: RawMessage[]) => boolean, failure?: string) => {
    const got: RawMessage[] = [];
    let done = () => {};
    const enough = new Promise<void>((resolve) => (done = resolve));
    const endpoint = defineEndpoint(name, { concurrency: 100 }).otherwise((message) => {
      got.push(message);
      if (isEnough(got)) done();
      if (failure !== undefined)
        throw new PermanentError(failure, { cause: new AggregateError([failure], "Gateway") });
    });
    await using _reader = await connect({ transport, endpoints: [endpoint] });
    await enough;
    return got;
  };

  await Promise.all(
    parked.map(({ body = "{}", type = "orders.placed", contentType = "application/json", ...options }) => {
      const message = defineMessage(type, ANY_PAYLOAD, { codec: { ...CODECS.bytes, contentType } });
      return bus.send(name, message, Buffer.from(body), options);
    }),
  );
  if (parked.length > 0) await run((got) => got.length === parked.length, error);

  return {
    name,
    type: subscribed.type,
    failed: bus.failed(name),
    parkedIds: async () => (await bus.failed(name).list()).map(({ id }) => id).sort(),
    receive: (count: number) => run((got) => got.length >= count),
    receiveIds: (ids: readonly string[]) => {
      const awaited = new Set(ids);
      return run((got) => (awaited.delete(got.at(-1)!.id!), awaited.size === 0));
    },
    ackord: (args: string[], options?: RunOptions) => ackord(args, { broker, ...options }),
    start: (args: string[], options?: RunOptions) => startAckord(args, { broker, ...options }),
    [Symbol.asyncDispose]: () => bus.close(),
  };
}
