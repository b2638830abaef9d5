import type { BusPart, CloseDeadline } from "../base/part.js";
import type { Reporter } from "../base/reporter.js";
import { Scheduler } from "../features/schedules/scheduler.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import { statusOf } from "../features/timers/overdue.js";
import { TimerWatch } from "../features/timers/timer-watch.js";
import type { Publisher } from "../send/publisher.js";
import type { BusHealth } from "./bus.js";
import type { ConnectSettings } from "./connect-options.js";
import type { StoresPart } from "./stores-part.js";

export interface TimePartOptions {
  readonly settings: ConnectSettings;
  readonly stores: StoresPart;
  readonly publisher: Publisher;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

/** Runs a bus's schedules, and watches its stores' timers. With no store it does nothing. */
export class TimePart implements BusPart {
  readonly #options: TimePartOptions;
  readonly #schedulers: readonly Scheduler[];
  #watches: readonly TimerWatch[] = [];
  #unwatch: (() => void) | undefined;

  constructor(options: TimePartOptions) {
    const { settings, stores, publisher } = options;
    const { schedules, clock, relay } = settings;
    this.#options = options;
    this.#schedulers = [...new Set(schedules.map(({ store }) => store))].map(
      (store) =>
        new Scheduler(
          schedules.filter((schedule) => schedule.store === store),
          { ...stores.servicesOf(store), publisher, clock, pollInterval: relay.pollInterval },
        ),
    );
  }

  async connect(): Promise<void> {
    const { clock, relay } = this.#options.settings;
    this.#watches = this.#options.stores.all.map(
      (services) => new TimerWatch({ ...services, clock, pollInterval: relay.pollInterval }),
    );
    for (const scheduler of this.#schedulers) await scheduler.register();
  }

  start(): void {
    if (this.#watches.length === 0) return;
    for (const watch of this.#watches) void watch.run();
    for (const scheduler of this.#schedulers) scheduler.start();
    this.#unwatch = this.#options.telemetry?.instruments.watchOverdue(() => {
      const { timers, schedules = {} } = this.health();
      return {
        timers: timers?.overdue ?? 0,
        lateness: timers?.lateness ?? 0,
        schedules: Object.values(schedules).filter(({ overdue }) => overdue).length,
      };
    });
  }

  async drain(deadline: CloseDeadline): Promise<void> {
    const stopped = this.#schedulers.map((scheduler) => scheduler.stop());
    if (stopped.length > 0) await deadline.until(Promise.all(stopped));
  }

  async close(deadline: CloseDeadline): Promise<void> {
    await this.drain(deadline);
    this.#unwatch?.();
  }

  health(): Pick<BusHealth, "ok" | "timers" | "schedules"> {
    if (this.#watches.length === 0) return { ok: true };
    const reason = this.#watches.find(({ problem }) => problem)?.problem;
    const timers = { ok: !reason, reason, ...statusOf(this.#watches.flatMap(({ brokers }) => brokers)) };
    const schedules = this.#schedulers.flatMap((scheduler) => scheduler.health());
    const ok = timers.ok && schedules.every(([, health]) => health.ok);
    return { ok, timers, ...(schedules.length > 0 && { schedules: Object.fromEntries(schedules) }) };
  }
}
