import type { Progress } from "@ackord/core/adapter";
import type { SideChannels } from "../connection/side-channels.js";

/**
 * The ordered queues on which this process may only be standing by. The broker counts one consumer there, and does not
 * say which. So a process that may not be the active one must not report that the queue is moving.
 */
export class Standby {
  readonly #queues = new Set<string>();

  /** Call this before consuming. The first consumer is the active one. */
  async join(side: SideChannels, queue: string): Promise<void> {
    this.#queues.add(queue);
    const found = await side.run((channel) => channel.checkQueue(queue)).catch(() => undefined);
    if (found?.consumerCount === 0) this.#queues.delete(queue);
  }

  /** Only the active consumer gets a message. */
  delivered(queue: string): void {
    this.#queues.delete(queue);
  }

  reportOf(queue: string, progress: Progress | undefined): Progress | undefined {
    return progress === "moving" && this.#queues.has(queue) ? undefined : progress;
  }
}
