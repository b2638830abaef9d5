import type { Duplex } from "node:stream";
import { BrokerError } from "../broker-error.js";
import { errorValue, type Fields, numberOf, textOf, types } from "./codec.js";
import { type Frame, FrameSocket, MAX_FRAME_SIZE } from "./frame-socket.js";
import { Performative } from "./performative.js";
import { Session, type SessionHandler } from "./session.js";
import { Channel } from "./channel.js";
import type { Ending } from "./link.js";

const SASL_HEADER = Buffer.from("AMQP\x03\x01\x00\x00");
const AMQP_HEADER = Buffer.from("AMQP\x00\x01\x00\x00");
const HEARTBEAT = Buffer.from([0, 0, 0, 8, 2, 0, 0, 0]);
const SYMBOL = 0xa3;
const MIN_FRAME_SIZE = 512;
const MAX_CHANNEL = 4999;

/** A connection that has just opened. */
export interface Opening {
  /** The host that the client says it has called. */
  readonly hostname: string;
  readonly close: (error: BrokerError) => void;
}

/** What gives a connection its meaning. */
export interface Peer {
  beginSession(): SessionHandler;
  /** Called once, after the connection's links have ended. */
  end(): void;
}

/**
 * The server's end of an AMQP 1.0 connection.
 *
 * It takes only the codec from rhea. rhea's own endpoints decode each message and lose its types, send
 * neighbouring outcomes as one, stall behind an unsettled delivery, and throw from ticks that nobody can catch.
 */
export class Connection {
  readonly #socket: Duplex;
  readonly #frames: FrameSocket;
  readonly #createPeer: (opening: Opening) => Peer;
  readonly #sessions = new Map<number, Session>();
  #state: "greeting" | "sasl" | "opening" | "open" | "closed" = "greeting";
  #peer: Peer | undefined;
  #frameSize = MAX_FRAME_SIZE;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor(socket: Duplex, createPeer: (opening: Opening) => Peer) {
    this.#socket = socket;
    this.#createPeer = createPeer;
    this.#frames = new FrameSocket(socket, {
      protocolHeader: (header) => this.#greet(header),
      frame: (frame) => this.#dispatch(frame),
      writable: () => this.#sessions.forEach((session) => session.resume()),
      failed: (error) => this.#close(error),
    });
    socket.once("close", () => this.#release("lost"));
  }

  drop(): void {
    this.#socket.destroy();
    this.#release("lost");
  }

  #greet(header: Buffer): void {
    if (this.#state !== "greeting") throw new BrokerError("malformed", "A protocol header is out of place.");
    if (header.equals(AMQP_HEADER)) {
      this.#state = "opening";
      this.#frames.writeBytes(AMQP_HEADER);
      return;
    }
    this.#frames.writeBytes(SASL_HEADER);
    if (!header.equals(SASL_HEADER)) return this.#close();
    this.#state = "sasl";
    const mechanisms = types.wrap_array(["ANONYMOUS", "MSSBCBS"], SYMBOL, undefined);
    this.#frames.write(0, Performative.saslMechanisms, [mechanisms]);
  }

  #dispatch(frame: Frame): void {
    if (this.#peer) return this.#dispatchOpen(frame, this.#peer);
    if (this.#state === "opening" && frame.performative === Performative.open)
      return this.#open(frame.fields);
    if (this.#state !== "sasl" || frame.performative !== Performative.saslInit) {
      throw new BrokerError("malformed", "A frame came before the connection was open.");
    }
    // Anyone may connect. Rights come later, from the tokens that the client puts on $cbs.
    this.#frames.write(0, Performative.saslOutcome, [types.wrap_ubyte(0)]);
    this.#state = "greeting";
  }

  #open([, hostname, frameSize, , idleTimeout]: Fields): void {
    this.#state = "open";
    this.#frameSize = Math.max(MIN_FRAME_SIZE, Math.min(numberOf(frameSize) ?? Infinity, MAX_FRAME_SIZE));
    this.#frames.write(0, Performative.open, [
      types.wrap_string("ackord-servicebus-emulator"),
      undefined,
      types.wrap_uint(MAX_FRAME_SIZE),
      types.wrap_ushort(MAX_CHANNEL),
    ]);
    this.#peer = this.#createPeer({ hostname: textOf(hostname) ?? "", close: (error) => this.#close(error) });
    const patience = numberOf(idleTimeout);
    if (!patience) return;
    const interval = Math.min(Math.max(patience / 2, 50), 30_000);
    this.#heartbeat = setInterval(() => this.#frames.writeBytes(HEARTBEAT), interval);
  }

  #dispatchOpen(frame: Frame, peer: Peer): void {
    const { channel, performative } = frame;
    if (performative === Performative.close) return this.#close();
    const session = this.#sessions.get(channel);
    if (performative === Performative.begin && !session && channel <= MAX_CHANNEL) {
      const output = new Channel(this.#frames, channel, this.#frameSize, frame.fields);
      this.#sessions.set(channel, new Session(output, peer.beginSession()));
    } else if (!session) {
      throw new BrokerError("malformed", `Channel ${channel} has no session.`);
    } else if (performative === Performative.end) {
      this.#sessions.delete(channel);
      session.release("closed");
      this.#frames.write(channel, Performative.end, []);
    } else session.dispatch(frame);
  }

  #close(error?: BrokerError): void {
    if (this.#state === "open") this.#frames.write(0, Performative.close, [error && errorValue(error)]);
    this.#frames.end();
    this.#release(error ? "lost" : "closed");
  }

  #release(ending: Ending): void {
    this.#state = "closed";
    clearInterval(this.#heartbeat);
    for (const session of this.#sessions.values()) session.release(ending);
    this.#sessions.clear();
    this.#peer?.end();
    this.#peer = undefined;
  }
}
