import { LinkedQueue } from "../base/linked-queue.js";
import type { Publication } from "./publication.js";

/** The unanswered publications of each key, first to last. */
export class KeyLanes<Message, Result> {
  readonly #lanes = new Map<string, LinkedQueue<Publication<Message, Result>>>();

  join(publication: Publication<Message, Result>, name: string): void {
    const lane = this.#lanes.get(name) ?? new LinkedQueue();
    this.#lanes.set(name, lane);
    publication.lane = { name, place: lane.push(publication) };
  }

  /** Gives the one that was behind it. */
  leave(publication: Publication<Message, Result>): Publication<Message, Result> | undefined {
    if (!publication.lane) return undefined;
    const { name, place } = publication.lane;
    const follower = place.next?.item;
    if (place.queue?.size === 1) this.#lanes.delete(name);
    LinkedQueue.leave(place);
    return follower;
  }
}

/** Whether it can be sent now and overtake nothing. A sender that keeps lanes may have those before it in hand. */
export function isItsTurn<Message, Result>(
  { lane }: Publication<Message, Result>,
  senderKeepsLanes: boolean,
): boolean {
  const before = lane?.place.previous?.item;
  return !before || (senderKeepsLanes && (before.stage === "sending" || before.stage === "written"));
}
