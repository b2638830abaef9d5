import type { Order } from "./order.js";
import type { Target } from "./protocol.js";

/** How many requests a responder holds at once. */
export const ANSWERING = 400;

/** How many keys an ordered endpoint meets. */
export const KEYS = 1_000;

export interface Closable {
  close(): Promise<unknown>;
}

export interface Publisher extends Closable {
  /** Sends persistently, and resolves at the broker's confirm. */
  publish(order: Order): Promise<unknown>;
}

/** One library, used as its own documentation advises. */
export interface Client {
  publisher?(target: Target): Promise<Publisher>;
  /** Its `publish` asks, and resolves at the reply, which repeats the order. */
  requester?(target: Target): Promise<Publisher>;
  /** Holds up to `window` messages, and acknowledges each after `handle`. */
  consumer?(target: Target, window: number, handle: (order: Order) => void): Promise<Closable>;
}
