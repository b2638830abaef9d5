import { randomUUID } from "node:crypto";
import { TransportError } from "@ackord/core";
import type { DriverContext } from "@ackord/core/adapter";
import { answerWithin, sleep, within } from "@ackord/core/internal";
import type { Channel, ChannelModel, Message } from "amqplib";
import { BrokerConnection } from "../connection/broker-connection.js";
import { ACCESS_REFUSED, codeOf, isPermanent, missingEntity, reasonOf } from "../connection/broker-errors.js";
import { closeChannel, openChannel, openConfirmChannel, withChannel } from "../connection/channels.js";
import type { Settings } from "../rabbitmq-options.js";
import { LONGEST_LEVEL } from "../topology/delay-cascade.js";
import { isSinkStuck } from "../topology/migrate-version-0-1.js";
import { earlyArrival } from "./early-arrival.js";
import { POLICY_FAULTS, type PolicyFault } from "./policy-faults.js";
import { PolicyProbe } from "./policy-probe.js";
import { readPolicies, type QueueRole } from "./read-policies.js";

/** A process that ends within this time, and neither delays nor parks, checks nothing. */
const FIRST_CHECK = 1_000;
const CHECK_INTERVAL = 10 * 60_000;
/** The interval while something is wrong or unknown. Also the longest between looks at the delay queues. */
const RECHECK_INTERVAL = 60_000;
const STEP_LIMIT = 30_000;
/** How long a delayed publish waits for the first check, and a close for the probe's queue to go. */
const SHORT_WAIT = 3_000;

/** Finds policies that put messages at risk, and tells the bus. A check that cannot be made finds nothing. */
export class PolicyWatch {
  readonly #settings: Settings;
  readonly #context: DriverContext;
  readonly #connection: BrokerConnection;
  readonly #probeQueue = `ackord.probe.${randomUUID()}`;
  readonly #queues = new Map<string, QueueRole>();
  /** When each problem was last seen. */
  readonly #problems = new Map<string, number>();
  readonly #urgent = new AbortController();
  readonly #closed = new AbortController();
  /** Aborts once a check has set `#keepsRoutingKeys`, or a delayed publish has waited long enough for one. */
  readonly #routingKnown = new AbortController();
  #keepsRoutingKeys = true;
  #checking: Promise<void> | undefined;

  constructor(settings: Settings, context: DriverContext, connection: BrokerConnection) {
    this.#settings = settings;
    this.#context = context;
    this.#connection = connection;
    if (settings.checkPolicies) return;
    this.#closed.abort();
    this.#routingKnown.abort();
  }

  /** Adds an endpoint's queues to those that are checked, and starts the checks after `FIRST_CHECK`. */
  watch(errorQueue: string, orderedQueues: readonly string[]): void {
    this.#queues.set(errorQueue, "error");
    for (const queue of orderedQueues) this.#queues.set(queue, "ordered");
    this.#checking ??= this.#keepChecking();
  }

  /** Starts the checks at once, for a bus that delays or parks a message. */
  startNow(): void {
    this.#urgent.abort();
    this.#checking ??= this.#keepChecking();
  }

  /** Rejects if a delayed publish is known to lose its routing key. Call `startNow` first. */
  async requireRoutingKeys(): Promise<void> {
    const { signal } = this.#routingKnown;
    if (!signal.aborted) await sleep(this.#context.clock, SHORT_WAIT, signal);
    this.#routingKnown.abort();
    if (this.#keepsRoutingKeys) return;
    this.#found("dead-letter-routing-key");
    throw new TransportError(POLICY_FAULTS["dead-letter-routing-key"], { permanent: true });
  }

  readonly inspect = (delivery: Message): void => {
    const fault = earlyArrival(delivery, this.#context.clock);
    if (fault) this.#found(fault);
  };

  async close(force: AbortSignal): Promise<void> {
    this.#closed.abort();
    this.#urgent.abort();
    if (this.#checking) await within(this.#context.clock, SHORT_WAIT, this.#checking, force);
  }

  async #keepChecking(): Promise<void> {
    const { clock } = this.#context;
    const { signal } = this.#closed;
    if (signal.aborted) return;
    void this.#watchDelayQueues();
    await sleep(clock, FIRST_CHECK, this.#urgent.signal);
    while (!signal.aborted) {
      const start = clock.monotonic();
      const isDone = await this.#check().then(() => true, isPermanent);
      this.#routingKnown.abort();
      if (isDone) this.#forgetBefore(start - RECHECK_INTERVAL);
      let waited = 0;
      do await sleep(clock, RECHECK_INTERVAL, signal);
      while (
        isDone &&
        this.#problems.size === 0 &&
        (waited += RECHECK_INTERVAL) < CHECK_INTERVAL &&
        !signal.aborted
      );
    }
  }

  async #check(): Promise<void> {
    const { managementUrl, url } = this.#settings;
    if (managementUrl) {
      try {
        const faults = await this.#step((signal) =>
          readPolicies(managementUrl, url[0]!, this.#queues, signal),
        );
        this.#keepsRoutingKeys = !faults.delete("dead-letter-routing-key");
        for (const fault of faults) this.#found(fault);
        return;
      } catch (error) {
        if (isPermanent(error)) this.#report(reasonOf(error));
        else if (this.#context.topology === "existing") throw error;
      }
    }
    if (this.#context.topology === "create") await this.#probe(this.#model());
  }

  async #probe(model: ChannelModel): Promise<void> {
    const { clock } = this.#context;
    const { signal } = this.#closed;
    const channel = await openChannel(model);
    const probe = new PolicyProbe(this.#probeQueue, channel, {
      found: (fault) => this.#found(fault),
      sawRoutingKey: (isKept) => {
        this.#keepsRoutingKeys = isKept;
        this.#routingKnown.abort();
      },
    });
    // An alarm blocks a connection that publishes, and must not block one of the bus's for the probe's sake.
    const own = new BrokerConnection(this.#settings, clock, "policy probe");
    try {
      await probe.declare();
      await this.#step((limit) =>
        own.use("probe", limit, async (session) => probe.fill(await openConfirmChannel(session.model))),
      ).finally(() => own.close(signal, SHORT_WAIT));
      await probe.age(clock, signal);
    } finally {
      await withChannel(model, (other) => other.deleteQueue(probe.queue)).catch(() => {});
      await closeChannel(channel);
    }
  }

  /** Looks for what needs no right to create anything: a delay queue that has gone, and a sink that is stuck. */
  async #watchDelayQueues(): Promise<void> {
    const { clock, topology } = this.#context;
    const { signal } = this.#closed;
    const ifThere = <Result>(look: (channel: Channel) => Promise<Result>): Promise<Result | undefined> =>
      withChannel(this.#model(), look).catch((error: unknown) =>
        missingEntity(error) ? undefined : Promise.reject(error),
      );
    let existed = false;
    // A bus that creates its topology has migrated the sink.
    let mayHaveSink = topology === "existing";
    for (let wait = FIRST_CHECK; ; wait = Math.min(2 * wait, RECHECK_INTERVAL)) {
      await sleep(clock, wait, signal);
      if (signal.aborted) return;
      try {
        const exists = (await ifThere((channel) => channel.checkQueue(LONGEST_LEVEL))) !== undefined;
        // A bus that creates nothing may run where nobody uses delays.
        if (!exists && topology === "existing" && !existed) return;
        if (!exists) this.#found("deleted");
        existed = exists;
        const isStuck: boolean | undefined = mayHaveSink ? await ifThere(isSinkStuck) : undefined;
        mayHaveSink = isStuck !== undefined;
        if (isStuck) this.#found("sink");
      } catch (error) {
        if (codeOf(error) === ACCESS_REFUSED) return;
      }
    }
  }

  #model(): ChannelModel {
    const model = this.#connection.current;
    if (!model) throw new Error("the connection is down");
    return model;
  }

  #step<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    return answerWithin({ clock: this.#context.clock, timeout: STEP_LIMIT }, work, {
      signal: this.#closed.signal,
    });
  }

  #found(fault: PolicyFault): void {
    this.#report(POLICY_FAULTS[fault]);
  }

  #report(problem: string): void {
    if (this.#closed.signal.aborted) return;
    const isNews = !this.#problems.has(problem);
    this.#problems.set(problem, this.#context.clock.monotonic());
    if (isNews) this.#context.misconfigured([...this.#problems.keys()]);
  }

  #forgetBefore(time: number): void {
    const gone = [...this.#problems].filter(([, seenAt]) => seenAt < time);
    for (const [problem] of gone) this.#problems.delete(problem);
    if (gone.length > 0) this.#context.misconfigured([...this.#problems.keys()]);
  }
}
