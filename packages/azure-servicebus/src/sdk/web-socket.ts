import type { Agent } from "node:http";
import { soon } from "@ackord/core/internal";
import type { WebSocketOptions } from "@azure/service-bus";
import { WebSocket } from "ws";

/** What a connection needs of its TCP socket or WebSocket. */
export interface Wire {
  readonly bytesRead: number;
  destroy(reason?: Error): void;
}

/** Has the SDK speak AMQP over WebSockets, and reports each of them before it has connected. */
export function webSocketOptions(
  agent: Agent | undefined,
  isEmulator: boolean,
  onWire: (wire: Wire) => void,
): WebSocketOptions {
  class ReportedWebSocket extends WebSocket implements Wire {
    bytesRead = 0;

    constructor(url: string, protocols: string[]) {
      // The SDK asks for TLS even from an emulator, which speaks none.
      super(isEmulator ? url.replace("wss:", "ws:") : url, protocols, { agent, perMessageDeflate: false });
      this.on("message", (data: ArrayBuffer) => (this.bytesRead += data.byteLength));
      // It may be destroyed at once, and rhea listens only when this has returned.
      soon(() => onWire(this));
    }

    destroy(): void {
      this.terminate();
    }
  }
  return { webSocket: ReportedWebSocket as WebSocketOptions["webSocket"] };
}
