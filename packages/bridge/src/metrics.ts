import { getMeter, type Reporter } from "@ackord/core/internal";
import type { Route } from "./route.js";

/** Reports on the routes until the returned function is called. It reads their health, so a crossing costs nothing more. */
export function watchRoutes(routes: readonly Route[], reporter: Reporter): () => void {
  const meter = getMeter();
  const forwarded = meter.createObservableCounter("ackord.bridge.forwarded.messages", {
    description: "Messages that a bridge has forwarded, without the parked ones",
    unit: "{message}",
  });
  const parked = meter.createCounter("ackord.bridge.parked.messages", {
    description: "Messages that a bridge has parked, since the other broker cannot take them",
    unit: "{message}",
  });
  const holding = meter.createObservableGauge("ackord.bridge.holding", {
    description: "Deliveries that a bridge has not yet settled",
    unit: "{message}",
  });
  const ok = meter.createObservableGauge("ackord.bridge.ok", {
    description: "1 while a bridge's route is ok, and otherwise 0",
  });
  const observe: Parameters<typeof meter.addBatchObservableCallback>[0] = (result) => {
    for (const route of routes) {
      const health = route.health();
      const attributes = attributesOf(route.name);
      result.observe(forwarded, health.forwarded, attributes);
      result.observe(holding, health.holding, attributes);
      result.observe(ok, Number(health.ok), attributes);
    }
  };
  meter.addBatchObservableCallback(observe, [forwarded, holding, ok]);
  const stopCounting = reporter.on("parked", ({ endpoint }) => parked.add(1, attributesOf(endpoint)));
  return () => {
    meter.removeBatchObservableCallback(observe, [forwarded, holding, ok]);
    stopCounting();
  };
}

function attributesOf(endpoint: string): Record<string, string> {
  return { "messaging.destination.name": endpoint };
}
