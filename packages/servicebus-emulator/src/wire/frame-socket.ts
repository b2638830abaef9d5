import type { Duplex } from "node:stream";
import { BrokerError } from "../broker-error.js";
import { composite, createWriter, decode, type Fields, fieldsOf, numberOf, type Writer } from "./codec.js";
import { Performative } from "./performative.js";

export const MAX_FRAME_SIZE = 65_536;
const HEADER_SIZE = 8;
const PROTOCOL_MARK = Buffer.from("AMQP").readUInt32BE();
const FLUSH_SIZE = 65_536;
const CONGESTION_SIZE = 4 * 1024 * 1024;

export interface Frame {
  readonly channel: number;
  readonly performative: number | undefined;
  readonly fields: Fields;
  /** A view of the socket's buffer: copy it to keep it. */
  readonly payload: Buffer;
}

export interface FrameListener {
  protocolHeader(header: Buffer): void;
  frame(frame: Frame): void;
  /** The client has caught up with what was written. */
  writable(): void;
  /** The input cannot be read, or one of the methods above threw. */
  failed(error: BrokerError): void;
}

/** Cuts a socket's input into AMQP frames, and gathers the frames of one tick into one write. */
export class FrameSocket {
  readonly #socket: Duplex;
  readonly #listener: FrameListener;
  #unread: Buffer = Buffer.alloc(0);
  #unsent: Writer | undefined;

  constructor(socket: Duplex, listener: FrameListener) {
    this.#socket = socket;
    this.#listener = listener;
    socket.on("data", (chunk: Buffer) => this.#guard(() => this.#read(chunk)));
    socket.on("drain", () => {
      socket.resume();
      this.#guard(() => listener.writable());
    });
  }

  /** False while the client is far behind. Input is paused as well, which bounds what can pile up. */
  get writable(): boolean {
    return this.#socket.writable && this.#socket.writableLength < CONGESTION_SIZE;
  }

  writeBytes(bytes: Buffer): void {
    this.#writer().write_bytes(bytes);
  }

  write(channel: number, performative: number, fields: Fields, payload?: Buffer): void {
    const writer = this.#writer();
    const start = writer.position;
    try {
      writer.write_uint(0, 4);
      writer.write_uint(HEADER_SIZE / 4, 1);
      writer.write_uint(performative >= Performative.saslMechanisms ? 1 : 0, 1);
      writer.write_uint(channel, 2);
      writer.write(composite(performative, fields));
    } catch (error) {
      // An echoed field may not encode again, and half a frame would garble the close that follows.
      writer.position = start;
      throw error;
    }
    if (payload) writer.write_bytes(payload);
    writer.buffer.writeUInt32BE(writer.position - start, start);
    if (writer.position >= FLUSH_SIZE) this.#flush();
  }

  /** Closes after what has been written. */
  end(): void {
    this.#flush();
    this.#socket.end(() => this.#socket.destroy());
  }

  #writer(): Writer {
    if (!this.#unsent) {
      this.#unsent = createWriter(2048);
      process.nextTick(() => this.#flush());
    }
    return this.#unsent;
  }

  #flush(): void {
    const unsent = this.#unsent;
    this.#unsent = undefined;
    if (!unsent || !this.#socket.writable) return;
    this.#socket.write(unsent.toBuffer());
    if (!this.writable) this.#socket.pause();
  }

  #guard(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#listener.failed(BrokerError.from(error));
    }
  }

  #read(chunk: Buffer): void {
    if (!this.#socket.writable) return;
    const bytes = this.#unread.length === 0 ? chunk : Buffer.concat([this.#unread, chunk]);
    let position = 0;
    while (bytes.length - position >= HEADER_SIZE && this.#socket.writable) {
      const size = bytes.readUInt32BE(position);
      if (size === PROTOCOL_MARK) {
        this.#listener.protocolHeader(bytes.subarray(position, (position += HEADER_SIZE)));
      } else if (size < HEADER_SIZE || size > MAX_FRAME_SIZE) {
        throw new BrokerError("malformed", `A frame must be ${HEADER_SIZE} to ${MAX_FRAME_SIZE} bytes long.`);
      } else if (position + size <= bytes.length) {
        this.#readFrame(bytes.subarray(position, (position += size)));
      } else break;
    }
    this.#unread = bytes.subarray(position);
  }

  #readFrame(bytes: Buffer): void {
    const bodyStart = bytes[4]! * 4;
    const isHeartbeat = bodyStart === bytes.length;
    if (isHeartbeat) return;
    const { value, end } = decode(bytes, bodyStart);
    this.#listener.frame({
      channel: bytes.readUInt16BE(6),
      performative: numberOf(value.descriptor),
      fields: fieldsOf(value),
      payload: bytes.subarray(end),
    });
  }
}
