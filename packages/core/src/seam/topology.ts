/** What a set of endpoints and publishers needs from a broker. */
export interface Topology {
  readonly endpoints: readonly EndpointTopology[];
  /** Types that are published, whether or not an endpoint here handles them. */
  readonly publishes: readonly string[];
  /** Asks `declare` to create also what senders would create on first use, for buses that may create nothing. */
  readonly inFull?: boolean;
}

/** What one endpoint needs: a queue, an error queue, and a subscription to each type. */
export interface EndpointTopology {
  readonly name: string;
  readonly types: readonly string[];
  /** Core parks a message after this many deliveries, so a queue that the adapter creates must allow more. */
  readonly maxDeliveries: number;
}

/** Everything that must exist on a broker, as plain data. */
export interface TopologyDescription {
  readonly transport: string;
  readonly entities: readonly BrokerEntity[];
  /** The same in the broker's own import format, if it has one. Write it to a file as JSON. */
  readonly definitions?: Readonly<Record<string, unknown>>;
}

/** A queue, exchange, binding, topic or subscription. */
export interface BrokerEntity {
  readonly kind: string;
  readonly name: string;
  readonly properties: Readonly<Record<string, unknown>>;
}
