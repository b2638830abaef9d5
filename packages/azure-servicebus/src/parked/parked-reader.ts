import type { ParkedMessage, ParkedReader, TimeLimit } from "@ackord/core/adapter";
import type { Layout } from "../layout.js";
import type { Connection } from "../sdk/connection.js";
import { ParkedSource } from "./parked-source.js";
import { Sweep } from "./sweep.js";

/** What one pass reads. */
export interface Pass {
  readonly connection: Connection;
  readonly limit: TimeLimit;
  readonly layout: Layout;
  readonly endpoint: string;
  readonly purpose: "browse" | "remove";
  readonly wanted: (parked: ParkedMessage) => boolean;
}

/** Reads the error queue and then every dead-letter queue of an endpoint. Closing it closes the connection. */
export async function openParkedReader(pass: Pass): Promise<ParkedReader> {
  const { connection, limit, layout, endpoint, purpose, wanted } = pass;
  const errorQueue = layout.errorQueue(endpoint);
  // An error queue has dead letters of its own when a forwarded message expires there.
  const sources = [errorQueue, layout.queue(endpoint), ...layout.subscriptions(endpoint)];
  const parkedSources = [
    new ParkedSource(connection, limit, errorQueue, "messages"),
    ...sources.map((source) => new ParkedSource(connection, limit, source, "dead letters")),
  ];
  await Promise.all(parkedSources.map((source) => source.markEnd()));

  let current: ParkedReader | undefined;
  const leave = async (): Promise<void> => {
    const left = current;
    current = undefined;
    await left?.close();
  };
  return {
    async next() {
      for (;;) {
        const batch = await current?.next();
        if (batch && batch.length > 0) return batch;
        await leave();
        const source = parkedSources.shift();
        if (source === undefined) return [];
        current = purpose === "browse" ? browse(source) : await Sweep.open(source, wanted);
      }
    },
    close: () => leave().finally(() => connection.close()),
  };
}

function browse(source: ParkedSource): ParkedReader {
  const pages = source.pages();
  return {
    async next() {
      for (;;) {
        const page = await pages.next();
        if (page.done === true) return [];
        if (page.value.length > 0) return page.value.map((native) => source.toParked(native, () => {}));
      }
    },
    close: async () => {},
  };
}
