import type { Delivery, Settlement } from "@ackord/core/adapter";
import type { ServiceBusReceivedMessage } from "@azure/service-bus";
import { Arrival } from "../receive/arrival.js";

/** The session that a delivery came in. */
interface Session<Message> {
  settle(delivery: SessionDelivery<Message>, settlement: Settlement): Promise<void> | undefined;
  setWaiting(isWaiting: boolean): void;
  markRun(delivery: SessionDelivery<Message>, identity: string): Promise<boolean>;
  endRun(delivery: SessionDelivery<Message>): Promise<void>;
}

/** A delivery that is locked as long as its session is. */
export class SessionDelivery<Message> extends Arrival<Message> implements Delivery<Message> {
  /** On the monotonic clock. */
  readonly arrivedAt: number;
  readonly #session: Session<Message>;

  constructor(
    session: Session<Message>,
    path: string,
    received: ServiceBusReceivedMessage,
    message: Message,
    isLocked: boolean,
    arrivedAt: number,
  ) {
    super(path, received, message, isLocked);
    this.#session = session;
    this.arrivedAt = arrivedAt;
  }

  settle(settlement: Settlement): Promise<void> | undefined {
    return this.#session.settle(this, settlement);
  }

  setWaiting(isWaiting: boolean): void {
    this.#session.setWaiting(isWaiting);
  }

  markRun(identity: string): Promise<boolean> {
    return this.#session.markRun(this, identity);
  }

  endRun(): Promise<void> {
    return this.#session.endRun(this);
  }
}
