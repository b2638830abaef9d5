import { applicationPropertiesOf, systemPropertiesOf } from "./content.js";
import { Entity } from "./entity.js";
import { MessageStore } from "./message-store.js";
import { NamedCollection } from "./named-collection.js";
import type { MessageProperties } from "./rule.js";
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

  override destroy(): void {
    for (const subscription of this.subscriptions.values()) subscription.destroy();
    super.destroy();
  }

  protected route(arrival: Arrival, sequenceNumber: number): void {
    const { content, hops, deadLetterSource, enqueueSequenceNumber = sequenceNumber } = arrival;
    const copy = { content, hops, deadLetterSource, enqueueSequenceNumber };
    let decoded: MessageProperties | undefined;
    const properties = (): MessageProperties =>
      (decoded ??= { system: systemPropertiesOf(content), application: applicationPropertiesOf(content) });
    for (const subscription of this.subscriptions.values()) subscription.offer(copy, properties);
  }
}
