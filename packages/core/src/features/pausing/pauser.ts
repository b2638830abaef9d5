import type { Timer } from "../../base/clock.js";
import { cut, shorten } from "../../base/cut.js";
import { PermanentError, toError } from "../../base/errors.js";
import type { EndpointHealth } from "../../base/health.js";
import { synchronous } from "../../base/synchronous.js";
import type { Attempt } from "../../receive/attempt/attempt.js";
import type { Incoming } from "../../receive/attempt/incoming.js";
import { ALREADY_DONE, InterruptedError } from "../../receive/attempt/unit-of-work.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { Diversion, EndpointJob, EndpointRun, Extension, Intake } from "../../receive/extension.js";
import type { Job } from "../../receive/job.js";
import {
  DeferralError,
  StuckHandlerError,
  UnreadableMessageError,
} from "../../receive/recovery/attempt-errors.js";
import { waitInPlace } from "../limits/wait-in-place.js";
import { isRequest } from "../requests/responder.js";
import type { Telemetry } from "../telemetry/telemetry.js";
import type { StoreLink } from "../transactions/store-link.js";
import { FailureRow } from "./failure-row.js";
import { PauseNote } from "./pause-note.js";
import type { PauseSettings } from "./pause-options.js";
import { storableError } from "../../message/copies.js";

/** These say nothing of whatever the handler depends on. */
const NEVER_COUNTED = [PermanentError, UnreadableMessageError, DeferralError, InterruptedError];

export interface PauserOptions extends EndpointServices {
  readonly settings: PauseSettings;
  /** Whether it goes on receiving, since its keys must not change hands, or its callers must be told. */
  readonly keepsLink: boolean;
  readonly criticalAfter: number;
  /** Where a pause is noted for `ackord status`. */
  readonly link: StoreLink | undefined;
  readonly telemetry: Telemetry | undefined;
  /** The job is about to wait, and must give up whatever the probe may need. */
  readonly beforeWait: (job: Job) => void;
}

interface Pause {
  readonly since: Date;
  readonly alarm: Timer;
  readonly unwatch: (() => void) | undefined;
  error: Error;
  note?: PauseNote | undefined;
  /** Set between probes. Without it, the next run is the probe. */
  nextProbe?: { readonly at: number; readonly timer: Timer } | undefined;
  probe?: Incoming | undefined;
}

/** Stops an endpoint whose attempts keep failing, and tries one message at a time until one succeeds. */
export class Pauser implements Extension {
  readonly #options: PauserOptions;
  /** The runs that wait, under their first message. One whose probe has failed joins at the back. */
  readonly #waiting = new Map<Incoming, () => void>();
  readonly #row = new FailureRow();
  #intake: Intake | undefined;
  #pause: Pause | undefined;
  #isClosed = false;
  #hasWarned = false;

  constructor(options: PauserOptions) {
    this.#options = options;
  }

  attach(intake: Intake): void {
    if (!this.#options.keepsLink) this.#intake = intake;
  }

  beforeAttempt(run: EndpointRun): Diversion {
    const pause = this.#pause;
    if (!pause) return undefined;
    const { clock, beforeWait } = this.#options;
    const job = run.jobs[0] as EndpointJob;
    this.#waiting.delete(job.label);
    if (!pause.nextProbe) pause.probe ??= job.label;
    if (run.jobs.some(({ label }) => label === pause.probe)) return undefined;
    beforeWait(job);
    return waitInPlace(clock, run, {
      name: "EndpointPausedError",
      reason: "the endpoint has paused after failures",
      atLeast: pause.nextProbe ? pause.nextProbe.at - clock.monotonic() : 0,
      cleared: new Promise((resolve) => this.#waiting.set(job.label, resolve)),
      isOwn: false,
    });
  }

  readonly aroundAttempt = async <Result>(attempt: Attempt, next: () => Promise<Result>): Promise<Result> => {
    try {
      const result = await next();
      if (result !== ALREADY_DONE && (!this.#pause || this.#isProbe(attempt))) {
        this.#row.succeeded();
        this.resumed();
      }
      return result;
    } catch (thrown) {
      const error = toError(thrown);
      if (attempt.shutdown.aborted || !this.#counts(error)) throw thrown;
      // The error goes into the reason for the pause, which the store keeps.
      this.#failed(attempt, storableError(attempt.members[0] ?? attempt.incoming, error));
      // A batch is split, a caller is told, and a handler that is still running must not be run again.
      const isKept = attempt.members.length === 1 && !isRequest(attempt.incoming);
      if (!this.#pause || !isKept || error instanceof StuckHandlerError) throw thrown;
      // It goes to the back with its attempts unspent, so that the next probe is another message.
      throw new DeferralError(0, { cause: error });
    } finally {
      if (this.#isProbe(attempt)) this.#offerProbe();
    }
  };

  settled(job: Job): void {
    const { label } = job as EndpointJob;
    this.#waiting.delete(label);
    if (label === this.#pause?.probe) this.#offerProbe();
  }

  /** Also when a probe has shown that there is no outage. */
  resumed(): void {
    const { clock, endpoint, reporter } = this.#options;
    const pause = this.#pause;
    if (!pause) return;
    this.#row.clear();
    void this.#endPause();
    reporter.emit("resumed", { endpoint: endpoint.name, duration: clock.now() - pause.since.getTime() });
    this.#intake?.restrict(undefined);
    for (const wake of this.#waiting.values()) wake();
    this.#waiting.clear();
  }

  health(health: EndpointHealth): EndpointHealth {
    const pause = this.#pause;
    if (!pause || ["draining", "stopped"].includes(health.state)) return health;
    return { ...health, ok: false, state: "paused", reason: this.#reasonFor(pause), since: pause.since };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#endPause();
  }

  #isProbe({ members }: Attempt): boolean {
    return this.#pause?.probe !== undefined && members.includes(this.#pause.probe);
  }

  #counts(error: Error): boolean {
    const { settings, endpoint, reporter } = this.#options;
    if (NEVER_COUNTED.some((kind) => error instanceof kind)) return false;
    try {
      return !settings.when || !!synchronous("it", settings.when(error));
    } catch (failure) {
      const what = `Endpoint "${endpoint.name}" does not count a failure, since pauseOn.when failed on it`;
      if (!this.#hasWarned) reporter.critical("recovery-failed", endpoint.name, what, toError(failure));
      this.#hasWarned = true;
      return false;
    }
  }

  #failed(attempt: Attempt, error: Error): void {
    const { settings, reporter } = this.#options;
    const isProbe = this.#isProbe(attempt);
    if (!this.#row.add(attempt.members, isProbe)) {
      if (isProbe) this.resumed();
    } else if (this.#pause) {
      this.#pause.error = error;
      if (!isProbe) return;
      const { endpoint, id, type } = attempt.incoming;
      reporter.emit("probeFailed", { endpoint, id, type, error });
      this.#waitForProbe(this.#pause);
    } else if (this.#row.length >= settings.failures && !this.#isClosed) {
      this.#waitForProbe(this.#beginPause(error));
    }
  }

  #beginPause(error: Error): Pause {
    const { clock, reporter, criticalAfter, link, settings, telemetry } = this.#options;
    const endpoint = this.#options.endpoint.name;
    const since = new Date(clock.now());
    const what = `Endpoint "${endpoint}" has been paused by its failures since ${since.toISOString()}`;
    const alarm = clock.setTimer(criticalAfter, () =>
      reporter.critical("paused", endpoint, what, pause.error),
    );
    const unwatch = telemetry?.instruments.watchPause(endpoint, () => clock.now() - since.getTime());
    const pause: Pause = (this.#pause = { since, error, alarm, unwatch });
    pause.note =
      link && new PauseNote(link, clock, () => ({ endpoint, reason: this.#reasonFor(pause), since }));
    reporter.emit("paused", { endpoint, failures: settings.failures, error });
    return pause;
  }

  #endPause(): Promise<void> | undefined {
    const pause = this.#pause;
    this.#pause = undefined;
    pause?.alarm.cancel();
    pause?.unwatch?.();
    pause?.nextProbe?.timer.cancel();
    return pause?.note?.end();
  }

  #waitForProbe(pause: Pause): void {
    const { clock, settings } = this.#options;
    const timer = clock.setTimer(settings.probeEvery, () => {
      pause.nextProbe = undefined;
      this.#intake?.restrict(1);
      this.#offerProbe();
    });
    pause.probe = undefined;
    pause.nextProbe = { at: clock.monotonic() + settings.probeEvery, timer };
    this.#intake?.restrict(0);
  }

  /** A probe is due, or the last one has shown nothing, as when its message could not be read. */
  #offerProbe(): void {
    const [next] = this.#waiting;
    if (this.#pause) this.#pause.probe = next?.[0];
    next?.[1]();
  }

  #reasonFor({ error }: Pause): string {
    const { failures } = this.#options.settings;
    const count = failures === 1 ? "a failure" : `${failures} failures in a row`;
    return `It paused after ${count}. The latest: ${cut(error.name, 100)}: ${shorten(String(error.message), 200)}`;
  }
}
