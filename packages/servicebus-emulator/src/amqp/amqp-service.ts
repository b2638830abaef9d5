import type { Duplex } from "node:stream";
import { Connection } from "../wire/connection.js";
import { Client } from "./client.js";
import type { Context } from "./context.js";

/** The emulator's AMQP connections. */
export class AmqpService {
  readonly #context: Context;
  readonly #connections = new Set<Connection>();

  constructor(context: Context) {
    this.#context = context;
  }

  accept(socket: Duplex): void {
    const connection = new Connection(socket, (opening) => new Client(this.#context, opening));
    this.#connections.add(connection);
    socket.once("close", () => this.#connections.delete(connection));
  }

  dropConnections(): void {
    for (const connection of this.#connections) connection.drop();
  }
}
