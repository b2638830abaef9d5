import type { ChannelListener } from "../database.js";

/** The part of a pg client that listens. */
export interface ListeningClient {
  readonly connection?: { readonly stream?: { destroy(): unknown } };
  on(event: "error", listener: () => void): unknown;
  on(event: "notification", listener: (notification: { payload?: string }) => void): unknown;
  connect(): Promise<unknown>;
  query(text: string): Promise<unknown>;
  end(): Promise<unknown>;
}

/** Private to pg's pool, which makes each of its own clients from these two. */
interface ClientMaker {
  readonly Client?: new (options: unknown) => ListeningClient;
  readonly options?: unknown;
}

/** Listens on a new client like the pool's own. One of those would be missing from the pool for good. */
export function listenBeside(
  pool: object | undefined,
  channel: string,
  listener: ChannelListener,
): (() => void) | undefined {
  const { Client, options }: ClientMaker = pool ?? {};
  if (!Client) return undefined;
  const client = new Client(options);
  client.on("error", () => listener.ended());
  const connected = client.connect().then(() => client);
  listenOn(connected, channel, listener);
  return () => hangUp(client);
}

/** Takes a client that is being connected, and that nothing else uses. */
export function listenOn(
  connected: Promise<ListeningClient>,
  channel: string,
  listener: ChannelListener,
): void {
  connected
    .then((client) => {
      client.on("error", () => listener.ended());
      client.on("notification", ({ payload }) => listener.heard(payload ?? ""));
      return client.query(`listen ${channel}`);
    })
    .then(
      () => listener.ready(),
      () => listener.ended(),
    );
}

/** It does not wait for the server, which may be out of reach. */
export function hangUp(client: ListeningClient): void {
  client.end().catch(() => {});
  client.connection?.stream?.destroy();
}
