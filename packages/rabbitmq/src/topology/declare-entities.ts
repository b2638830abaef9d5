import type { Channel } from "amqplib";
import { ACCESS_REFUSED, PRECONDITION_FAILED, codeOf, missingEntity } from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import type { Binding, Entity, Exchange, Queue } from "./entities.js";

/** A queue or an exchange, by name. */
export type Named = Pick<Exchange | Queue, "kind" | "name">;

/** Creates what is missing. Gives the names of the queues that were there already, and may not be as we want. */
export async function declareEntities(side: SideChannels, entities: readonly Entity[]): Promise<Set<string>> {
  const foreignQueues = new Set<string>();
  await Promise.all(
    entities
      .filter((entity) => entity.kind !== "binding")
      .map(async (entity) => {
        if (!(await create(side, entity)) && entity.kind === "queue") foreignQueues.add(entity.name);
      }),
  );
  const bindings = entities.filter((entity) => entity.kind === "binding");
  await Promise.all(bindings.map((binding) => side.run((channel) => bind(channel, binding))));
  return foreignQueues;
}

/** Rejects with the broker's error if one is missing. AMQP has no way to ask about a binding. */
export async function verifyEntities(
  side: SideChannels,
  entities: readonly (Named | Binding)[],
): Promise<void> {
  await Promise.all(
    entities.filter((entity) => entity.kind !== "binding").map((entity) => verify(side, entity)),
  );
}

async function verify(side: SideChannels, { kind, name }: Named): Promise<void> {
  try {
    await side.run((channel) => (kind === "queue" ? channel.checkQueue(name) : channel.checkExchange(name)));
  } catch (error) {
    // Without the right to look, the entity's first use has to tell.
    if (codeOf(error) !== ACCESS_REFUSED) throw error;
  }
}

/** Gives false if the entity exists, but with other arguments or beyond our right to configure. */
async function create(side: SideChannels, entity: Exchange | Queue): Promise<boolean> {
  const options = { durable: true, arguments: entity.arguments };
  try {
    await side.run<unknown>((channel) =>
      entity.kind === "queue"
        ? channel.assertQueue(entity.name, options)
        : channel.assertExchange(entity.name, entity.type, options),
    );
    return true;
  } catch (refusal) {
    if (codeOf(refusal) !== PRECONDITION_FAILED && codeOf(refusal) !== ACCESS_REFUSED) throw refusal;
    await verify(side, entity).catch((error: unknown) => {
      throw missingEntity(error) ? refusal : error;
    });
    return false;
  }
}

function bind(channel: Channel, binding: Binding): Promise<unknown> {
  const method = binding.destinationType === "queue" ? "bindQueue" : "bindExchange";
  return channel[method](binding.destination, binding.source, binding.routingKey, binding.arguments);
}
