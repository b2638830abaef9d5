import { BrokerError } from "../broker-error.js";
import { perform } from "../sql/evaluate.js";
import { deadLetterReason } from "./dead-letter-reason.js";
import { checkName } from "./entity-path.js";
import type { Surroundings } from "./entity.js";
import type { MessageRow } from "./message-row.js";
import { NamedCollection } from "./named-collection.js";
import { Queue } from "./queue.js";
import { DEFAULT_RULE, type Filter, matches, type Rule } from "./rule.js";
import type { Settings } from "./settings.js";
import type { Topic } from "./topic.js";

const MAX_RULES = 100_000;

/** A queue that is fed by a topic, through its rules, and counts against the topic's quota. */
export class Subscription extends Queue {
  override readonly kind = "Subscription";
  readonly name: string;
  readonly topic: Topic;
  readonly #rules = new NamedCollection<Rule>(`${this.path}/Rules/`, MAX_RULES);
  readonly #filterCounts: Record<Filter["kind"], number> = { constant: 0, sql: 0, correlation: 0 };
  /** Kept apart, so that the others need be tried only until one matches. */
  readonly #withActions = new Set<Rule>();

  constructor(surroundings: Surroundings, topic: Topic, name: string, settings: Settings) {
    super(surroundings, `${topic.path}/Subscriptions/${name}`, settings, topic);
    this.name = name;
    this.topic = topic;
  }

  get rules(): Pick<NamedCollection<Rule>, "get" | "sorted"> {
    return this.#rules;
  }

  addRule(rule: Rule): void {
    if (rule.name.toLowerCase() !== DEFAULT_RULE.name.toLowerCase()) checkName("child", rule.name);
    // A client must still be told that its rule is there when the topic is full.
    if (!this.#rules.find(rule.name)) this.#checkRoomFor(rule.filter.kind);
    this.#rules.add(rule.name, rule);
    this.#filterCounts[rule.filter.kind]++;
    if (rule.action) this.#withActions.add(rule);
    this.touch();
  }

  removeRule(name: string): void {
    const rule = this.#rules.remove(name);
    this.#filterCounts[rule.filter.kind]--;
    this.#withActions.delete(rule);
  }

  replaceRule(rule: Rule): void {
    if (this.#rules.get(rule.name).filter.kind !== rule.filter.kind) this.#checkRoomFor(rule.filter.kind);
    this.removeRule(rule.name);
    this.addRule(rule);
  }

  /** Takes one copy if any rule without an action matches, and one for each matching rule with an action. */
  offer(row: MessageRow): void {
    if (this.settings.Status === "Disabled" || this.settings.Status === "SendDisabled") return;
    this.#offerUnchanged(row);
    for (const rule of this.#withActions) {
      try {
        if (!this.#matches(rule, row)) continue;
        const changed = perform(rule.action!.statements, row);
        this.#take(changed.with("user", "RuleName", undefined).with("user", "RuleName", rule.name));
      } catch (error) {
        this.#fail(rule, row, error);
      }
    }
  }

  override touch(): void {
    super.touch();
    this.topic.touch();
  }

  override get maxMessageSize(): number {
    return this.topic.maxMessageSize;
  }

  override checkRoom(size: number): void {
    this.topic.checkRoom(size);
  }

  protected override get longestLife(): number {
    return Math.min(super.longestLife, this.topic.settings.DefaultMessageTimeToLive);
  }

  /** A filter that fails counts only if no other matches, so that the order of the rules does not matter. */
  #offerUnchanged(row: MessageRow): void {
    let fail: (() => void) | undefined;
    for (const rule of this.#rules.values()) {
      try {
        if (!rule.action && this.#matches(rule, row)) return this.#take(row);
      } catch (error) {
        fail ??= () => this.#fail(rule, row, error);
      }
    }
    fail?.();
  }

  #matches({ filter }: Rule, row: MessageRow): boolean {
    this.surroundings.throttle.spend(1);
    return matches(filter, row);
  }

  #take({ message }: MessageRow): void {
    this.route(message, this.nextSequenceNumber(message.content));
  }

  #fail({ name }: Rule, { message }: MessageRow, error: unknown): void {
    if (!this.settings.DeadLetteringOnFilterEvaluationExceptions) return;
    const reason = deadLetterReason(
      "FilterException",
      `The rule '${name}' failed. ${(error as Error).message}`,
    );
    this.refuse(this.stamp(message, this.nextSequenceNumber(message.content)), reason, message.hops);
  }

  #checkRoomFor(kind: Filter["kind"]): void {
    const { sqlFiltersPerTopic, correlationFiltersPerTopic } = this.surroundings.tier;
    const limit = { constant: Infinity, sql: sqlFiltersPerTopic, correlation: correlationFiltersPerTopic }[
      kind
    ];
    let count = 0;
    for (const each of this.topic.subscriptions.values()) count += each.#filterCounts[kind];
    if (count < limit) return;
    const filters = `${kind === "sql" ? "SQL" : kind} filters`;
    throw new BrokerError(
      "quota",
      `The topic '${this.topic.path}' has reached its limit of ${limit} ${filters}.`,
    );
  }
}
