import { TransportError } from "@ackord/core";
import type { Channel } from "amqplib";
import { sendUnanswered } from "../connection/amqplib-internals.js";
import {
  ACCESS_REFUSED,
  PRECONDITION_FAILED,
  codeOf,
  missingEntity,
  reasonOf,
} from "../connection/broker-errors.js";
import type { SideChannels } from "../connection/side-channels.js";
import {
  CONSUMER_TIMEOUT,
  identify,
  withoutConsumerTimeout,
  type Binding,
  type Entity,
  type Exchange,
  type Named,
  type Queue,
} from "./entities.js";

/** How many bindings share one round trip. */
const BINDINGS_AT_ONCE = 50;

/**
 * What a declaration found.
 *
 * - `"ours"`: the broker agreed that the entity has our arguments.
 * - `"ours-but-timeout"`: the same, for a queue that cannot take our consumer timeout.
 * - `"foreign"`: it exists with other arguments, or is beyond our right to configure.
 */
export type Found = "ours" | "ours-but-timeout" | "foreign";

/** By {@link identify}, the entities that are known to exist. */
export type Declared = Map<string, Found>;

/** Creates what is missing. It skips what is in `declared`, and adds the rest as the broker answers. */
export async function declareEntities(
  side: SideChannels,
  entities: readonly Entity[],
  declared: Declared = new Map(),
  signal?: AbortSignal,
): Promise<Declared> {
  const left = entities.filter((entity) => !declared.has(identify(entity)));
  await Promise.all(
    left
      .filter((entity) => entity.kind !== "binding")
      .map(async (entity) => declared.set(identify(entity), await create(side, entity, signal))),
  );
  const bindings = left.filter((entity) => entity.kind === "binding");
  const batches: Binding[][] = [];
  while (bindings.length > 0) batches.push(bindings.splice(0, BINDINGS_AT_ONCE));
  await Promise.all(
    batches.map(async (batch) => {
      await side.run((channel) => bind(channel, batch), signal);
      for (const binding of batch) declared.set(identify(binding), "ours");
    }),
  );
  return declared;
}

/** Rejects with the broker's error if one is missing. AMQP has no way to ask about a binding. */
export async function verifyEntities(
  side: SideChannels,
  entities: readonly (Named | Binding)[],
): Promise<void> {
  // An entity that we may not look at passes, and fails at its first use if it is missing.
  await Promise.all(
    entities.filter((entity) => entity.kind !== "binding").map((entity) => lookAt(side, entity)),
  );
}

/** Like {@link verifyEntities}, but it also rejects if it may not look. A delayed send has no later chance to fail. */
export async function requireQueue(side: SideChannels, name: string): Promise<void> {
  if (await lookAt(side, { kind: "queue", name })) return;
  // RabbitMQ 4.2.6 and 4.3.0 let only those look who may configure. A reader can still ask for a consumer that no
  // queue accepts, and the broker finds the queue before it finds the fault.
  const impossible = { arguments: { "x-priority": "none" } };
  try {
    await side.run((channel) => channel.consume(name, () => {}, impossible));
  } catch (error) {
    if (codeOf(error) === PRECONDITION_FAILED) return;
    if (codeOf(error) !== ACCESS_REFUSED) throw error;
    const remedy = `a delayed send must check that the queue "${name}" exists, which this user may not. Grant it write on the queue, or configure on RabbitMQ 4.2.6 and 4.3.0`;
    throw new TransportError(remedy, { permanent: true, cause: error });
  }
}

/** Gives false also if we have no right to look. The broker logs each look at one that is missing. */
export async function exists(side: SideChannels, entity: Named): Promise<boolean> {
  try {
    return await lookAt(side, entity);
  } catch (error) {
    if (missingEntity(error)) return false;
    throw error;
  }
}

/** Gives false if we have no right to look. */
async function lookAt(side: SideChannels, { kind, name }: Named): Promise<boolean> {
  try {
    await side.run<unknown>((channel) =>
      kind === "queue" ? channel.checkQueue(name) : channel.checkExchange(name),
    );
    return true;
  } catch (error) {
    if (codeOf(error) !== ACCESS_REFUSED) throw error;
    return false;
  }
}

async function create(
  side: SideChannels,
  entity: Exchange | Queue,
  signal: AbortSignal | undefined,
): Promise<Found> {
  const autoDelete = entity.kind === "exchange" && entity.autoDelete === true;
  const options = { durable: true, autoDelete, arguments: entity.arguments };
  try {
    await side.run<unknown>(
      (channel) =>
        entity.kind === "queue"
          ? channel.assertQueue(entity.name, options)
          : channel.assertExchange(entity.name, entity.type, options),
      signal,
    );
    return "ours";
  } catch (refusal) {
    if (codeOf(refusal) !== PRECONDITION_FAILED && codeOf(refusal) !== ACCESS_REFUSED) throw refusal;
    // From 4.3.2, RabbitMQ refuses the argument for a classic queue, and for one that was created without it.
    if (CONSUMER_TIMEOUT in entity.arguments && reasonOf(refusal).includes(`arg '${CONSUMER_TIMEOUT}'`)) {
      const found = await create(
        side,
        { ...entity, arguments: withoutConsumerTimeout(entity.arguments) },
        signal,
      );
      return found === "ours" ? "ours-but-timeout" : found;
    }
    await lookAt(side, entity).catch((error: unknown) => {
      throw missingEntity(error) ? refusal : error;
    });
    return "foreign";
  }
}

/** Only the last binding asks for an answer, which covers all: a channel works in order, and closes at its first failure. */
async function bind(channel: Channel, batch: readonly Binding[]): Promise<void> {
  for (const binding of batch) {
    const { source, destination, destinationType, routingKey, arguments: table } = binding;
    const method = destinationType === "queue" ? "bindQueue" : "bindExchange";
    const ends =
      destinationType === "queue" ? { exchange: source, queue: destination } : { source, destination };
    const fields = { ...ends, routingKey, arguments: table, nowait: true };
    if (binding !== batch.at(-1) && sendUnanswered(channel, method, fields)) continue;
    await channel[method](destination, source, routingKey, table);
  }
}
