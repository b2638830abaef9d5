import type { EventEmitter } from "node:events";
import type { Socket } from "node:net";
import type { Channel, ChannelModel } from "amqplib";

/**
 * What we use of amqplib's connection beyond its published types. A channel leads here even when the user's
 * model is a recovering one, which hides its current connection.
 */
export interface WireConnection extends EventEmitter {
  readonly stream: Socket;
  /** As negotiated with the broker. */
  readonly frameMax: number;
  readonly blocked: boolean;
}

export function wireOf(owner: Channel | ChannelModel): WireConnection {
  return owner.connection as unknown as WireConnection;
}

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
