import { type Fields, numberOf, requireNumber, types, type Value } from "./codec.js";
import type { FrameSocket } from "./frame-socket.js";
import { Performative } from "./performative.js";

/** Transfers are dealt with as they arrive, so the emulator never has to close its window. */
const WINDOW = 2 ** 31 - 1;
const TRANSFER_OVERHEAD = 64;
export const MAX_HANDLE = 255;

interface Transfer {
  readonly handle: number;
  readonly fields: Fields;
  readonly payload: Buffer;
}

/** The output of one session: numbers its transfers, splits them into frames and obeys the client's window. */
export class Channel {
  readonly #frames: FrameSocket;
  readonly #number: number;
  readonly #payloadSize: number;
  /** The rest of a message that met a closed window halfway. */
  #backlog: Transfer[] = [];
  #window: number;
  #nextIncomingId: number;
  #nextOutgoingId = 0;
  #deliveries = 0;

  /** Answers the client's `begin`, on the same channel number. */
  constructor(frames: FrameSocket, number: number, frameSize: number, [, nextId, window]: Fields) {
    this.#frames = frames;
    this.#number = number;
    this.#payloadSize = frameSize - TRANSFER_OVERHEAD;
    this.#nextIncomingId = requireNumber(nextId, "next-outgoing-id");
    this.#window = requireNumber(window, "incoming-window");
    const limits = [0, WINDOW, WINDOW, MAX_HANDLE].map((limit) => types.wrap_uint(limit));
    this.write(Performative.begin, [types.wrap_ushort(number), ...limits]);
  }

  get writable(): boolean {
    return this.#window > 0 && this.#frames.writable;
  }

  /** How many have been sent. */
  get deliveries(): number {
    return this.#deliveries;
  }

  get hasBacklog(): boolean {
    return this.#backlog.length > 0;
  }

  write(performative: number, fields: Fields, payload?: Buffer): void {
    this.#frames.write(this.#number, performative, fields, payload);
  }

  countIncomingTransfer(): void {
    this.#nextIncomingId = (this.#nextIncomingId + 1) >>> 0;
  }

  updateWindow([nextIncomingId, window]: Fields): void {
    const inFlight = (this.#nextOutgoingId - (numberOf(nextIncomingId) ?? 0)) | 0;
    this.#window = requireNumber(window, "incoming-window") - inFlight;
    this.#sendBacklog();
  }

  flow(handle: number, deliveryCount: number, credit: number, drain: boolean): void {
    const counters = [handle, deliveryCount, credit].map((counter) => types.wrap_uint(counter));
    this.#writeFlow([...counters, undefined, types.wrap_boolean(drain)]);
  }

  settle(role: "sender" | "receiver", deliveryId: number, outcome: Value): void {
    const id = types.wrap_uint(deliveryId);
    const isReceiver = types.wrap_boolean(role === "receiver");
    this.write(Performative.disposition, [isReceiver, id, id, types.wrap_boolean(true), outcome]);
  }

  /** Returns the delivery's id. */
  transfer(handle: number, tag: Buffer, message: Buffer, settled: boolean): number {
    const id = this.#deliveries++ >>> 0;
    for (let start = 0; start < message.length; start += this.#payloadSize) {
      const end = start + this.#payloadSize;
      const fields = [
        types.wrap_uint(handle),
        types.wrap_uint(id),
        types.wrap_binary(tag),
        types.wrap_uint(0),
        types.wrap_boolean(settled),
        types.wrap_boolean(end < message.length),
      ];
      this.#backlog.push({ handle, fields, payload: message.subarray(start, end) });
    }
    this.#sendBacklog();
    return id;
  }

  /** No transfer may follow its link's detach. */
  discardBacklog(handle: number): void {
    this.#backlog = this.#backlog.filter((transfer) => transfer.handle !== handle);
  }

  #sendBacklog(): void {
    for (const { fields, payload } of this.#backlog.splice(0, Math.max(this.#window, 0))) {
      this.#window--;
      this.#nextOutgoingId = (this.#nextOutgoingId + 1) >>> 0;
      this.write(Performative.transfer, fields, payload);
      // rhea does not look at its window while it only reads transfers. A flow makes it look, and reopen it.
      if (this.#window === 0) this.#writeFlow([]);
    }
  }

  #writeFlow(linkFields: Fields): void {
    const counters = [this.#nextIncomingId, WINDOW, this.#nextOutgoingId, WINDOW];
    this.write(Performative.flow, [...counters.map((counter) => types.wrap_uint(counter)), ...linkFields]);
  }
}
