import type { ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import type { Layout } from "../layout.js";
import type { Connection } from "../sdk/connection.js";
import type { Patience } from "../ask.js";
import { Shelf } from "./shelf.js";
import { Sweep } from "./sweep.js";

/** What one pass reads. */
export interface Pass {
  readonly connection: Connection;
  readonly patience: Patience;
  readonly layout: Layout;
  readonly endpoint: string;
  readonly purpose: "browse" | "remove";
  readonly wanted: (parked: ParkedMessage) => boolean;
}

/** Reads the error queue and then every dead-letter queue of an endpoint. Closing it closes the connection. */
export async function openParkedReader(pass: Pass): Promise<ParkedReader> {
  const { connection, patience, layout, endpoint, purpose, wanted } = pass;
  const errorQueue = layout.errorQueue(endpoint);
  // An error queue has dead letters of its own when a forwarded message expires there.
  const sources = [errorQueue, layout.queue(endpoint), ...layout.subscriptions(endpoint)];
  const shelves = [
    new Shelf(connection, patience, errorQueue, "messages"),
    ...sources.map((source) => new Shelf(connection, patience, source, "dead letters")),
  ];
  await Promise.all(shelves.map((shelf) => shelf.markEnd()));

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
        const shelf = shelves.shift();
        if (shelf === undefined) return [];
        current = purpose === "browse" ? browse(shelf) : await Sweep.open(shelf, wanted);
      }
    },
    close: () => leave().finally(() => connection.close()),
  };
}

function browse(shelf: Shelf): ParkedReader {
  const pages = shelf.pages();
  return {
    async next() {
      for (;;) {
        const page = await pages.next();
        if (page.done === true) return [];
        if (page.value.length > 0) return page.value.map((native) => shelf.toParked(native, () => {}));
      }
    },
    close: async () => {},
  };
}
