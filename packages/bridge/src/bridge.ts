import { setMaxListeners } from "node:events";
import type { BusEvents, CloseOptions, Listener } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { duration, parseOptions, Reporter, sleep, within } from "@ackord/core/internal";
import { z } from "zod";
import { watchRoutes } from "./metrics.js";
import { type BridgeOptions, planOf, type Settings, settingsOf } from "./options.js";
import { ReplyRelay } from "./reply-relay.js";
import { Route, type RouteHealth } from "./route.js";
import { connectBoth, Side } from "./side.js";

const CLOSE_TIMEOUT = 25_000;
/** How often each route looks for parked messages, stray consumers and opposed bridges. More routes look less often. */
const LOOK_INTERVAL = { least: 1_000, perRoute: 400 };
/** How long a close waits for a pass over parked messages, and for the replies' receiver. */
const LAST_STEP = 2_000;

const closeOptions = z.strictObject({ timeout: duration.default(CLOSE_TIMEOUT) });

/** A running bridge. */
export interface Bridge extends AsyncDisposable {
  /** Whether messages can cross on every route. It does no I/O. */
  health(): BridgeHealth;
  /** Listens as on a bus, and gives a function that stops listening. */
  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void;
  /** Finishes what is crossing, within `timeout`, and gives the rest back to its broker. */
  close(options?: CloseOptions): Promise<void>;
}

/** What {@link Bridge.health} gives. */
export interface BridgeHealth {
  /** True while it is open, every route is ok, and there are no problems. */
  readonly ok: boolean;
  /** `"draining"` lasts from the call to `close` until it has closed. */
  readonly state: "open" | "draining" | "closed";
  /** By endpoint. */
  readonly routes: Readonly<Record<string, RouteHealth>>;
  /** What is wrong with either broker as a whole. */
  readonly problems: readonly string[];
}

/**
 * Joins two brokers. On the one where an endpoint does not live, it reads a queue with the endpoint's name and
 * subscriptions, and forwards each message to that endpoint alone. It forwards nothing unless every route can open.
 */
export async function startBridge(options: BridgeOptions): Promise<Bridge> {
  const bridge = new RunningBridge(settingsOf("startBridge", options));
  try {
    await bridge.start();
    return bridge;
  } catch (error) {
    await bridge.close({ timeout: 0 });
    throw error;
  }
}

class RunningBridge implements Bridge {
  readonly #reporter: Reporter;
  readonly #sides: readonly [old: Side, fresh: Side];
  readonly #relays: readonly ReplyRelay[];
  readonly #routes: readonly Route[];
  readonly #stop = new AbortController();
  #upkeep: Promise<unknown> = Promise.resolve();
  #stopMetrics: (() => void) | undefined;
  #state: BridgeHealth["state"] = "open";
  #closing: Promise<void> | undefined;

  constructor(settings: Settings) {
    const { topology, placements } = planOf(settings);
    const reporter = new Reporter(settings);
    const old = new Side("old", settings, topology, reporter);
    const fresh = new Side("new", settings, topology, reporter);
    const onFresh = new ReplyRelay(fresh, old, settings, reporter);
    const onOld = new ReplyRelay(old, fresh, settings, reporter);
    const forth = { source: old, target: fresh, replies: onFresh, repliesOnSource: onOld };
    const back = { source: fresh, target: old, replies: onOld, repliesOnSource: onFresh };
    const shared = { settings, reporter, isAlike: old.driver.system === fresh.driver.system };
    this.#reporter = reporter;
    this.#sides = [old, fresh];
    this.#relays = [onFresh, onOld];
    this.#routes = placements.map(
      (each) => new Route({ ...shared, ...each, ...(each.hasMoved ? forth : back) }),
    );
    // Every wait listens, and each removes its listener.
    setMaxListeners(0, this.#stop.signal);
  }

  async start(): Promise<void> {
    const routes = this.#routes;
    const names = routes.map(({ name }) => name);
    await connectBoth(...this.#sides, names);
    await allEnded(this.#sides.map((side) => side.declare()));
    await allEnded(routes.map((route) => route.connect()));
    this.#stopMetrics = watchRoutes(routes, this.#reporter);
    for (const route of routes) route.start();
    this.#upkeep = Promise.all(
      routes.flatMap((route) => [
        this.#repeat(() => route.parked.tend(this.#stop.signal)),
        this.#repeat(() => route.lookForRivals()),
      ]),
    );
  }

  health(): BridgeHealth {
    const routes = Object.fromEntries(this.#routes.map((route) => [route.name, route.health()]));
    const problems = this.#sides.flatMap((side) => [...side.problems, ...(side.outage ? [side.outage] : [])]);
    const ok =
      this.#state === "open" && problems.length === 0 && Object.values(routes).every((each) => each.ok);
    return { ok, state: this.#state, routes, problems };
  }

  on<Name extends keyof BusEvents>(name: Name, listener: Listener<Name>): () => void {
    return this.#reporter.on(name, listener);
  }

  async close(options: CloseOptions = {}): Promise<void> {
    const { timeout } = parseOptions("options for close", closeOptions, options);
    await (this.#closing ??= this.#shutDown(timeout));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** In real time, since it watches other processes. */
  async #repeat(step: () => Promise<void>): Promise<void> {
    const { signal } = this.#stop;
    const interval = Math.max(LOOK_INTERVAL.least, LOOK_INTERVAL.perRoute * this.#routes.length);
    while (!signal.aborted) {
      await step();
      await sleep(systemClock, interval, signal);
    }
  }

  async #shutDown(timeout: number): Promise<void> {
    this.#state = "draining";
    this.#stop.abort(new Error("the bridge is closing"));
    await Promise.all(this.#routes.map((route) => route.stop(timeout)));
    const rest = Promise.all([this.#upkeep, ...this.#relays.map((relay) => relay.close())]);
    await within(systemClock, Math.min(timeout, LAST_STEP), rest);
    await Promise.all(this.#sides.map((side) => side.close()));
    this.#stopMetrics?.();
    this.#state = "closed";
  }
}

/** Like `Promise.all`, but a step that is still opening something does not outlive the failure of another. */
async function allEnded(steps: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(steps);
  await Promise.all(steps);
}
