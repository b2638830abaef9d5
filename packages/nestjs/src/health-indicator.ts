import type { Bus, BusHealth } from "@ackord/core";

/** What Terminus expects of an indicator. */
export type AckordHealthResult<Key extends string> = Record<
  Key,
  { status: "up" | "down" } & Omit<BusHealth, "ok">
>;

/** Reports `bus.health()` to Terminus's `HealthCheckService`. */
export class AckordHealthIndicator {
  readonly #bus: Bus;

  /** Inject it. `AckordModule` makes the one instance. */
  constructor(bus: Bus) {
    this.#bus = bus;
  }

  /** Does no I/O. `key` names the result, and is `"ackord"` by default. */
  isHealthy<Key extends string = "ackord">(key: Key = "ackord" as Key): AckordHealthResult<Key> {
    const { ok, ...details } = this.#bus.health();
    return { [key]: { status: ok ? "up" : "down", ...details } } as AckordHealthResult<Key>;
  }
}
