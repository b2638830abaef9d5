import { toError } from "../../base/errors.js";
import { sleep } from "../../base/wait.js";
import type { ScheduleDefinition } from "./define-schedule.js";
import { type ScheduleHealth, ScheduleRunner, type ScheduleServices } from "./schedule-runner.js";

/** A due time is met without it. It is for what other processes and operators change. */
const POLL_INTERVAL = 1_000;
const RETRY_INTERVAL = 1_000;
/** Each race that is lost means that another process has saved the row. */
const MAX_REGISTRATIONS = 10;

/** Runs a bus's schedules on one store. They share one look at it, and act apart, so that none holds up another. */
export class Scheduler {
  readonly #services: ScheduleServices;
  readonly #runners: readonly ScheduleRunner[];
  readonly #acting = new Map<ScheduleRunner, Promise<void>>();
  /** Why the store last failed each of them, until it works again. */
  readonly #errors = new Map<ScheduleRunner, Error>();
  readonly #stopped = new AbortController();
  #alarm: AbortController | undefined;

  constructor(schedules: readonly ScheduleDefinition[], services: ScheduleServices) {
    this.#services = services;
    this.#runners = schedules.map((schedule) => new ScheduleRunner(schedule, services));
  }

  health(): [string, ScheduleHealth][] {
    return this.#runners.map((runner) => {
      const health = runner.health();
      const error = !health.ok && this.#errors.get(runner);
      return [runner.name, error ? { ...health, reason: `${health.reason}: ${error.message}` } : health];
    });
  }

  /** Due times count from here, though nothing is sent before `start`. */
  async register(): Promise<void> {
    const { link } = this.#services;
    for (let tries = 0; tries < MAX_REGISTRATIONS; tries++) {
      const { now, rows } = await link.call(() => link.driver.schedules.list());
      for (const runner of this.#runners) runner.look(rows, now);
      const left = this.#runners.filter(({ isRegistered }) => !isRegistered);
      if (left.length === 0) return;
      for (const runner of left) await runner.act();
    }
  }

  start(): void {
    const { link, reporter } = this.#services;
    const wake = (): void => this.#wake();
    const stops = [reporter.on("storeUp", wake), link.driver.schedules.watch?.(wake)];
    void this.#run().finally(() => stops.forEach((stop) => stop?.()));
  }

  /** Resolves once what is being saved has its answer. */
  async stop(): Promise<void> {
    this.#stopped.abort();
    this.#wake();
    await Promise.all(this.#acting.values());
  }

  #wake(): void {
    this.#alarm?.abort(null);
  }

  async #run(): Promise<void> {
    while (!this.#stopped.signal.aborted) {
      const alarm = (this.#alarm = new AbortController());
      const wait = await this.#look();
      if (!alarm.signal.aborted) await sleep(this.#services.clock, wait, alarm.signal);
    }
  }

  /** Gives the time until the next look. */
  async #look(): Promise<number> {
    const { link, pollInterval } = this.#services;
    // The answer may be older than the save of one that is acting now.
    const idle = this.#runners.filter((runner) => !this.#acting.has(runner));
    const answer = link.call(() => link.driver.schedules.list());
    let soonest = Math.max(POLL_INTERVAL, pollInterval);
    for (const runner of idle) {
      try {
        const { now, rows } = await answer;
        const wait = runner.look(rows, now);
        if (wait > 0) soonest = Math.min(soonest, wait);
        else if (!this.#stopped.signal.aborted) this.#acting.set(runner, this.#act(runner));
      } catch (error) {
        this.#errors.set(runner, toError(error));
        soonest = Math.min(soonest, RETRY_INTERVAL);
      }
      // One that is catching up after downtime needs nobody.
      if (!this.#acting.has(runner)) runner.report();
    }
    await answer.catch(() => {});
    return soonest;
  }

  /** After a save with no answer, the next look finds out. */
  async #act(runner: ScheduleRunner): Promise<void> {
    try {
      await runner.act();
      this.#errors.delete(runner);
    } catch (error) {
      this.#errors.set(runner, toError(error));
      runner.report();
      await sleep(this.#services.clock, RETRY_INTERVAL, this.#stopped.signal);
    }
    this.#acting.delete(runner);
    this.#wake();
  }
}
