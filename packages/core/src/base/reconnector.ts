import { clearImmediate, setImmediate } from "node:timers";
import type { Clock, Timer } from "./clock.js";
import { toError, TransportError } from "./errors.js";
import { Outage } from "./outage.js";
import { GAVE_UP, noAnswer, within } from "./wait.js";

/** The longest silence in one try at opening. */
const OPEN_TIMEOUT = 30_000;

/** Something on the broker that can be lost. Each is opened once and retired once. */
export interface Link {
  /** An opening of many steps calls `progress` after each, since only silence counts against it. */
  open(signal: AbortSignal, progress: () => void): Promise<void>;
  /** Frees the link, even if it has not finished opening. `loss` is set if it failed. */
  retire(loss: Error | undefined): void;
}

/** Whether a link is usable, and if not, why and since when. */
export interface LinkStatus {
  /** `"stopped"` before the first connect, as well as at the end. */
  readonly state: "connecting" | "up" | "down" | "stopped";
  /** Why it is down. */
  readonly error: Error | undefined;
  /** Epoch milliseconds. */
  readonly since: number;
}

/** Hears about a link's outages. Calls may come from inside a client's frame handling. */
export interface LinkObserver {
  /** The link has opened, or is no longer blocked. */
  up(): void;
  /** The link was lost or blocked, or could not open. Further failed tries are not reported. */
  down(error: Error): void;
  /** The outage has lasted `criticalAfter`. */
  critical(error: Error): void;
}

interface ReconnectorOptions<Kept extends Link> {
  readonly clock: Clock;
  readonly criticalAfter: number;
  readonly observer: LinkObserver | undefined;
  readonly create: (lost: (error: Error) => void) => Kept;
  readonly onUp?: () => void;
}

/** Keeps one link open, for as long as it takes. */
export class Reconnector<Kept extends Link> {
  readonly #options: ReconnectorOptions<Kept>;
  readonly #outage: Outage;
  #status: LinkStatus;
  #link: Kept | undefined;
  #opening: AbortController | undefined;
  #timer: Timer | undefined;
  /** When the try at opening that is under way last made progress. */
  #progressAt = -Infinity;
  #blockage: { readonly status: LinkStatus; readonly alarm: Timer } | undefined;
  #firstOpen: { resolve(): void; reject(error: Error): void } | undefined;

  constructor(options: ReconnectorOptions<Kept>) {
    this.#options = options;
    this.#outage = new Outage(options.clock, options.criticalAfter, (error) =>
      options.observer?.critical(error),
    );
    this.#status = { state: "stopped", error: undefined, since: options.clock.now() };
  }

  get status(): LinkStatus {
    return (this.#status.state === "up" && this.#blockage?.status) || this.#status;
  }

  /** The link, while it is open, even if it is blocked. */
  get current(): Kept | undefined {
    return this.#status.state === "up" ? this.#link : undefined;
  }

  /**
   * Starts, and waits for the first link. On a permanent error or at `timeout` it stops and rejects, except that
   * a try that is making progress by then may go on until it fails or falls silent.
   */
  async connect(timeout: number): Promise<void> {
    const { clock } = this.#options;
    const opened = new Promise<void>((resolve, reject) => (this.#firstOpen = { resolve, reject }));
    this.restart();
    try {
      if ((await within(clock, timeout, opened)) !== GAVE_UP) return;
      const lastTry = this.#link;
      for (let left; this.#link === lastTry && (left = this.#progressAt + timeout - clock.monotonic()) > 0;) {
        if ((await within(clock, left, opened)) !== GAVE_UP) return;
      }
      const cause = this.#status.error;
      throw new TransportError(`Timed out connecting: ${cause?.message ?? "the broker did not answer"}`, {
        cause,
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      this.#firstOpen = undefined;
    }
  }

  /** Opens a new link now, in place of any other. */
  restart(): void {
    if (this.#status.state !== "down") {
      this.#status = { state: "connecting", error: undefined, since: this.#options.clock.now() };
    }
    this.#drop(undefined);
    this.#open();
  }

  stop(): void {
    this.#status = { state: "stopped", error: undefined, since: this.#options.clock.now() };
    this.#outage.reset();
    this.#drop(undefined);
    this.#firstOpen?.reject(new TransportError("Closed while connecting"));
  }

  /** The link is open but takes nothing, which counts as an outage until `unblocked`. */
  blocked(error: Error): void {
    const { clock, criticalAfter, observer } = this.#options;
    if (this.#blockage) return;
    const alarm = clock.setTimer(criticalAfter, () => observer?.critical(error));
    this.#blockage = { status: { state: "down", error, since: clock.now() }, alarm };
    observer?.down(error);
  }

  unblocked(): void {
    if (!this.#blockage) return;
    this.#clearBlockage();
    if (this.#status.state === "up") this.#markUp();
  }

  /** A message got through the current link. */
  worked(): void {
    if (this.#status.state === "up") this.#outage.worked();
  }

  #open(): void {
    const { clock } = this.#options;
    const link = this.#options.create((error) => this.#failed(link, error));
    this.#link = link;
    this.#opening = new AbortController();
    const awaitAnswer = (): void => {
      this.#timer?.cancel();
      this.#timer = clock.setTimer(OPEN_TIMEOUT, () => this.#failed(link, noAnswer(OPEN_TIMEOUT)));
    };
    const progress = (): void => {
      if (link !== this.#link || !this.#opening) return;
      this.#progressAt = clock.monotonic();
      awaitAnswer();
    };
    awaitAnswer();
    link.open(this.#opening.signal, progress).then(
      () => this.#opened(link),
      (error: unknown) => {
        if (link === this.#link) this.#opening = undefined;
        this.#failed(link, toError(error));
      },
    );
  }

  #opened(link: Kept): void {
    if (link !== this.#link) return;
    this.#opening = undefined;
    this.#timer?.cancel();
    this.#outage.opened();
    this.#firstOpen?.resolve();
    // From here a permanent error has nobody to reject, and must be retried like any other.
    this.#firstOpen = undefined;
    this.#markUp();
  }

  #markUp(): void {
    this.#status = { state: "up", error: undefined, since: this.#options.clock.now() };
    if (this.#blockage) return;
    this.#options.observer?.up();
    this.#options.onUp?.();
  }

  #clearBlockage(): void {
    this.#blockage?.alarm.cancel();
    this.#blockage = undefined;
  }

  #failed(link: Kept, error: Error): void {
    if (link !== this.#link) return;
    const delay = this.#outage.failed(error);
    const isNews = this.#status.state !== "down";
    this.#status = { state: "down", error, since: this.#outage.since };
    this.#drop(error);
    if (this.#firstOpen && error instanceof TransportError && error.permanent) {
      this.#firstOpen.reject(error);
      return;
    }
    if (isNews) this.#options.observer?.down(error);
    if (delay > 0) {
      this.#timer = this.#options.clock.setTimer(delay, () => this.#open());
    } else {
      const turn = setImmediate(() => this.#open());
      this.#timer = { cancel: () => clearImmediate(turn) };
    }
  }

  #drop(loss: Error | undefined): void {
    const link = this.#link;
    const opening = this.#opening;
    this.#link = this.#opening = undefined;
    this.#progressAt = -Infinity;
    this.#timer?.cancel();
    this.#clearBlockage();
    opening?.abort(loss);
    link?.retire(loss);
  }
}
