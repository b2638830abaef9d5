import { type Keywords, type Schema, Shapes } from "./shapes.js";

/** A schema with its version: a type's payload, or a saga's state. */
export interface Versioned {
  readonly schema: Schema;
  readonly version: number;
  /** The versions that it has a step from. */
  readonly upcasts: readonly number[];
}

/** Where a value may be `undefined`, a document of 0.2 does not tell it. */
export interface TypeContract extends Versioned {
  /** The oldest first. */
  readonly names: readonly string[];
  readonly sentAs: string;
  readonly key: string | null | undefined;
  readonly topic: string | undefined;
  readonly encrypted: boolean | "accept-clear";
  readonly contentType: string;
  readonly format: string | undefined;
  /** The format's headers and fields by name, each with its value as JSON if that is fixed. */
  readonly envelope: ReadonlyMap<string, string | undefined>;
}

export interface EndpointContract {
  /** The oldest first. */
  readonly names: readonly string[];
  readonly handles: readonly string[];
  readonly ordered: boolean | undefined;
  readonly state: Versioned | undefined;
}

/** What a document promises to messages in flight and to other services. */
export interface Contract {
  readonly shapes: Shapes;
  readonly types: readonly TypeContract[];
  readonly endpoints: readonly EndpointContract[];
}

const ENDPOINT = "endpoint_";

/** Throws for what `ackord asyncapi` did not write. */
export function readContract(document: Keywords): Contract {
  const { asyncapi, channels, components } = document ?? {};
  if (typeof asyncapi !== "string" || !channels || !components?.messages || !components.schemas)
    throw new TypeError("it has no channels, messages and schemas");
  const types = Object.entries<Keywords>(components.messages).map(([name, message]): TypeContract => {
    if (!Object.hasOwn(components.schemas, name)) throw new TypeError(`it has no schema for "${name}"`);
    const { headers, payload, contentType, "x-format": format } = message;
    const fields = Object.entries<Keywords>({ ...headers?.properties, ...payload?.properties });
    return {
      ...versioned(message, components.schemas[name]),
      names: [...(message["x-formerly"] ?? []), name],
      sentAs: message["name"],
      key: message["x-key"],
      topic: message["x-topic"] ?? channels[`type_${name}`]?.address,
      encrypted: message["x-encrypted"] ?? false,
      contentType,
      format,
      envelope: new Map(fields.map(([field, schema]) => [field, JSON.stringify(schema["const"])])),
    };
  });
  const endpoints = Object.entries<Keywords>(channels)
    .filter(([id]) => id.startsWith(ENDPOINT))
    .map(([id, channel]): EndpointContract => ({
      names: [...(channel["x-formerly"] ?? []), id.slice(ENDPOINT.length)],
      handles: [...Object.keys(channel["messages"] ?? {}), ...(channel["x-timeouts"] ?? [])],
      ordered: channel["x-ordered"],
      state: channel["x-state"] && versioned(channel["x-state"], channel["x-state"].schema),
    }));
  return { shapes: new Shapes(document), types, endpoints };
}

function versioned(owner: Keywords, schema: Schema): Versioned {
  const version: unknown = owner["x-version"];
  if (!Number.isInteger(version)) throw new TypeError("a message has no x-version");
  return { schema, version: version as number, upcasts: owner["x-upcasts"] ?? [] };
}
