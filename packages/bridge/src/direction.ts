import { TransportError } from "@ackord/core";
import type { EndpointTopology, RawMessage } from "@ackord/core/adapter";
import { COMPLETE, Pump, trackingOptions } from "@ackord/core/internal";
import type { Way } from "./forwarder.js";
import { consumersOf, declareCounted } from "./presence.js";
import type { Side } from "./side.js";

/** How much later than this bridge another may be back from an outage: one try that hangs, and the wait for the next. */
const RETURN_TIME = 40_000;

/** Whether an endpoint's messages leave a broker, or come to it. */
type Heading = "from" | "to";

interface Mark {
  readonly side: Side;
  readonly pump: Pump<RawMessage>;
  /** The queue that a bridge in the other direction reads. */
  readonly opposite: string;
}

/**
 * Two bridges that forward an ordered endpoint in opposite directions would shuffle its backlog, as in a rolling deploy
 * of bridges. So a route reads an empty queue that names its direction, on each broker that counts consumers. It does so
 * from before its first look until its last message is settled, paused or not, so of two such routes the later sees the
 * earlier.
 */
export class Direction {
  /** Whether another bridge forwards the endpoint the other way. Missing if neither broker can tell. */
  isOpposed: boolean | undefined;
  readonly #way: Way;
  readonly #marks: Mark[] = [];
  /** Until then, an opposed bridge that is not seen may only have been cut off by the same outage. */
  #doubtUntil = -Infinity;

  constructor(way: Way) {
    this.#way = way;
  }

  async mark(): Promise<void> {
    const { source, target } = this.#way;
    await this.#markOn(source, "from", "to");
    await this.#markOn(target, "to", "from");
  }

  /** Rejects if a broker does not answer, or other bridges could not see this one. */
  async look(): Promise<void> {
    if (this.#marks.length === 0) return;
    this.#requireMarks();
    const counts = await Promise.all(
      this.#marks.map(({ side, opposite }) => side.naming(consumersOf(side, opposite))),
    );
    this.#requireMarks();
    const isInDoubt = this.#way.settings.clock.monotonic() < this.#doubtUntil;
    this.isOpposed = counts.some(Boolean) || (isInDoubt && this.isOpposed === true);
  }

  async unmark(): Promise<void> {
    await Promise.all(this.#marks.map(({ pump }) => pump.stop(0)));
  }

  #requireMarks(): void {
    const lost = this.#marks.find(({ pump }) => pump.health().state !== "receiving");
    if (lost) throw new TransportError(`it is waiting for ${lost.side.title}, where it shows its direction`);
  }

  async #markOn(side: Side, heading: Heading, opposite: Heading): Promise<void> {
    const { topology, settings, reporter } = this.#way;
    const queueOf = (each: Heading): EndpointTopology => ({
      name: `ackord.bridge-${each}.${topology.name}`,
      types: [],
      maxDeliveries: 1,
    });
    const [queue, other] = [queueOf(heading), queueOf(opposite)];
    if (!(await declareCounted(side, topology.name, [queue, other]))) return;
    let hasOpened = false;
    const pump = new Pump<RawMessage>({
      name: queue.name,
      clock: settings.clock,
      reporter,
      criticalAfter: settings.criticalAfter,
      tracking: trackingOptions<never>().parse({ max: 1 }),
      processor: {
        label: () => ({ trackingKey: undefined, id: "", type: undefined, key: undefined }),
        process: async () => COMPLETE,
      },
      extensions: [],
      flow: { concurrency: 1, prefetch: 1 },
      open: async (flow, listener, signal, progress) => {
        // Whatever ended the last receiver may have taken the queues with it.
        if (hasOpened) await side.declare({ endpoints: [queue, other], publishes: [] });
        const receiver = await side.driver.openReceiver(queue, flow, listener, signal, progress);
        if (hasOpened) this.#doubtUntil = settings.clock.monotonic() + RETURN_TIME;
        hasOpened = true;
        return receiver;
      },
    });
    this.#marks.push({ side, pump, opposite: other.name });
    await side.naming(pump.connect(settings.connectTimeout));
    pump.start();
  }
}
