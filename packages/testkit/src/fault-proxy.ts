import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/** Which way bytes travel: acks and publishes go `"to-broker"`, confirms and deliveries `"to-client"`. */
export type FaultDirection = "to-broker" | "to-client" | "both";

/** The server that a {@link FaultProxy} stands in front of. */
export interface FaultProxyTarget {
  /** A host name or an address. */
  readonly host: string;
  /** Its TCP port. */
  readonly port: number;
}

/** A TCP proxy on loopback that breaks on demand. A fault lasts until `restore`, for new connections too. */
export interface FaultProxy extends AsyncDisposable {
  /** Connect here in place of the target. */
  readonly host: string;
  /** The free port that it took. */
  readonly port: number;
  /** How many client connections are open. */
  readonly connections: number;
  /** How many bytes `swallow` has dropped in all. */
  readonly swallowed: number;
  /** Drops every open connection, with whatever it was holding back. New ones are accepted. */
  cut(): void;
  /** Stops reading, so that senders back up as on a silent network. Nothing is lost. Default `"both"`. */
  stall(direction?: FaultDirection): void;
  /** Reads and drops bytes: lost acks `"to-broker"`, lost confirms `"to-client"`. Default `"both"`. */
  swallow(direction?: FaultDirection): void;
  /** Drops new connections as they arrive. Open ones go on: add `cut` for an outage. */
  refuse(): void;
  /** Ends every fault. A connection that had bytes swallowed cannot go on, so it is cut. */
  restore(): void;
  /** Drops every connection and frees the port. */
  close(): Promise<void>;
}

type Lane = Exclude<FaultDirection, "both">;
type Mode = "forward" | "stall" | "swallow";

const HOST = "127.0.0.1";

/** Starts a {@link FaultProxy} on a free loopback port. */
export async function startFaultProxy(target: FaultProxyTarget): Promise<FaultProxy> {
  const modes: Record<Lane, Mode> = { "to-broker": "forward", "to-client": "forward" };
  const links = new Set<Link>();
  let refusing = false;
  let swallowed = 0;

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    if (refusing) {
      client.destroy();
      return;
    }
    const broker = connect({ host: target.host, port: target.port, noDelay: true, allowHalfOpen: true });
    const link = new Link(client, broker, modes, (bytes) => (swallowed += bytes));
    links.add(link);
    void link.closed.then(() => links.delete(link));
  });
  await once(server.listen(0, HOST), "listening");
  const closed = new Promise((resolve) => server.once("close", resolve));

  const set = (direction: FaultDirection, mode: Mode): void => {
    if (direction !== "to-client") modes["to-broker"] = mode;
    if (direction !== "to-broker") modes["to-client"] = mode;
    for (const link of links) link.move();
  };
  const cut = (): void => {
    for (const link of links) link.cut();
    links.clear();
  };
  const close = async (): Promise<void> => {
    server.close();
    cut();
    await closed;
  };

  return {
    host: HOST,
    port: (server.address() as AddressInfo).port,
    get connections() {
      return links.size;
    },
    get swallowed() {
      return swallowed;
    },
    cut,
    stall: (direction = "both") => set(direction, "stall"),
    swallow: (direction = "both") => set(direction, "swallow"),
    refuse() {
      refusing = true;
    },
    restore() {
      refusing = false;
      for (const link of links) if (link.damaged) link.cut();
      set("both", "forward");
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

/** One client's pair of sockets. It reads only what it can pass on, so it holds no more than their buffers. */
class Link {
  readonly closed: Promise<unknown>;
  damaged = false;
  readonly #client: Socket;
  readonly #broker: Socket;
  readonly #modes: Readonly<Record<Lane, Mode>>;
  readonly #onSwallow: (bytes: number) => void;

  constructor(client: Socket, broker: Socket, modes: Record<Lane, Mode>, onSwallow: (bytes: number) => void) {
    this.#client = client;
    this.#broker = broker;
    this.#modes = modes;
    this.#onSwallow = onSwallow;
    const sockets = [client, broker];
    this.closed = Promise.all(sockets.map((socket) => new Promise((done) => socket.once("close", done))));
    for (const socket of sockets) {
      for (const event of ["readable", "drain", "end"]) socket.on(event, () => this.move());
      socket.on("error", () => this.cut());
    }
  }

  move(): void {
    this.#move(this.#client, this.#broker, this.#modes["to-broker"]);
    this.#move(this.#broker, this.#client, this.#modes["to-client"]);
  }

  cut(): void {
    this.#client.destroy();
    this.#broker.destroy();
  }

  #move(from: Socket, to: Socket, mode: Mode): void {
    if (mode === "stall" || to.destroyed) return;
    while (mode === "swallow" || !to.writableNeedDrain) {
      const chunk = from.read() as Buffer | null;
      if (chunk === null) break;
      if (mode === "forward") {
        to.write(chunk);
      } else {
        this.damaged = true;
        this.#onSwallow(chunk.length);
      }
    }
    if (from.readableEnded && mode === "forward") to.end();
  }
}
