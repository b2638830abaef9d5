import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { systemClock } from "@ackord/core/adapter";
import { sleep, within } from "@ackord/core/internal";
import { Actions } from "./actions/actions.js";
import { BrokerWatch } from "./broker/broker-watch.js";
import { type ConsoleOptions, parseConsoleOptions } from "./console-options.js";
import { DatabaseWatch } from "./database/database-watch.js";
import { Guard, hostNameOf } from "./http/guard.js";
import { routesOf } from "./http/routes.js";
import { serve } from "./http/serve.js";
import { pageAssets } from "./page-assets.js";

/** A console that is listening. */
export interface RunningConsole extends AsyncDisposable {
  /** The page's address. It holds the token, so whoever has it may do all that the console can. */
  readonly url: string;
  /** Stops each action after its current batch, and closes the server and the connection. */
  close(): Promise<void>;
}

/** A browser cannot open these, which stand for every address of the machine. */
const ANY_ADDRESS = ["0.0.0.0", "::"];

/** Serves the console. It rejects if the broker refuses it, but starts if the broker is only down. */
export async function startConsole(options: ConsoleOptions): Promise<RunningConsole> {
  const settings = parseConsoleOptions(options);
  const { host, port, allowedHosts, readOnly, store, refreshInterval, connectTimeout } = settings;
  const broker = new BrokerWatch(settings);
  const database = store && new DatabaseWatch(store, settings);
  const actions = new Actions(settings, broker, database);
  const guard = new Guard([host, ...allowedHosts]);
  const server = createServer(
    serve(guard, await pageAssets(), routesOf({ broker, database, actions, readOnly })),
  );
  const closed = new AbortController();

  async function keepRefreshing(refresh: () => Promise<void>): Promise<void> {
    for (;;) {
      await sleep(systemClock, refreshInterval, closed.signal);
      if (closed.signal.aborted) return;
      await refresh();
    }
  }

  async function close(): Promise<void> {
    closed.abort();
    server.close().closeAllConnections();
    await Promise.all([actions.stop(), broker.close()]);
  }

  try {
    await Promise.all([broker.start(), database && within(systemClock, connectTimeout, database.refresh())]);
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  // A connection that was being made meanwhile must be closed too.
  void keepRefreshing(() => broker.refresh()).then(() => broker.close());
  if (database) void keepRefreshing(() => database.refresh());

  const name = hostNameOf(ANY_ADDRESS.includes(host) ? (allowedHosts[0] ?? "127.0.0.1") : host);
  const url = `http://${name}:${(server.address() as AddressInfo).port}/?token=${guard.token}`;
  return { url, close, [Symbol.asyncDispose]: close };
}
