import type { EndpointTopology, RawMessage } from "@ackord/core/adapter";
import { COMPLETE, Pump, trackingOptions } from "@ackord/core/internal";
import type { Way } from "./forwarder.js";
import { consumersOf } from "./presence.js";
import type { Side } from "./side.js";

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
  /** Whether, at the last look that had an answer, another bridge forwarded the endpoint the other way. */
  isOpposed = false;
  readonly #way: Way;
  readonly #marks: Mark[] = [];

  constructor(way: Way) {
    this.#way = way;
  }

  async mark(): Promise<void> {
    const { source, target } = this.#way;
    await this.#markOn(source, "from", "to");
    await this.#markOn(target, "to", "from");
  }

  /** Rejects if a broker does not answer. */
  async look(): Promise<void> {
    const counts = await Promise.all(
      this.#marks.map(({ side, opposite }) => side.naming(consumersOf(side, opposite))),
    );
    this.isOpposed = counts.some(Boolean);
  }

  async unmark(): Promise<void> {
    await Promise.all(this.#marks.map(({ pump }) => pump.stop(0)));
  }

  async #markOn(side: Side, heading: Heading, opposite: Heading): Promise<void> {
    const { topology, settings, reporter } = this.#way;
    const queueOf = (each: Heading): EndpointTopology => ({
      name: `ackord.bridge-${each}.${topology.name}`,
      types: [],
      maxDeliveries: 1,
    });
    const [queue, other] = [queueOf(heading), queueOf(opposite)];
    const declare = (): Promise<void> => side.declare({ endpoints: [queue, other], publishes: [] });
    const isCounted = async ({ name }: EndpointTopology): Promise<boolean> =>
      (await side.naming(consumersOf(side, name))) !== undefined;
    if (!(await isCounted(topology))) return;
    await declare();
    if (!(await isCounted(queue)) || !(await isCounted(other))) return;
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
        await declare();
        return side.driver.openReceiver(queue, flow, listener, signal, progress);
      },
    });
    this.#marks.push({ side, pump, opposite: other.name });
    await side.naming(pump.connect(settings.connectTimeout));
    pump.start();
  }
}
