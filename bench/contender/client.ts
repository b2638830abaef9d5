import type { Order } from "./order.js";
import type { Target } from "./protocol.js";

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
  /** Holds up to `window` messages, and acknowledges each after `handle`. */
  consumer?(target: Target, window: number, handle: (order: Order) => void): Promise<Closable>;
}
