import type { Action, Job } from "../api.js";
import type { BrokerWatch } from "../broker/broker-watch.js";
import type { ConsoleSettings } from "../console-options.js";
import type { DatabaseWatch } from "../database/database-watch.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import type { ActionRecord } from "./action-log.js";

/** Does an action, and reports what goes. It gives the refs to log, and how many more are done. */
type Work = (signal: AbortSignal, report: (refs: readonly string[], count: number) => void) => Promise<void>;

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
      "rows" in request ? [undefined, request.rows.length] : [request.endpoint, request.count];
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
      state: "running",
      done: 0,
      error: undefined,
      startedAt: Date.now(),
    };
    // If this throws, nothing has been done unrecorded.
    this.#log({ event: "started", job: job.id, ...about, from });
    const tracked: Tracked = { job, stop: new AbortController() };
    this.#tracked = [tracked, ...this.#tracked].filter((each, at) => at < MAX_JOBS || isActive(each.job));
    tracked.ended = this.#run(tracked, work, from).catch((error: unknown) =>
      process.emitWarning(problemOf(error)),
    );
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
    if (!("rows" in request)) {
      const endpoint = await this.#broker.find(request.endpoint);
      return (signal, report) =>
        endpoint.act(request, { signal, onRemoved: (refs) => report(refs, refs.length) });
    }
    const database = this.#database;
    if (!database) throw new Refusal(404, "The console was started without a database");
    return async (_, report) => {
      // The log names the rows even if the answer is lost.
      report(request.rows, 0);
      report(
        [],
        await database.change(request.action === "outbox-retry" ? "retry" : "discard", request.rows),
      );
    };
  }

  async #run(tracked: Tracked, work: Work, from: string): Promise<void> {
    const { signal } = tracked.stop;
    const refs: string[] = [];
    let end: { readonly state: "done" | "cancelled" | "failed"; readonly error?: string };
    try {
      await work(signal, (gone, count) => {
        refs.push(...gone.slice(0, MAX_LOGGED_REFS - refs.length));
        tracked.job = { ...tracked.job, done: tracked.job.done + count };
      });
      end = { state: "done" };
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
    this.#settings.log({ time: new Date().toISOString(), ...record });
  }
}

function isActive({ state }: Job): boolean {
  return state === "running" || state === "cancelling";
}
