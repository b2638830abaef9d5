import type { Publisher } from "../send/publisher.js";
import type { BusPart } from "../base/part.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";

export function publisherPart(publisher: Publisher, telemetry: Telemetry | undefined): BusPart {
  return {
    async connect(timeout) {
      await publisher.window.connect(timeout);
      const unwatch = telemetry?.instruments.watchOutstanding(() => publisher.window.outstanding);
      if (unwatch) publisher.closed.addEventListener("abort", unwatch);
    },
    async close({ until }) {
      await until(publisher.window.drain());
      await until(publisher.close());
    },
    health() {
      const health = publisher.health();
      return { ok: health.ok, publisher: health };
    },
  };
}
