import type { Action, Job } from "../api.js";
import type { BrokerWatch } from "../broker/broker-watch.js";
import type { ConsoleSettings } from "../console-options.js";
import type { DatabaseWatch } from "../database/database-watch.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import { type ActionRecord, writeLog } from "./action-log.js";
import type { Work } from "./work.js";

interface Tracked {
  job: Job;
  readonly stop: AbortController;
  ended?: Promise<void>;
}

const MAX_JOBS = 100;
const MAX_LOGGED_REFS = 100;

/** The only way to change anything. An action goes on if the page that started it is closed. */
export class Actions {
  readonly #settings: ConsoleSettings;
  readonly #broker: BrokerWatch;
  readonly #database: DatabaseWatch | undefined;
  #tracked: Tracked[] = [];
  #lastId = 0;

  constructor(settings: ConsoleSettings, broker: BrokerWatch, database: DatabaseWatch | undefined) {
    this.#settings = settings;
    this.#broker = broker;
    this.#database = database;
  }

  jobs(): Job[] {
    return this.#tracked.map(({ job }) => job);
  }

  async start(request: Action, from: string): Promise<Job> {
    const [endpoint, total] =
      "seen" in request
        ? [request.endpoint, request.count]
        : [undefined, "rows" in request ? request.rows.length : 1];
    const about = { action: request.action, endpoint, total };
    let work: Work;
    try {
      if (this.#settings.readOnly) throw new Refusal(403, "The console is read-only");
      work = await this.#workOf(request);
      if (this.#tracked.some(({ job }) => isActive(job) && job.endpoint === endpoint))
        throw new Refusal(409, "Another action is under way here. Wait for it, or cancel it");
    } catch (error) {
      this.#log({ event: "refused", ...about, from, error: problemOf(error) });
      throw error;
    }
    const job: Job = {
      id: ++this.#lastId,
      ...about,
      subject: work.subject,
      state: "running",
      done: 0,
      error: undefined,
      startedAt: Date.now(),
    };
    this.#log({ event: "started", job: job.id, ...about, from });
    const tracked: Tracked = { job, stop: new AbortController() };
    this.#tracked = [tracked, ...this.#tracked].filter((each, at) => at < MAX_JOBS || isActive(each.job));
    tracked.ended = this.#run(tracked, work, from);
    return job;
  }

  cancel(id: number, from: string): void {
    const tracked = this.#tracked.find(({ job }) => job.id === id && job.state === "running");
    if (!tracked) return;
    const { action, endpoint, total, done } = (tracked.job = { ...tracked.job, state: "cancelling" });
    tracked.stop.abort(new Error("Cancelled"));
    this.#log({ event: "cancelling", job: id, action, endpoint, total, done, from });
  }

  /** Cancels every action, and resolves once each has logged its true count. */
  async stop(): Promise<void> {
    for (const { stop } of this.#tracked) stop.abort(new Error("The console was stopped"));
    await Promise.all(this.#tracked.flatMap(({ ended }) => ended ?? []));
  }

  async #workOf(request: Action): Promise<Work> {
    if ("seen" in request) return (await this.#broker.find(request.endpoint)).workOf(request);
    if (!this.#database) throw new Refusal(404, "The console was started without a database");
    return this.#database.workOf(request);
  }

  async #run(tracked: Tracked, work: Work, from: string): Promise<void> {
    const { signal } = tracked.stop;
    const refs: string[] = [];
    let end: Partial<Job> & { readonly state: "done" | "cancelled" | "failed" };
    try {
      const outcome = await work.run(signal, (gone, count) => {
        refs.push(...gone.slice(0, MAX_LOGGED_REFS - refs.length));
        tracked.job = { ...tracked.job, done: tracked.job.done + count };
      });
      end = { ...outcome, state: "done" };
    } catch (error) {
      end =
        signal.aborted && error === signal.reason
          ? { state: "cancelled" }
          : { state: "failed", error: problemOf(error) };
    }
    const { id, action, endpoint, total, done, error } = (tracked.job = { ...tracked.job, ...end });
    this.#log({ event: end.state, job: id, action, endpoint, total, done, from, refs, error });
  }

  #log(record: Omit<ActionRecord, "time">): void {
    void writeLog(this.#settings.log, { time: new Date().toISOString(), ...record });
  }
}

function isActive({ state }: Job): boolean {
  return state === "running" || state === "cancelling";
}
