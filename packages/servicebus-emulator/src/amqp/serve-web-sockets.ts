import type { Server } from "node:http";
import { createWebSocketStream, WebSocketServer } from "ws";
import type { AmqpService } from "./amqp-service.js";

export const WEB_SOCKET_PATH = "/$servicebus/websocket";
/** Microsoft's SDKs ask for the first, and the AMQP standard names the second. */
const SUBPROTOCOLS = ["AMQPWSB10", "amqp"];
const MAX_PAYLOAD = 16 * 1024 * 1024;

/** Lets the clients of an HTTP server upgrade to AMQP. */
export function serveWebSockets(http: Server, amqp: AmqpService): void {
  const server = new WebSocketServer({
    noServer: true,
    path: WEB_SOCKET_PATH,
    maxPayload: MAX_PAYLOAD,
    handleProtocols: (offered) => SUBPROTOCOLS.find((name) => offered.has(name)) ?? false,
  });
  http.on("upgrade", (request, socket, head) => {
    server.handleUpgrade(request, socket, head, (webSocket) => {
      // Every error is followed by "close", which is where the connection cleans up.
      const stream = createWebSocketStream(webSocket).on("error", () => {});
      amqp.accept(stream.once("end", () => stream.destroy()));
    });
  });
}
