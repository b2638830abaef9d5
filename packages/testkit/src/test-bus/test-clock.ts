import type { Duration } from "@ackord/core";
import { VirtualClock } from "../virtual-clock.js";
import type { HandlerWatch } from "./handler-watch.js";
import type { IdleWatch } from "./idle-watch.js";

/** A virtual clock that knows of a test bus's handlers. */
export class TestClock extends VirtualClock {
  readonly #handlers: HandlerWatch;
  readonly #idle: IdleWatch;

  constructor(start: Date | undefined, handlers: HandlerWatch, idle: IdleWatch) {
    super(start);
    this.#handlers = handlers;
    this.#idle = idle;
  }

  override sleep(duration: Duration, signal?: AbortSignal): Promise<void> {
    return this.#handlers.sleep(signal, (either) => super.sleep(duration, either));
  }

  override advance(duration: Duration): Promise<void> {
    this.#idle.doubtBlocked();
    return super.advance(duration);
  }

  protected override settle(): Promise<void> {
    return this.#idle.wait("advance");
  }
}
