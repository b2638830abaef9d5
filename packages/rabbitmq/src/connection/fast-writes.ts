import type { Socket } from "node:net";
import type { PassThrough } from "node:stream";

/** By socket: how many want its writes gathered, and how to stop. */
const gathering = new WeakMap<Socket, { users: number; readonly restore: () => void }>();

/**
 * amqplib makes one system call per frame. This gathers the frames that it writes in one go, and sends them
 * before the event loop moves on, so it delays and reorders nothing.
 *
 * The socket may be the user's. It is as it was once everyone has called the function that this gives.
 */
export function gatherWrites(socket: Socket | undefined): () => void {
  if (!socket) return () => {};
  const shared = gathering.get(socket) ?? { users: 0, restore: corkEachRun(socket) };
  gathering.set(socket, shared);
  shared.users++;
  let isUsing = true;
  return () => {
    if (!isUsing) return;
    isUsing = false;
    if (--shared.users > 0) return;
    gathering.delete(socket);
    shared.restore();
  };
}

function corkEachRun(socket: Socket): () => void {
  const earlier = Object.getOwnPropertyDescriptor(socket, "write");
  const write = socket.write.bind(socket) as (...args: unknown[]) => boolean;
  const uncork = (): void => socket.uncork();
  let isOn = true;
  const corked = (...args: unknown[]): boolean => {
    if (isOn && socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(uncork);
    }
    return write(...args);
  };
  socket.write = corked;
  return () => {
    isOn = false;
    // Someone who has wrapped it since still calls ours.
    if (socket.write !== corked) return;
    if (earlier) Object.defineProperty(socket, "write", earlier);
    else Reflect.deleteProperty(socket, "write");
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
