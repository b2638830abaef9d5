import { TransportError } from "@ackord/core";
import {
  type Comparison,
  type EndpointTopology,
  type Inventory,
  type LeftOver,
  NoManagementAddressError,
  type Topology,
} from "@ackord/core/adapter";
import { toError } from "@ackord/core/internal";
import { z } from "zod";
import type { BrokerConnection } from "../connection/broker-connection.js";
import { ManagementApi } from "../connection/management-api.js";
import type { Settings } from "../rabbitmq-options.js";
import { toBrokerEntity } from "./describe-entities.js";
import { binding, type Binding, type Entity, identify } from "./entities.js";
import type { Layout } from "./layout.js";
import { CARRIES_NO_SUBSCRIPTION, matchesTopic } from "./read-bindings.js";
import { recordOf } from "./subscription-records.js";

const table = z.record(z.string(), z.unknown()).catch({});
const namedList = z.array(z.object({ name: z.string(), arguments: table }));
const bindingList = z.array(
  z
    .object({
      source: z.string(),
      destination: z.string(),
      destination_type: z.enum(["queue", "exchange"]),
      routing_key: z.string(),
      arguments: table,
    })
    .transform((row) =>
      binding(row.source, row.destination_type, row.destination, {
        routingKey: row.routing_key,
        arguments: row.arguments,
      }),
    ),
);

const SINGLE_ACTIVE = "x-single-active-consumer";

/** Reads through the management API, since AMQP cannot list bindings. */
export class RabbitMqInventory implements Inventory {
  readonly #settings: Settings;
  readonly #layout: Layout;
  readonly #connection: BrokerConnection;

  constructor(settings: Settings, layout: Layout, connection: BrokerConnection) {
    this.#settings = settings;
    this.#layout = layout;
    this.#connection = connection;
  }

  async compare(topology: Topology, signal: AbortSignal): Promise<Comparison> {
    const [queues, exchanges, bindings] = await this.#read(signal);
    const wanted = this.#layout.entities(topology);
    const bound = new Set(bindings.map(keyOf));
    const exists = (entity: Entity): boolean => {
      if (entity.kind === "binding")
        return bound.has(keyOf(entity)) || bindings.some((each) => covers(each, entity));
      const found = (entity.kind === "queue" ? queues : exchanges).find(({ name }) => name === entity.name);
      return (
        found !== undefined && (!entity.arguments[SINGLE_ACTIVE] || found.arguments[SINGLE_ACTIVE] === true)
      );
    };
    const asked = wanted.filter((entity) => entity.kind === "binding");
    const askedKeys = new Set(asked.map(keyOf));
    const unasked = bindings.filter(
      (each) =>
        each.destinationType === "queue" &&
        !CARRIES_NO_SUBSCRIPTION.test(each.source) &&
        !askedKeys.has(keyOf(each)) &&
        !asked.some((entity) => covers(each, entity) && !bound.has(keyOf(entity))),
    );
    return {
      missing: wanted.filter((entity) => !exists(entity)).map(toBrokerEntity),
      leftOver: topology.endpoints.flatMap((endpoint) =>
        unasked
          .filter(({ destination }) => destination === this.#layout.queueOf(endpoint.name))
          .map((each) => this.#leftOver(endpoint, each, bound.has(keyOf(recordOf(each.destination, each))))),
      ),
    };
  }

  #leftOver({ name }: EndpointTopology, found: Binding, isRecorded: boolean): LeftOver {
    const { source, destination: queue, routingKey, arguments: match } = found;
    // A binding that 0.2 made has no record.
    const isOurs = isRecorded || (source === this.#settings.exchange && !/[*#]/.test(routingKey));
    const record = recordOf(queue, found);
    return {
      endpoint: name,
      entity: toBrokerEntity(found),
      remove: async (signal) => {
        if (!isOurs)
          return "Ackord did not make it. Unbind it yourself, or add it to the endpoint's bindings in the transport's options";
        await this.#connection.use(`unbind the queue "${queue}"`, signal, (session) =>
          session.aside((side) =>
            side.run(async (channel) => {
              // A record that outlived its binding would tell a later deploy that it is subscribed.
              if (isRecorded)
                await channel.unbindExchange(record.destination, record.source, record.routingKey);
              await channel.unbindQueue(queue, source, routingKey, match);
            }, signal),
          ),
        );
        return undefined;
      },
    };
  }

  async #read(
    signal: AbortSignal,
  ): Promise<[z.infer<typeof namedList>, z.infer<typeof namedList>, Binding[]]> {
    const { managementUrl, url } = this.#settings;
    if (managementUrl === undefined) {
      const need = "RabbitMQ lists its bindings only through its management API";
      throw new NoManagementAddressError(need, "managementUrl");
    }
    const api = new ManagementApi(managementUrl, url[0]!);
    try {
      const [queues, exchanges, bindings] = await Promise.all([
        api.list("queues", signal),
        api.list("exchanges", signal),
        api.list("bindings", signal),
      ]);
      return [namedList.parse(queues), namedList.parse(exchanges), bindingList.parse(bindings)];
    } catch (error) {
      if (error instanceof TransportError) throw error;
      const permanent = error instanceof SyntaxError || error instanceof z.ZodError;
      const reason = permanent
        ? "its answer is no list of entities"
        : toError(toError(error).cause ?? error).message;
      throw new TransportError(
        `Cannot read the topology through the management API at ${api.host}: ${reason}`,
        { permanent },
      );
    }
  }
}

/** The broker lists a binding's arguments in an order of its own. */
function keyOf(each: Binding): string {
  const sorted = Object.entries(each.arguments).sort(([one], [other]) => (one < other ? -1 : 1));
  return identify({ ...each, arguments: Object.fromEntries(sorted) });
}

/** Whether a pattern that somebody bound brings a queue all that a wanted binding would. */
function covers(found: Binding, wanted: Binding): boolean {
  return (
    found.destination === wanted.destination &&
    found.source === wanted.source &&
    wanted.destinationType === "queue" &&
    /[*#]/.test(found.routingKey) &&
    !/[*#]/.test(wanted.routingKey) &&
    matchesTopic(found.routingKey, wanted.routingKey)
  );
}
