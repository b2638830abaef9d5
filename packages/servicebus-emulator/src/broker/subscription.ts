import type { Content } from "./content.js";
import { checkName } from "./entity-path.js";
import type { Entity, Surroundings } from "./entity.js";
import { NamedCollection } from "./named-collection.js";
import { Queue } from "./queue.js";
import { DEFAULT_RULE, matches, type MessageProperties, type Rule } from "./rule.js";
import type { Settings } from "./settings.js";
import type { Arrival } from "./stored-message.js";

const MAX_RULES = 100_000;

/** A queue that is fed by a topic, through its rules, and counts against the topic's quota. */
export class Subscription extends Queue {
  override readonly kind = "Subscription";
  readonly rules: NamedCollection<Rule> = new NamedCollection(`${this.path}/Rules/`, MAX_RULES);
  readonly #topic: Entity;

  constructor(surroundings: Surroundings, topic: Entity, name: string, settings: Settings) {
    super(surroundings, `${topic.path}/Subscriptions/${name}`, settings, topic);
    this.#topic = topic;
  }

  addRule(rule: Rule): void {
    if (rule.name.toLowerCase() !== DEFAULT_RULE.name.toLowerCase()) checkName("child", rule.name);
    this.rules.add(rule.name, rule);
  }

  /** Takes one copy, however many rules match. */
  offer(arrival: Arrival, properties: () => MessageProperties): void {
    if (this.settings.Status === "Disabled" || this.settings.Status === "SendDisabled") return;
    for (const { filter } of this.rules.values()) {
      this.surroundings.throttle.spend(1);
      if (matches(filter, properties)) return this.route(arrival, this.nextSequenceNumber(arrival.content));
    }
  }

  override get maxMessageSize(): number {
    return this.#topic.maxMessageSize;
  }

  override checkRoom(size: number): void {
    this.#topic.checkRoom(size);
  }

  protected override timeToLiveOf(content: Content): number {
    return Math.min(super.timeToLiveOf(content), this.#topic.settings.DefaultMessageTimeToLive);
  }
}
