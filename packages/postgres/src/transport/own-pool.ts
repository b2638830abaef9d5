import { Socket } from "node:net";
import { TransportError } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { within } from "@ackord/core/internal";
import type { ClientConfig, Pool } from "pg";
import { fromPg } from "../adapters/pg.js";
import type { Database } from "../database.js";

/** How long the server gets to hear that its connections are ending. */
const GOODBYE = 1_000;

/** The connections of a transport that was given a URL. */
export class OwnPool {
  readonly database: Database<unknown>;
  readonly #pool: Pool;
  readonly #sockets = new Set<Socket>();

  /** pg is loaded here, so that an application on another library need not install it. */
  static async open(url: string, size: number, timeout: number, broken: () => void): Promise<OwnPool> {
    const { default: pg } = await import("pg").catch((cause: unknown) => {
      const remedy = 'A postgres:// URL needs the package "pg". Install it, or pass { store }';
      throw new TransportError(remedy, { permanent: true, cause });
    });
    return new OwnPool(pg, { connectionString: url, max: size }, timeout, broken);
  }

  private constructor(
    pg: { Pool: typeof Pool },
    given: { connectionString: string; max: number },
    timeout: number,
    broken: () => void,
  ) {
    const config: ClientConfig = {
      ...given,
      fallback_application_name: "ackord",
      connectionTimeoutMillis: timeout,
      // The pool destroys a connection whose query fails, so a silent one is not used again.
      query_timeout: timeout,
      keepAlive: true,
      stream: () => {
        const socket = new Socket();
        this.#sockets.add(socket);
        return socket.once("close", () => this.#sockets.delete(socket));
      },
    };
    this.#pool = new pg.Pool(config).on("error", broken);
    this.database = fromPg(this.#pool);
  }

  async close(force: AbortSignal): Promise<void> {
    await within(systemClock, GOODBYE, this.#pool.end(), force);
    for (const socket of this.#sockets) socket.destroy();
  }
}
