import type { Key } from "../access.js";
import { BrokerError } from "../broker-error.js";
import type { Tier } from "../tier.js";
import { checkName } from "./entity-path.js";
import type { Entity, Surroundings } from "./entity.js";
import type { MessageStore } from "./message-store.js";
import { NamedCollection } from "./named-collection.js";
import { Queue } from "./queue.js";
import { DEFAULT_RULE, type Rule } from "./rule.js";
import { checkSettings, type Settings } from "./settings.js";
import { Subscription } from "./subscription.js";
import type { Throttle } from "./throttle.js";
import type { Timetable } from "./timetable.js";
import { Topic } from "./topic.js";

const NODE_PATH = /^(.*?)(?:\/subscriptions\/([^/]+))?(?:(\/\$transfer)?(\/\$deadletterqueue))?$/is;

/** What an AMQP address names: an entity, or one of its subqueues. */
export interface Node {
  readonly entity: Entity;
  readonly store: MessageStore;
}

/** Every entity of one emulator. */
export class Namespace implements Surroundings {
  readonly timetable: Timetable;
  readonly tier: Tier;
  readonly throttle: Throttle;
  readonly seed: number | undefined;
  readonly createdAt: number;
  readonly entities: NamedCollection<Queue | Topic>;

  constructor(timetable: Timetable, tier: Tier, throttle: Throttle, seed: number | undefined) {
    this.seed = seed;
    this.timetable = timetable;
    this.tier = tier;
    this.throttle = throttle;
    this.entities = new NamedCollection("", tier.entities);
    this.createdAt = timetable.now();
  }

  createQueue(name: string, settings: Settings): Queue {
    this.#checkNew(name, settings);
    return open(this.entities.add(name, new Queue(this, name, settings)));
  }

  createTopic(name: string, settings: Settings): Topic {
    this.#checkNew(name, settings);
    return open(this.entities.add(name, new Topic(this, name, settings)));
  }

  createSubscription(
    topic: Topic,
    name: string,
    settings: Settings,
    rule: Rule = DEFAULT_RULE,
  ): Subscription {
    checkName("child", name);
    const subscription = new Subscription(this, topic, name, settings);
    this.#check(subscription.path, settings);
    if (topic.subscriptions.find(name)) throw BrokerError.alreadyExists(subscription.path);
    subscription.addRule(rule);
    return open(topic.subscriptions.add(name, subscription));
  }

  update(entity: Entity, settings: Settings): void {
    this.#check(entity.path, settings);
    for (const name of ["RequiresDuplicateDetection", "RequiresSession", "EnablePartitioning"] as const) {
      if (settings[name] === entity.settings[name]) continue;
      throw new BrokerError("bad-argument", `${name} cannot be changed after creation.`);
    }
    entity.update(settings);
  }

  delete(entity: Entity): void {
    if (entity instanceof Subscription) entity.topic.subscriptions.remove(entity.name);
    else this.entities.remove(entity.path);
    entity.destroy();
  }

  /** The authorization rules of the queue or topic that `path` is, or is a part of. */
  keysAt(path: string): readonly Key[] {
    const owner = this.entities.find(path.replace(/\/(?:subscriptions(?:\/|$)|\$).*/is, ""));
    return (this.entities.find(path) ?? owner)?.settings.AuthorizationRules ?? [];
  }

  destination(path: string): Entity {
    return this.entities.get(path);
  }

  topic(name: string): Topic {
    const topic = this.entities.find(name);
    if (topic instanceof Topic) return topic;
    throw BrokerError.notFound(name);
  }

  find(path: string): Node | undefined {
    const [, name = "", subscription, transfer, deadLetters] = NODE_PATH.exec(path) ?? [];
    let entity = this.entities.find(name);
    if (subscription !== undefined) {
      entity = entity instanceof Topic ? entity.subscriptions.find(subscription) : undefined;
    }
    if (!deadLetters) return entity && { entity, store: entity.messages };
    if (!(entity instanceof Queue)) return undefined;
    return { entity, store: transfer ? entity.transferDeadLetters : entity.deadLetters };
  }

  expireLocks(): void {
    for (const entity of this.entities.values()) {
      const queues = entity instanceof Topic ? entity.subscriptions.values() : [entity];
      for (const queue of queues) queue.endLocks("abandon");
    }
  }

  clear(): void {
    for (const entity of this.entities.values()) this.delete(entity);
  }

  #checkNew(name: string, settings: Settings): void {
    checkName("entity", name);
    // Before the quotas, so that a full namespace still tells a client that its entity is there.
    if (this.entities.find(name)) throw BrokerError.alreadyExists(name);
    this.#check(name, settings);
    if (!settings.EnablePartitioning) return;
    const limit = this.tier.partitionedEntities;
    if (limit === 0) throw new BrokerError("bad-argument", "This namespace does not support partitioning.");
    if ([...this.entities.values()].filter((each) => each.settings.EnablePartitioning).length < limit) return;
    throw new BrokerError("quota", `Cannot create '${name}': the limit is ${limit} partitioned entities.`);
  }

  #check(path: string, settings: Settings): void {
    checkSettings(settings, this.tier);
    for (const target of [settings.ForwardTo, settings.ForwardDeadLetteredMessagesTo]) {
      if (target === undefined) continue;
      if (target.toLowerCase() === path.toLowerCase()) {
        throw new BrokerError("bad-argument", `The entity '${path}' cannot forward to itself.`);
      }
      this.destination(target);
    }
  }
}

function open<Opened extends Entity>(entity: Opened): Opened {
  entity.open();
  return entity;
}
