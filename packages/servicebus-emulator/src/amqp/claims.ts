import { type AccessRight, authenticate, type Grant, requireRight } from "../access.js";
import { BrokerError } from "../broker-error.js";
import { entityPathOf } from "../broker/entity-path.js";
import type { Node } from "../broker/namespace.js";
import { textOf } from "../wire/codec.js";
import type { Context } from "./context.js";
import type { Reply, Request } from "./request.js";

export const MANAGEMENT_SUFFIX = /\/\$management$/i;

/** What one connection has proved that it may do, by putting tokens on `$cbs`. */
export class Claims {
  readonly #context: Context;
  readonly #hostname: string;
  readonly #checkAdmitted: () => void;
  /** By path in lower case. A grant covers the paths below its own. */
  readonly #grants = new Map<string, Grant>();

  constructor(context: Context, hostname: string, checkAdmitted: () => void) {
    this.#context = context;
    this.#hostname = hostname;
    this.#checkAdmitted = checkAdmitted;
  }

  putToken({ operation, properties, body }: Request): Reply {
    if (operation !== "put-token") throw BrokerError.unsupported(`the operation '${operation}' on $cbs`);
    this.#checkAdmitted();
    const audience = entityPathOf(textOf(properties.get("name")) ?? "");
    const grant = authenticate(textOf(body), audience, this.#context.namespace);
    const path = audience.replace(MANAGEMENT_SUFFIX, "");
    if (path !== "") this.#nodeAt(path);
    this.#grants.set(path.toLowerCase(), grant);
    return { status: 202 };
  }

  /** Throws unless the connection has that right to the node, and the node exists. */
  open(right: AccessRight, path: string): Node {
    const segments = path.toLowerCase().split("/");
    let grant = this.#grants.get(segments.join("/"));
    while (!grant && segments.pop() !== undefined) grant = this.#grants.get(segments.join("/"));
    requireRight(grant, right, path);
    return this.#nodeAt(path);
  }

  #nodeAt(path: string): Node {
    const node = this.#context.namespace.find(path);
    if (node) return node;
    this.#context.tally.notFound++;
    throw BrokerError.notFound(`sb://${this.#hostname}/${path}`);
  }
}
