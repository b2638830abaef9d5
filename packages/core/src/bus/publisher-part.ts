import type { Publisher } from "../send/publisher.js";
import type { BusPart } from "../base/part.js";

export function publisherPart(publisher: Publisher): BusPart {
  return {
    connect: (timeout) => publisher.connect(timeout),
    async drain({ until }) {
      await until(publisher.window.drain());
      await until(publisher.close());
    },
    health() {
      const health = publisher.health();
      return { ok: health.ok, publisher: health };
    },
  };
}
