import { Entity } from "./entity.js";
import { MessageRow } from "./message-row.js";
import { MessageStore } from "./message-store.js";
import { NamedCollection } from "./named-collection.js";
import type { Arrival } from "./stored-message.js";
import type { Subscription } from "./subscription.js";

export class Topic extends Entity {
  readonly kind = "Topic";
  /** Only the scheduled ones. */
  readonly messages: MessageStore = new MessageStore(this);
  readonly subscriptions: NamedCollection<Subscription> = new NamedCollection(
    `${this.path}/Subscriptions/`,
    this.surroundings.tier.subscriptionsPerTopic,
  );

  override get inUse(): boolean {
    return super.inUse || [...this.subscriptions.values()].some((subscription) => subscription.inUse);
  }

  override destroy(): void {
    for (const subscription of this.subscriptions.values()) subscription.destroy();
    super.destroy();
  }

  protected route(arrival: Arrival, sequenceNumber: number): void {
    const { enqueueSequenceNumber = sequenceNumber } = arrival;
    const row = new MessageRow({
      ...arrival,
      enqueueSequenceNumber,
      enqueuedAt: this.timetable.now(),
      timeToLive: this.longestLife,
    });
    for (const subscription of this.subscriptions.values()) subscription.offer(row);
  }
}
