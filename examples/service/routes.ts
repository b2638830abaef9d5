import type { IncomingMessage } from "node:http";
import { type Bus, PublishError } from "@ackord/core";
import { OrderPlaced } from "./messages.js";

/** `GET /health`, and `POST /orders?id=…&total=…&card=…`. Gives a status and a JSON body. */
export async function route(bus: Bus, { method, url }: IncomingMessage): Promise<[number, unknown]> {
  const [path, query] = (url ?? "").split("?");
  if (method === "GET" && path === "/health") {
    const health = bus.health();
    return [health.ok ? 200 : 503, health];
  }
  if (method !== "POST" || path !== "/orders") return [404, { error: "Try GET /health or POST /orders" }];

  const fields = new URLSearchParams(query);
  const orderId = fields.get("id") ?? "";
  const card = (fields.get("card") ?? "good") as "good";
  try {
    // With the order's id as the send id, a client may repeat the request after any failure.
    const order = { orderId, total: Number(fields.get("total") ?? NaN), card };
    return [202, await bus.publish(OrderPlaced, order, { sendId: orderId })];
  } catch (error) {
    if (!(error instanceof PublishError)) throw error;
    return [error.retryable ? 503 : 400, { outcome: error.outcome, error: error.message }];
  }
}
