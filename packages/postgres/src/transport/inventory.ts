import type { BrokerEntity, Comparison, EndpointTopology, LeftOver, Topology } from "@ackord/core/adapter";
import { type Connection, MissingTablesError } from "./connection.js";
import type { Settings } from "./options.js";

interface Queue {
  readonly name: string;
  readonly ordered: boolean;
  readonly types: readonly string[];
}

export function entitiesOf({ endpoints }: Topology, settings: Settings): BrokerEntity[] {
  return [
    { kind: "schema", name: settings.schema, properties: {} },
    ...endpoints.flatMap((endpoint) => lackedBy(undefined, endpoint, settings)),
  ];
}

export async function compare(
  connection: Connection,
  topology: Topology,
  settings: Settings,
): Promise<Comparison> {
  try {
    await connection.prepare();
  } catch (error) {
    if (error instanceof MissingTablesError) return { missing: entitiesOf(topology, settings), leftOver: [] };
    throw error;
  }
  const { schema } = connection;
  const found = await connection.ask<Queue[]>(
    `to_json(array(
      select json_build_object('name', name, 'ordered', ordered,
        'types', array(select type from ${schema}.queue_subscriptions where queue = q.id order by type))
      from ${schema}.queues q where expires_at is null))`,
  );
  const queues = new Map(found.map((queue) => [queue.name, queue]));
  // A message is put in its queues when it is sent, so a subscription holds none, not even a delayed one.
  const leftOver = (endpoint: string, type: string): LeftOver => ({
    endpoint,
    entity: subscription(endpoint, type),
    async remove() {
      await connection.prepare();
      await connection.ask(`${schema}.queue_unsubscribe($1::text, $2::text)`, endpoint, type);
      return undefined;
    },
  });
  return {
    missing: topology.endpoints.flatMap((endpoint) =>
      lackedBy(queues.get(endpoint.name), endpoint, settings),
    ),
    leftOver: topology.endpoints.flatMap(({ name, types }) =>
      (queues.get(name)?.types ?? [])
        .filter((type) => !types.includes(type))
        .map((type) => leftOver(name, type)),
    ),
  };
}

function lackedBy(
  queue: Queue | undefined,
  { name, types, ordered = false }: EndpointTopology,
  { maxMessages }: Settings,
): BrokerEntity[] {
  const fits = queue && (queue.ordered || !ordered);
  return [
    ...(fits ? [] : [{ kind: "queue", name, properties: { ordered, maxMessages } }]),
    ...types.filter((type) => !queue?.types.includes(type)).map((type) => subscription(name, type)),
  ];
}

function subscription(endpoint: string, type: string): BrokerEntity {
  return { kind: "subscription", name: `${type} -> ${endpoint}`, properties: {} };
}
