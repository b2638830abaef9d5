import type { ParkedMessage, ParkedReader } from "@ackord/core/adapter";
import type { Layout } from "../layout.js";
import type { Lease } from "../sdk/connection-pool.js";
import { ParkedSource } from "./parked-source.js";
import { Sweep } from "./sweep.js";

/** What one pass reads. */
export interface Pass {
  readonly lease: Lease;
  readonly layout: Layout;
  readonly endpoint: string;
  readonly purpose: "browse" | "remove";
  readonly wanted: (parked: ParkedMessage) => boolean;
}

/** Reads the error queue and then every dead-letter queue of an endpoint. Closing it ends the lease. */
export async function openParkedReader(pass: Pass): Promise<ParkedReader> {
  const { lease, layout, endpoint, purpose, wanted } = pass;
  const errorQueue = layout.errorQueue(endpoint);
  // An error queue has dead letters of its own when a forwarded message expires there.
  const sources = [errorQueue, layout.queue(endpoint), ...layout.subscriptions(endpoint)];
  const parkedSources = [
    new ParkedSource(lease, errorQueue, "messages"),
    ...sources.map((source) => new ParkedSource(lease, source, "dead letters")),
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
    close: () => leave().finally(() => lease.release("close")),
  };
}

function browse(source: ParkedSource): ParkedReader {
  const pages = source.pages();
  return {
    async next() {
      for (;;) {
        const page = await pages.next();
        if (page.done === true) return [];
        if (page.value.length > 0)
          return page.value.map((native) => ownBytes(source.toParked(native, () => {})));
      }
    },
    close: async () => {},
  };
}

/** A peeked message's bytes are slices of its whole page, which a small message must not keep in memory. */
function ownBytes(parked: ParkedMessage): ParkedMessage {
  const { body, headers } = parked.message;
  const own = <Value>(value: Value): Value | Buffer =>
    Buffer.isBuffer(value) && value.length * 2 < value.buffer.byteLength ? Buffer.from(value) : value;
  const ownHeaders = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, own(value)]));
  return { ...parked, message: { ...parked.message, body: own(body), headers: ownHeaders } };
}
