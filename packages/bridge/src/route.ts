import { ConfigurationError, TransportError } from "@ackord/core";
import { NoAccessError, type RawMessage, type Receiver, systemClock } from "@ackord/core/adapter";
import { answersRequests, keyOrder, Pump, trackingOptions } from "@ackord/core/internal";
import { Direction } from "./direction.js";
import { Forwarder, type Way } from "./forwarder.js";
import { ParkedMover } from "./parked-mover.js";
import { Probe } from "./probe.js";
import { declareCounted, presenceQueue, readersOf, whilePresent } from "./presence.js";

/** How many keys of an ordered endpoint cross at once. Each may take a session or a lane from the other bridges. */
const KEYS_AT_ONCE = 128;

/** The state of one endpoint's route. */
export interface RouteHealth {
  /** False while anything keeps its messages from crossing, or the endpoint is consumed on the wrong broker. */
  readonly ok: boolean;
  /** Why it is not ok. */
  readonly reason: string | undefined;
  /** Whether its messages go to the new broker. Otherwise they go to the old one. */
  readonly moved: boolean;
  /** How many messages this bridge has forwarded, without the parked ones. */
  readonly forwarded: number;
  /** Deliveries that are not yet settled. */
  readonly holding: number;
  /** The endpoint's consumers on the broker where it does not live, or 1 for any number on Service Bus. Missing if unknown. */
  readonly strayConsumers: number | undefined;
  /** Whether it is ordered, and waits for a bridge that forwards it the other way to stop. Missing if unknown. */
  readonly opposed: boolean | undefined;
}

/** Reads an endpoint's queue on the broker where it does not live. */
export class Route {
  readonly name: string;
  readonly parked: ParkedMover;
  readonly #way: Way;
  readonly #forwarder: Forwarder;
  readonly #pump: Pump<RawMessage>;
  readonly #direction: Direction;
  #hasPresence = false;
  #probe: Probe | undefined;
  #strays: number | undefined;
  /** What else reads the endpoint's queues and should not, in words. */
  #rival: string | undefined;

  constructor(way: Way) {
    const { topology, source, settings, reporter } = way;
    const { clock, criticalAfter, prefetch } = settings;
    const forwarder = new Forwarder(way);
    let isFirst = true;
    this.name = topology.name;
    this.parked = new ParkedMover(way);
    this.#way = way;
    this.#forwarder = forwarder;
    this.#direction = new Direction(way);
    this.#pump = new Pump<RawMessage>({
      name: topology.name,
      clock,
      reporter,
      criticalAfter,
      tracking: trackingOptions<never>().parse({ max: 1 }),
      processor: forwarder,
      extensions: [...(topology.ordered ? [keyOrder()] : []), { settled: (job) => forwarder.settled(job) }],
      flow: topology.ordered
        ? { concurrency: KEYS_AT_ONCE, prefetch: undefined }
        : { concurrency: prefetch, prefetch },
      open: async (flow, listener, signal, progress) => {
        const isReopening = !isFirst;
        isFirst = false;
        if (isReopening) await this.#requireNoOpposition();
        // Whatever ended the last receiver may have taken the queues with it.
        const mustDeclare = isReopening && settings.topology === "create";
        const endpoints = this.#hasPresence ? [topology, presenceQueue(this.name)] : [topology];
        if (mustDeclare) await source.driver.declare({ endpoints, publishes: [] }, signal, progress);
        const open = (): Promise<Receiver> =>
          source.driver.openReceiver(topology, flow, listener, signal, progress);
        if (!this.#hasPresence) return open();
        const presence = { side: source, endpoint: this.name, holding: () => this.#pump.unsettled };
        return whilePresent(presence, (error) => listener.lost(error), signal, open);
      },
    });
  }

  /** Checks both ends, and opens the receiver. Nothing crosses until `start`. */
  async connect(): Promise<void> {
    const { endpoint, topology, source, target, settings, replies } = this.#way;
    const lacking = topology.ordered && [source, target].find(({ driver }) => !driver.features.ordering);
    if (lacking)
      throw new ConfigurationError(
        `Endpoint "${this.name}" is ordered, and ${lacking.title} cannot keep order`,
      );
    if (settings.topology === "existing") await target.naming(this.#requireTarget());
    if (answersRequests(endpoint)) await replies.listen();
    if (topology.ordered) {
      await this.#direction.mark();
      await this.#direction.look();
    }
    this.#hasPresence = await declareCounted(source, this.name, [presenceQueue(this.name)]);
    // The bridge that takes the route the other way may have no right to create it.
    await declareCounted(target, this.name, [presenceQueue(this.name)]);
    await source.naming(this.#pump.connect(settings.connectTimeout));
    if (this.#hasPresence) return this.lookForRivals();
    this.#probe = new Probe(source, this.name, this.#way.repliesOnSource);
    this.#giveWay(this.#probe.consumers);
  }

  start(): void {
    this.#pump.start();
  }

  async stop(timeout: number): Promise<void> {
    await this.#pump.stop(timeout);
    await this.#direction.unmark();
  }

  /** Looks for the endpoint's own consumers on the source, and for bridges in the other direction. */
  async lookForRivals(): Promise<void> {
    // An outage shows in the health of the pump or the target.
    await this.#direction.look().catch(() => {});
    this.#giveWay(await this.#countStrays());
  }

  health(): RouteHealth {
    const { source, target, replies, hasMoved } = this.#way;
    const pump = this.#pump.health();
    const reason =
      (pump.ok
        ? undefined
        : `Cannot receive from ${source.title}: ${pump.reason ?? `the route is ${pump.state}`}`) ??
      target.outage ??
      this.#forwarder.obstacle ??
      this.#rival ??
      replies.outage ??
      this.parked.problem;
    return {
      ok: reason === undefined,
      reason,
      moved: hasMoved,
      forwarded: this.#forwarder.forwarded,
      holding: this.#pump.unsettled,
      strayConsumers: this.#strays,
      opposed: this.#way.topology.ordered ? this.#direction.isOpposed : false,
    };
  }

  /** A key's messages must not be handled on both brokers at once, nor pass each other, so an ordered route waits. */
  #giveWay(strays: number | undefined): void {
    const { topology, reporter } = this.#way;
    const known = this.#rival;
    this.#strays = strays;
    this.#rival = strays ? this.#explainStrays() : this.#explainOpposition();
    if (this.#rival && this.#rival !== known) reporter.critical("both-brokers", this.name, this.#rival);
    if (topology.ordered && this.#rival) this.#pump.pause();
    else this.#pump.resume();
  }

  /** Another bridge may have taken this one for dead during an outage, and started. */
  async #requireNoOpposition(): Promise<void> {
    await this.#direction.look();
    const opposition = this.#explainOpposition();
    if (opposition) throw new TransportError(opposition);
  }

  #explainOpposition(): string | undefined {
    return this.#direction.isOpposed
      ? `Another bridge forwards "${this.name}" the other way, to ${this.#way.source.title}. Stop the one whose moved endpoints are out of date. Until then nothing of it crosses, so that each key keeps its order`
      : undefined;
  }

  async #countStrays(): Promise<number | undefined> {
    const { source, target } = this.#way;
    if (!this.#probe) {
      // An outage shows in the pump's health.
      const readers = await readersOf(source, this.name, systemClock).catch(() => {});
      return readers ? readers.others : this.#strays;
    }
    // Probes that nobody takes would pile up in the queue.
    const isHeldUp = target.outage || this.#forwarder.obstacle || this.#direction.isOpposed;
    if (this.#pump.health().ok && !isHeldUp) await this.#probe.send();
    return this.#probe.consumers;
  }

  #explainStrays(): string {
    const { source, target, topology } = this.#way;
    const waiting = topology.ordered
      ? " Until then nothing of it crosses, so that each key keeps its order"
      : "";
    return `Endpoint "${this.name}" would be consumed on both brokers: it lives on ${target.title}, and has a consumer on ${source.title}. Stop that one, or correct the moved endpoints.${waiting}`;
  }

  /** Counting finds both queues. Without the right to count, a look at the parked messages finds the error queue. */
  async #requireTarget(): Promise<void> {
    const { target } = this.#way;
    const { counts } = target.driver.features;
    try {
      if (counts) {
        await target.ask((signal) => counts.of(this.name, signal));
        return;
      }
    } catch (error) {
      if (!(error instanceof NoAccessError)) throw error;
    }
    const reader = await target.ask((signal) =>
      target.driver.openParked(this.name, "browse", signal, () => false),
    );
    await target.ask(() => reader.close());
  }
}
