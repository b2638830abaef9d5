/** What a set of endpoints and publishers needs from a broker. */
export interface Topology {
  /** None for a process that only publishes. */
  readonly endpoints: readonly EndpointTopology[];
  /** Types that are published, whether or not an endpoint here handles them. */
  readonly publishes: readonly string[];
  /** Asks `declare` to create also what senders would create on first use, for buses that may create nothing. */
  readonly inFull?: boolean;
  /** The topic of each of `publishes` that names one. */
  readonly topics?: ReadonlyMap<string, string>;
  /** Requests are made or answered. What replies need is then described, and is declared only `inFull`. */
  readonly requests?: boolean;
}

/** What one endpoint needs: a queue, an error queue, and a subscription to each type. */
export interface EndpointTopology {
  /** The endpoint's name, which the adapter maps to its queues. */
  readonly name: string;
  /** The names of the types that it handles. */
  readonly types: readonly string[];
  /** Core parks a message after this many deliveries, so a queue that the adapter creates must allow more. */
  readonly maxDeliveries: number;
  /** The topic of each of `types` that names one. What older publishers send without it must still arrive. */
  readonly topics?: ReadonlyMap<string, string>;
  /** Asked only of a driver that has the feature `ordering`, where its obligations are. */
  readonly ordered?: boolean;
  /** How many queues an ordered endpoint's keys are spread over. A driver that shares keys among processes ignores it. */
  readonly partitions?: number;
  /** What an ordered endpoint's options ask to hold, for a driver that must record that on its broker. */
  readonly prefetch?: number;
  /** `name` is a later name of this endpoint, to which core passes on what is sent here. A driver ignores it. */
  readonly aliasOf?: string;
}

/** Everything that must exist on a broker, as plain data. */
export interface TopologyDescription {
  /** The transport's `name`. */
  readonly transport: string;
  /** Each entity once. */
  readonly entities: readonly BrokerEntity[];
  /** The same in the broker's own import format, if it has one. Write it to a file as JSON. */
  readonly definitions?: Readonly<Record<string, unknown>>;
  /** By the name of a deployment tool's language, such as `"bicep"`, a function that writes the same in it. */
  readonly formats?: Readonly<Record<string, () => string>>;
}

/** A queue, exchange, binding, topic or subscription. */
export interface BrokerEntity {
  /** In the broker's own terms, such as `"queue"`. */
  readonly kind: string;
  /** Its name or path on the broker. For a binding, its two ends. */
  readonly name: string;
  /** Its settings, in the broker's own terms. */
  readonly properties: Readonly<Record<string, unknown>>;
}
