import { setMaxListeners } from "node:events";
import { TransportError } from "@ackord/core";
import type { Connection } from "./connection.js";

/** One user's share of a connection. */
export interface Lease {
  readonly connection: Connection;
  /** Aborts when the lease or its connection ends. The user must close its links then. */
  readonly ended: AbortSignal;
  /** Says that the broker has stopped answering, so that whoever comes next gets another connection. */
  readonly retire: () => void;
  /** The last user closes the connection: politely, or at once. Never fails. */
  readonly release: (how: "close" | "destroy") => Promise<void>;
}

/**
 * Shares connections, since a namespace allows only so many, and Microsoft's emulator ten. One that was lost or
 * has gone silent gets no new users, and lasts until its present ones have finished.
 */
export class ConnectionPool {
  readonly #connect: () => Connection;
  readonly #usersEach: number;
  /** The connections that take new users, with their present ones. */
  readonly #shared = new Map<Connection, Set<AbortController>>();

  constructor(connect: () => Connection, usersEach: number) {
    this.#connect = connect;
    this.#usersEach = usersEach;
  }

  acquire(): Lease {
    const [connection, users] =
      [...this.#shared].find(([, { size }]) => size < this.#usersEach) ?? this.#add();
    const user = new AbortController();
    const retire = (): void => void this.#shared.delete(connection);
    setMaxListeners(0, user.signal);
    users.add(user);
    return {
      connection,
      ended: user.signal,
      retire,
      release: async (how) => {
        user.abort(new TransportError("the connection was closed"));
        if (!users.delete(user) || users.size > 0) return;
        retire();
        await connection[how]();
      },
    };
  }

  #add(): [Connection, Set<AbortController>] {
    const connection = this.#connect();
    const users = new Set<AbortController>();
    this.#shared.set(connection, users);
    connection.onLost(() => this.#shared.delete(connection));
    connection.ended.addEventListener("abort", () => {
      this.#shared.delete(connection);
      for (const user of users) user.abort(connection.ended.reason);
    });
    return [connection, users];
  }
}
