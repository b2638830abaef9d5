import type { Socket } from "node:net";

/** By socket: how many callers want its writes gathered, and how to stop. */
const gathering = new WeakMap<Socket, { users: number; readonly restore: () => void }>();

/**
 * AMQP clients make one system call per frame. This gathers what is written to `socket` in one tick, and sends it
 * before the event loop moves on, so it delays and reorders nothing.
 *
 * Gives a function that ends the gathering. The socket, which may be the user's, is restored once every caller has
 * called its own.
 */
export function gatherWrites(socket: Socket): () => void {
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
    // A wrapper that was put on `write` after ours still calls ours, so ours must stay.
    if (socket.write !== corked) return;
    if (earlier) Object.defineProperty(socket, "write", earlier);
    else Reflect.deleteProperty(socket, "write");
  };
}
