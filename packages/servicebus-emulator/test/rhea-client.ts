import { once } from "node:events";
import rhea, { type ConnectionOptions, type EventContext } from "rhea";
import { onTestFinished } from "vitest";

/** A bare AMQP client, for what other languages' SDKs do and the JavaScript one does not. */
export async function connectRhea(port: number, options: Partial<ConnectionOptions> = {}) {
  const container = rhea.create_container();
  container.on("disconnected", () => {}).on("error", () => {});
  const connection = container.connect({
    host: "127.0.0.1",
    port,
    reconnect: false,
    ...options,
  } as ConnectionOptions);
  onTestFinished(() => connection.close());
  const replies = connection.open_receiver("$cbs");
  const requests = connection.open_sender("$cbs");
  await once(requests, "sendable");
  requests.send({
    body: "token",
    application_properties: { operation: "put-token", name: "sb://127.0.0.1/" },
  });
  await once(replies, "message");

  const sender = connection.open_sender("q");
  await once(sender, "sendable");
  return {
    connection,
    /** Gives the refusal's description, if there is one. */
    sendBytes: (bytes: Buffer, format = 0) =>
      new Promise<string | undefined>((resolve) => {
        sender.once("settled", ({ delivery }: EventContext) =>
          resolve(delivery!.remote_state!.error?.description),
        );
        sender.send(bytes, undefined, format);
      }),
  };
}
