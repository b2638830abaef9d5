import type { Whereabouts } from "@ackord/core/adapter";
import type { Layout } from "./layout.js";
import type { Access } from "./options.js";

/** A namespace's name is unique in its cloud, so the broker need not be asked. */
export function whereaboutsOf(access: Access, layout: Layout): Whereabouts {
  return {
    identify: async () => `servicebus ${namespaceOf(access)}`,
    addressOf: (message) => ({ entity: layout.destination(message).name }),
  };
}

/** Outbox rows depend on this form. Only an emulator is told from another by its port. */
function namespaceOf(access: Access): string {
  const host = "namespace" in access ? access.namespace : /^Endpoint=sb:\/\/([^/]+)/.exec(access.text)?.[1];
  const { hostname, port } = new URL(`sb://${host?.toLowerCase()}`);
  const name = hostname
    .replace(/\.$/, "")
    .replace(".privatelink.", ".")
    .replace(/^(127\.0\.0\.1|\[::1\])$/, "localhost");
  return ["", "443", "5671", "5672"].includes(port) ? name : `${name}:${port}`;
}
