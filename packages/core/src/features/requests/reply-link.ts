import type { Clock } from "../../base/clock.js";
import type { Link } from "../../base/reconnector.js";
import { soon, within } from "../../base/wait.js";
import { COMPLETE } from "../../receive/outcomes.js";
import type { Replies } from "../../seam/features.js";
import type { RawMessage } from "../../seam/messages.js";
import type { Delivery, Receiver } from "../../seam/receiver.js";

const CLOSE_TIMEOUT = 10_000;

/** What a {@link ReplyLink} needs from its requester. */
export interface ReplyLinkOwner {
  readonly replies: Replies;
  readonly clock: Clock;
  arrived(reply: RawMessage): void;
}

/** One receiver of a bus's replies. */
export class ReplyLink implements Link {
  /** Never rejects. */
  closed: Promise<unknown> = Promise.resolve();

  readonly #owner: ReplyLinkOwner;
  readonly #lost: (error: Error) => void;
  #opening: Promise<Receiver> | undefined;

  constructor(owner: ReplyLinkOwner, lost: (error: Error) => void) {
    this.#owner = owner;
    this.#lost = lost;
  }

  async open(signal: AbortSignal): Promise<void> {
    const deliver = (delivery: Delivery): void => soon(() => void this.#take(delivery));
    // A turn later, so that `retire` finds the promise even if the adapter reports a loss straight away.
    this.#opening = Promise.resolve().then(() =>
      this.#owner.replies.open({ deliver, leaseLost: () => {}, lost: this.#lost }, signal),
    );
    await this.#opening;
  }

  retire(): void {
    const close = async (): Promise<void> => {
      const receiver = await this.#opening;
      await receiver?.stop().catch(() => {});
      await receiver?.close();
    };
    // A link that cannot close cleanly has nothing left to tell anyone.
    this.closed = within(this.#owner.clock, CLOSE_TIMEOUT, close()).catch(() => {});
  }

  async #take(delivery: Delivery): Promise<void> {
    this.#owner.arrived(delivery.message);
    try {
      await delivery.settle(COMPLETE);
    } catch {
      // It comes again, and then nobody waits for it.
    }
  }
}
