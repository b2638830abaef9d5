import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { FailedMessage } from "@ackord/core";

const BLOCK_BYTES = 256 * 2 ** 10;
const MAX_MESSAGE = 256 * 2 ** 10;
const MAX_BYTES = 64 * 2 ** 20;

/**
 * Whole messages, so that opening one does not mean reading the queue up to it. Stacks and headers repeat, so they
 * are compressed in blocks.
 */
export class KeptMessages {
  bytes: number = 0;
  readonly #blocks: Buffer[] = [];
  #open: Buffer[] = [];
  #openBytes = 0;

  /** Gives a function that brings the message back, or `undefined` if there is no room for it. */
  keep(message: FailedMessage): (() => FailedMessage) | undefined {
    if (this.bytes > MAX_BYTES || message.body.length > MAX_MESSAGE) return undefined;
    const bytes = serialize(message);
    const [block, start] = [this.#blocks.length, this.#openBytes];
    this.#open.push(bytes);
    this.#openBytes += bytes.length;
    if (this.#openBytes >= BLOCK_BYTES) this.#seal();
    return this.#reader(block, start);
  }

  #reader(index: number, start: number): () => FailedMessage {
    return () => {
      const sealed = this.#blocks[index];
      const block = sealed ? inflateRawSync(sealed) : Buffer.concat(this.#open);
      return deserialize(block.subarray(start)) as FailedMessage;
    };
  }

  #seal(): void {
    // zlib's result is a slice of a larger buffer.
    const block = Buffer.from(deflateRawSync(Buffer.concat(this.#open), { level: 1 }));
    this.#blocks.push(block);
    this.bytes += block.length;
    this.#open = [];
    this.#openBytes = 0;
  }
}
