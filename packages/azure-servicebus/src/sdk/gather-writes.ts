import type { Socket } from "node:net";

/**
 * rhea writes each frame by itself, which costs a system call each. This sends the frames of one tick together, and
 * at once: Nagle's algorithm would hold many a request for a delayed ack.
 */
export function gatherWrites(socket: Socket): Socket {
  const write = socket.write.bind(socket) as (...args: unknown[]) => boolean;
  const uncork = (): void => socket.uncork();
  socket.write = (...args: unknown[]) => {
    if (socket.writableCorked === 0) {
      socket.cork();
      process.nextTick(uncork);
    }
    return write(...args);
  };
  return socket.setNoDelay(true);
}
