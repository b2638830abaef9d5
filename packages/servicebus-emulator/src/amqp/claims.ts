import { type AccessRight, authenticate, type Grant, requireRight } from "../access.js";
import { BrokerError } from "../broker-error.js";
import { entityPathOf } from "../broker/entity-path.js";
import type { Namespace } from "../broker/namespace.js";
import { textOf } from "../wire/codec.js";
import type { Reply, Request } from "./request.js";

export const MANAGEMENT_SUFFIX = /\/\$management$/i;

/** What one connection has proved that it may do, by putting tokens on `$cbs`. */
export class Claims {
  readonly #namespace: Namespace;
  /** By path in lower case. A grant covers the paths below its own. */
  readonly #grants = new Map<string, Grant>();

  constructor(namespace: Namespace) {
    this.#namespace = namespace;
  }

  putToken({ operation, properties, body }: Request): Reply {
    if (operation !== "put-token") throw BrokerError.unsupported(`the operation '${operation}' on $cbs`);
    const audience = entityPathOf(textOf(properties.get("name")) ?? "");
    const grant = authenticate(textOf(body), audience);
    const path = audience.replace(MANAGEMENT_SUFFIX, "");
    if (path !== "") this.#namespace.get(path);
    this.#grants.set(path.toLowerCase(), grant);
    return { status: 202 };
  }

  require(right: AccessRight, path: string): void {
    const segments = path.toLowerCase().split("/");
    let grant = this.#grants.get(segments.join("/"));
    while (!grant && segments.pop() !== undefined) grant = this.#grants.get(segments.join("/"));
    requireRight(grant, right, path);
  }
}
