import type { Clock } from "../../base/clock.js";
import type { Backlog } from "../../seam/backlog.js";
import type { MemoryBroker } from "./memory-broker.js";
import { toRawMessage } from "./memory-queue.js";

/** `parts` is called at each use, since a driver lists its features before it has its fields. */
export function memoryBacklog(
  parts: () => { readonly broker: MemoryBroker; readonly clock: Clock },
): Backlog {
  return {
    async count(endpoints) {
      const { broker } = parts();
      const delayed = broker.listDelayed();
      const counts = endpoints.map(({ name, types }) => ({
        delayed: delayed.filter(({ message: { route, destination } }) =>
          route === "publish" ? types.includes(destination) : destination === name,
        ).length,
        held: broker.queues.get(name)?.unsettled,
      }));
      const unclaimed = delayed.filter(
        ({ message: { route, destination } }) =>
          route === "publish" && !endpoints.some(({ types }) => types.includes(destination)),
      );
      return { endpoints: counts, shared: unclaimed.length };
    },
    async takeDelayed(_endpoints, take) {
      const { broker, clock } = parts();
      for (const entry of broker.listDelayed()) {
        const { message, due } = entry;
        const endpoint = message.route === "publish" ? undefined : message.destination;
        const delay = Math.max(0, Math.ceil(due - clock.now()));
        if (await take({ message: toRawMessage({ message }), identity: undefined, endpoint, delay }))
          broker.cancel(entry);
      }
    },
  };
}
