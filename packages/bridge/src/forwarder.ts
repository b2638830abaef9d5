import { PublishError } from "@ackord/core";
import type { Delivery, RawMessage } from "@ackord/core/adapter";
import {
  backOff,
  COMPLETE,
  countHeader,
  expiryOf,
  GAVE_UP,
  HEADER,
  isRequest,
  type Job,
  keyOfMessage,
  type MessageLabel,
  type Outcome,
  parkedCopies,
  type Processor,
  RELEASE,
  type Run,
  sleep,
  toError,
  within,
} from "@ackord/core/internal";
import { asEndpointSees, type Crossing, type Passage, toCrossing } from "./crossing.js";
import type { Placement, Settings } from "./options.js";
import { isProbe } from "./probe.js";
import type { ReplyRelay } from "./reply-relay.js";
import { CannotCrossError, type Side } from "./side.js";

const FIRST_BACK_OFF = 100;
const LONGEST_BACK_OFF = 5_000;
/** How long a message may wait for the other broker's confirmation before the route is stuck. */
const STALLED_AFTER = 5_000;
/** A message that has crossed this often is in a loop, since neither a move nor its undoing needs so many crossings. */
const LOOP_CROSSINGS = 8;
/** The longest that a request stays unsettled for its reply, and how much of that is left once the bridge is stopping. */
const REPLY_WAIT = { longest: 60_000, whenStopping: 2_000 };

/** One endpoint's way from the broker where it does not live to the one where it does. */
export interface Way extends Passage, Placement {
  readonly settings: Settings;
  readonly source: Side;
  readonly target: Side;
  /** Receives the replies that are sent on the target. */
  readonly replies: ReplyRelay;
  readonly repliesOnSource: ReplyRelay;
}

/** A message that has not crossed at its first try. */
interface Setback {
  /** Sent again as it is, so that the endpoint knows it if an unanswered write was stored. */
  readonly crossing: Crossing;
  readonly since: number;
  /** How many messages the route had forwarded when this one first failed. */
  readonly forwarded: number;
  readonly failures: number;
  readonly reason: string;
}

type RawJob = Job<RawMessage>;

/** Sends each delivery to the other broker, and completes it once that has confirmed. */
export class Forwarder implements Processor<RawMessage> {
  forwarded = 0;
  readonly #way: Way;
  /** Oldest first. The prefetch bounds it. */
  readonly #setbacks = new Map<Job, Setback>();
  #isDeclaring = false;
  #isReported = false;
  #hasWarned = false;
  /** When each unanswered send began, oldest first. The prefetch bounds it. */
  readonly #sending = new Map<Job, number>();

  constructor(way: Way) {
    this.#way = way;
  }

  /** Why the message that has waited longest cannot cross, if any waits. */
  get obstacle(): string | undefined {
    const [first] = this.#setbacks;
    if (first) return `Message ${first[0].label.id} has not crossed. ${first[1].reason}`;
    const { target, settings } = this.#way;
    const [since = Infinity] = this.#sending.values();
    return settings.clock.monotonic() - since >= STALLED_AFTER
      ? `A message has waited over five seconds for ${target.title} to confirm it`
      : undefined;
  }

  /** Nothing is tracked: a message that comes back, or a request that is repeated, must cross again. */
  label({ message }: Delivery): MessageLabel {
    return { trackingKey: undefined, id: message.id ?? "", type: message.type, key: keyOfMessage(message) };
  }

  async process(run: Run<RawMessage>): Promise<Outcome> {
    const way = this.#way;
    const job = run.jobs[0] as RawJob;
    const { delivery } = job;
    if (isProbe(delivery.message)) return COMPLETE;
    const setback = this.#setbacks.get(job);
    const crossing = setback?.crossing ?? toCrossing(way, delivery);
    if (!setback && (crossing.crossings as number) > LOOP_CROSSINGS) return this.#slowLoop(job, crossing);
    if (delivery.message.sendId === undefined && crossing.headers[HEADER.origin] === "")
      this.#warnOfNoIdentity();
    this.#sending.set(job, way.settings.clock.monotonic());
    try {
      let reply: Promise<void> | undefined;
      if (delivery.message.replyTo && isRequest(asEndpointSees(way, delivery))) {
        await way.replies.listen();
        reply = way.replies.expect(delivery.message, crossing);
      }
      await way.target.send(crossing);
      this.forwarded++;
      this.settled(job);
      return reply ? { kind: "pending", outcome: this.#awaitReply(job, reply) } : COMPLETE;
    } catch (error) {
      return this.#failed(job, crossing, toError(error));
    } finally {
      this.#sending.delete(job);
    }
  }

  settled(job: Job): void {
    if (this.#setbacks.size > 0 && this.#setbacks.delete(job) && this.#setbacks.size === 0)
      this.#isReported = false;
  }

  /**
   * A reply comes to this process alone. If that is killed first, the unsettled request goes to another bridge, and the
   * endpoint repeats its answer with no second run.
   */
  async #awaitReply(job: RawJob, reply: Promise<void>): Promise<Outcome> {
    const { clock } = this.#way.settings;
    const { message } = job.delivery;
    const left = (expiryOf(message) ?? Infinity) - clock.now();
    // The request's timeout header is preferred to its expiry, which depends on the caller's clock.
    const patience = Math.min(countHeader(message, HEADER.timeout) || left, REPLY_WAIT.longest);
    const unwanted = new AbortController();
    job.holder = { unwanted: () => unwanted.abort() };
    if (job.isUnwanted) unwanted.abort();
    await within(clock, patience, reply, unwanted.signal);
    if (!unwanted.signal.aborted) return COMPLETE;
    const grace = job.lease.aborted || job.isSettled ? 0 : REPLY_WAIT.whenStopping;
    return (await within(clock, grace, reply, job.shutdown.signal)) === GAVE_UP ? RELEASE : COMPLETE;
  }

  async #failed(job: RawJob, crossing: Crossing, error: Error): Promise<Outcome> {
    const { endpoint, target } = this.#way;
    if (error instanceof PublishError && error.outcome === "unroutable" && !this.#isDeclaring) {
      this.#isDeclaring = true;
      // The next try says whether this has helped.
      void target
        .declare()
        .catch(() => {})
        .finally(() => (this.#isDeclaring = false));
    }
    if (job.isSettled || !this.#isItsOwnFault(job, error)) return this.#retry(job, crossing, error.message);
    if (endpoint.settings.ordered?.afterFailure === "hold" && job.label.key !== undefined) {
      const remedy = `To park it and go on, give the bridge this endpoint with afterFailure: "continue"`;
      return this.#retry(
        job,
        crossing,
        `${error.message}. It holds the key ${JSON.stringify(job.label.key)}. ${remedy}`,
      );
    }
    try {
      await this.#park(job, error);
      return COMPLETE;
    } catch (failure) {
      return this.#retry(
        job,
        crossing,
        `${error.message}. Nor can it be parked: ${toError(failure).message}`,
      );
    }
  }

  /** A broker that refuses everything, as for want of a right, must not have the whole queue parked. */
  #isItsOwnFault(job: Job, error: Error): boolean {
    if (error instanceof CannotCrossError) return true;
    if (!(error instanceof PublishError) || error.retryable || error.outcome === "unroutable") return false;
    return this.forwarded > (this.#setbacks.get(job)?.forwarded ?? Infinity);
  }

  /** Parks it where it is, since the other broker cannot take it. */
  async #park(job: RawJob, error: Error): Promise<void> {
    const { source, settings, reporter } = this.#way;
    const incoming = asEndpointSees(this.#way, job.delivery);
    const attempts = countHeader(incoming.message, HEADER.attempts);
    const cause = { error, attempts, type: incoming.type, at: new Date(settings.clock.now()) };
    let failure: unknown;
    for (const copy of parkedCopies(incoming, cause)) {
      try {
        await source.publisher.send(copy, { reserved: true });
        return reporter.emit("parked", { ...job.about, attempts, error });
      } catch (thrown) {
        failure = thrown;
        if ((thrown as PublishError).retryable) break;
      }
    }
    throw failure;
  }

  /** The endpoint cannot warn of it, since each crossing of such a message has a send id of its own. */
  #warnOfNoIdentity(): void {
    const { endpoint, reporter } = this.#way;
    if (this.#hasWarned || !endpoint.settings.transactional) return;
    this.#hasWarned = true;
    const what = `A message for "${endpoint.name}" has no identity, and would take effect again if a bridge were killed while it crosses. Set the endpoint's tracking.identify`;
    reporter.critical("no-identity", endpoint.name, what);
  }

  #slowLoop(job: Job, crossing: Crossing): Outcome {
    const { endpoint, reporter } = this.#way;
    const reason = `Messages of "${endpoint.name}" are going back and forth. Give every bridge the same moved endpoints`;
    if (this.#setbacks.size === 0) reporter.critical("both-brokers", endpoint.name, reason);
    return this.#retry(job, crossing, reason, LONGEST_BACK_OFF);
  }

  /** The delivery stays unsettled, and keeps its key's place. */
  #retry(job: Job, crossing: Crossing, reason: string, delay?: number): Outcome {
    const { endpoint, reporter, settings } = this.#way;
    const { clock, criticalAfter } = settings;
    const earlier = this.#setbacks.get(job);
    const { since = clock.monotonic(), forwarded = this.forwarded, failures = 0 } = earlier ?? {};
    if (!job.isSettled)
      this.#setbacks.set(job, { crossing, since, forwarded, failures: failures + 1, reason });
    if (!this.#isReported && clock.monotonic() - since >= criticalAfter) {
      this.#isReported = true;
      reporter.critical(
        "stuck-send",
        endpoint.name,
        `The bridge is stuck on "${endpoint.name}". ${this.obstacle}`,
      );
    }
    const wait = delay ?? backOff(failures + 1, FIRST_BACK_OFF, LONGEST_BACK_OFF);
    return { kind: "postpone", wait: (signal) => sleep(clock, wait, signal) };
  }
}
