import type { Socket } from "node:net";
import type { PassThrough } from "node:stream";

const gathering = new WeakSet<Socket>();

/**
 * amqplib makes one system call per frame. This gathers the frames that it writes in one go, and sends them
 * before the event loop moves on, so it delays and reorders nothing.
 */
export function gatherWrites(socket: Socket): void {
  if (gathering.has(socket)) return;
  gathering.add(socket);
  const write = socket.write.bind(socket);
  const uncork = (): void => socket.uncork();
  socket.write = (chunk: Uint8Array | string): boolean => {
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(uncork);
    }
    return write(chunk);
  };
}

/**
 * amqplib holds each frame of a channel until the end of the event loop's turn. This writes it at once, if the
 * socket has room and no earlier frame of the channel is waiting. That order must hold: confirms are matched to
 * publishes by it, and a multiple ack that overtook a reject would lose the rejected message.
 */
export function writeThrough(buffer: PassThrough, socket: Socket): void {
  const enqueue = buffer.write.bind(buffer);
  buffer.write = (frames: Buffer): boolean => {
    const mustWait = buffer.readableLength + buffer.writableLength > 0 || socket.writableNeedDrain;
    if (mustWait) return enqueue(frames);
    socket.write(frames);
    return true;
  };
}
