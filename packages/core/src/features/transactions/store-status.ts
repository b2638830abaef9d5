import type { Clock, Timer } from "../../base/clock.js";
import type { Reporter } from "../../base/reporter.js";

/** The state of a bus's database. */
export interface StoreHealth {
  /** True while `state` is `"up"`. */
  readonly ok: boolean;
  /** While it is `"down"`, transactional endpoints hold their messages. */
  readonly state: "up" | "down";
  /** Why it is down. */
  readonly reason: string | undefined;
  /** When it entered this state. */
  readonly since: Date;
}

export interface StoreStatusOptions {
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly criticalAfter: number;
}

/** `unreachable`: a probe fails. `full`: some writes find no room. */
type Trouble = "unreachable" | "full";

/** Reports a database as down from its first trouble until its last has ended. */
export class StoreStatus {
  readonly #options: StoreStatusOptions;
  readonly #troubles = new Map<Trouble, Error>();
  #alarm: Timer | undefined;
  #since: number;

  constructor(options: StoreStatusOptions) {
    this.#options = options;
    this.#since = options.clock.now();
  }

  get unreachable(): Error | undefined {
    return this.#troubles.get("unreachable");
  }

  /** Why the database is down, if it is. */
  get cause(): Error | undefined {
    return this.unreachable ?? this.#troubles.get("full");
  }

  health(): StoreHealth {
    const { cause } = this;
    return { ok: !cause, state: cause ? "down" : "up", reason: cause?.message, since: new Date(this.#since) };
  }

  begin(trouble: Trouble, error: Error, isUrgent = false): void {
    const { clock, reporter, criticalAfter } = this.#options;
    const wasUp = this.#troubles.size === 0;
    this.#troubles.set(trouble, error);
    if (!wasUp) return;
    this.#since = clock.now();
    reporter.emit("storeDown", { error });
    const raise = (): void => reporter.critical("outage", undefined, "The database is down", this.cause);
    this.#alarm = clock.setTimer(isUrgent ? 0 : criticalAfter, raise);
  }

  end(trouble: Trouble): void {
    const { clock, reporter } = this.#options;
    if (!this.#troubles.delete(trouble) || this.#troubles.size > 0) return;
    this.#alarm?.cancel();
    reporter.emit("storeUp", { duration: clock.now() - this.#since });
    this.#since = clock.now();
  }

  close(): void {
    this.#alarm?.cancel();
  }
}
