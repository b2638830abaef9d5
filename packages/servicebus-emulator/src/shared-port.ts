import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { type SecureContext, TLSSocket } from "node:tls";

const FIRST_BYTE_OF_AMQP = "A".charCodeAt(0);
const FIRST_BYTE_OF_TLS = 0x16;
const SILENCE_LIMIT = 60_000;

export interface Protocols {
  readonly amqp?: (socket: Socket) => void;
  readonly http?: (socket: Socket) => void;
}

/** One loopback port for up to two protocols, each with or without TLS. They are told apart by the first byte that a client sends. */
export class SharedPort {
  readonly #server = createServer({ noDelay: true }, (socket) => this.#accept(socket));
  readonly #sockets = new Set<Socket>();
  readonly #protocols: Protocols;
  readonly #secureContext: SecureContext | undefined;
  #state: "accepting" | "refusing" = "accepting";

  constructor(protocols: Protocols, secureContext: SecureContext | undefined) {
    this.#secureContext = secureContext;
    this.#protocols = protocols;
  }

  async listen(port: number): Promise<number> {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    // A failed accept costs that one client its connection, and must not reach the host process.
    this.#server.on("error", () => {});
    return (this.#server.address() as AddressInfo).port;
  }

  /** Keeps listening, so that no other process can take the port meanwhile. */
  refuse(): void {
    this.#state = "refusing";
    for (const socket of this.#sockets) socket.destroy();
  }

  accept(): void {
    this.#state = "accepting";
  }

  async close(): Promise<void> {
    const closed = [this.#server.close(), ...this.#sockets].map(
      (resource) => new Promise((resolve) => resource.once("close", resolve)),
    );
    this.refuse();
    await Promise.all(closed);
  }

  #accept(socket: Socket): void {
    // Every error is followed by "close", which is where each protocol cleans up.
    socket.on("error", () => {});
    this.#sockets.add(socket);
    socket.once("close", () => this.#sockets.delete(socket));
    if (this.#state === "refusing") {
      socket.resetAndDestroy();
      return;
    }
    this.#route(socket, this.#secureContext);
  }

  #route(socket: Socket, secureContext?: SecureContext): void {
    socket.setTimeout(SILENCE_LIMIT, () => socket.destroy());
    socket.once("data", (chunk: Buffer) => {
      socket.setTimeout(0).pause().unshift(chunk);
      if (secureContext && chunk[0] === FIRST_BYTE_OF_TLS) {
        const secure = new TLSSocket(socket, { isServer: true, secureContext });
        return this.#route(secure.on("error", () => socket.destroy()));
      }
      const serve = this.#protocols[chunk[0] === FIRST_BYTE_OF_AMQP ? "amqp" : "http"];
      if (!serve) return void socket.destroy();
      serve(socket);
      socket.resume();
    });
  }
}
