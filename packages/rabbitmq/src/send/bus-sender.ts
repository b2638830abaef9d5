import type { Clock } from "@ackord/core";
import type {
  DriverContext,
  OutgoingMessage,
  SendAttempt,
  SendFailure,
  Sender,
  SenderListener,
} from "@ackord/core/adapter";
import type { ConfirmChannel } from "amqplib";
import type { SideChannels } from "../connection/side-channels.js";
import { delayStamp } from "../policies/early-arrival.js";
import type { PolicyWatch } from "../policies/policy-watch.js";
import { exchangeAddressOf, sendExchangeReply } from "../replies/exchange-reply.js";
import { declareDelays } from "../topology/declare-delays.js";
import { declareEntities, requireQueue, verifyEntities } from "../topology/declare-entities.js";
import {
  delayCascade,
  delayRoute,
  exchangeExit,
  queueExit,
  type DelayTarget,
} from "../topology/delay-cascade.js";
import { keepingQueue, type Entity } from "../topology/entities.js";
import type { Layout } from "../topology/layout.js";
import { DELAY_STAMP, toProperties } from "../wire-format.js";
import { ConfirmLink } from "./confirm-link.js";
import { Preflight } from "./preflight.js";

type Attempt = SendAttempt<OutgoingMessage>;

/** Sends the messages of a bus. What it learns of the broker's entities lasts as long as its channel. */
export class BusSender implements Sender {
  /** False with several exchanges, since a publish to one can overtake another that waits for its exchange's check. */
  readonly keepsLanes: boolean;
  readonly #link: ConfirmLink<OutgoingMessage>;
  readonly #preflight: Preflight<OutgoingMessage>;
  readonly #side: SideChannels;
  readonly #layout: Layout;
  readonly #creates: boolean;
  readonly #policies: PolicyWatch;
  readonly #clock: Clock;
  /** The declaration or check of the delay entities, by the exchange that needed it, or `""` for a queue. */
  readonly #cascades = new Map<string, Promise<void>>();

  constructor(
    channel: ConfirmChannel,
    side: SideChannels,
    layout: Layout,
    policies: PolicyWatch,
    context: DriverContext,
    listener: SenderListener,
  ) {
    this.#link = new ConfirmLink(channel, listener, context.clock, (message) => this.#explainReturn(message));
    this.#preflight = new Preflight(this.#link, (attempt) => this.#write(attempt));
    this.#side = side;
    this.#layout = layout;
    this.keepsLanes = layout.hasOneExchange;
    this.#policies = policies;
    this.#clock = context.clock;
    this.#creates = context.topology === "create";
  }

  send(attempt: Attempt): void {
    const { route, delay, isReply, destination } = attempt.message;
    const address = isReply && exchangeAddressOf(destination);
    if (address) {
      if (this.#link.fits(attempt, attempt.message.headers ?? {}))
        void sendExchangeReply(this.#side, attempt, address);
    } else if (delay > 0) {
      // The broker confirms a delayed message long before it routes it, so its destination is checked every time.
      const target = this.#targetOf(attempt.message);
      this.#preflight.hold(`delay\n${target.kind}\n${target.name}`, attempt, () =>
        this.#prepareDelay(target),
      );
    } else if (route === "publish") {
      const { name } = this.#targetOf(attempt.message);
      if (this.#preflight.passed(name)) this.#write(attempt);
      else this.#preflight.hold(name, attempt, () => this.#prepare({ kind: "exchange", name }));
    } else if (route === "park" && this.#creates) {
      const { name } = this.#targetOf(attempt.message);
      const key = `park\n${name}`;
      this.#policies.startNow();
      if (this.#preflight.passed(key)) this.#write(attempt);
      else this.#preflight.hold(key, attempt, () => this.#provide([keepingQueue(name)]));
    } else {
      this.#write(attempt);
    }
  }

  async close(): Promise<void> {
    void this.#side.close();
    await this.#link.close();
  }

  #write(attempt: Attempt): void {
    const { message } = attempt;
    const target = this.#targetOf(message);
    const routingKey =
      target.kind === "queue"
        ? target.name
        : (message.address?.["routingKey"] ?? this.#layout.routingKeyOf(message.destination));
    let exchange = target.kind === "queue" ? "" : target.name;
    const properties = toProperties(message);
    if (message.delay > 0) {
      const route = delayRoute(message.delay, target);
      exchange = route.exchange;
      Object.assign(properties.headers, route.headers);
      const stamp = delayStamp(this.#clock.now(), message.delay);
      if (stamp) properties.headers[DELAY_STAMP] = stamp;
    }
    // A caller whose queue is full or down has as good as gone, and must not make the handler run again.
    this.#link.publish(attempt, exchange, routingKey, message.body, properties, message.isReply);
  }

  #targetOf({ route, destination, address, isReply }: OutgoingMessage): DelayTarget {
    if (isReply) return { kind: "queue", name: destination };
    if (route === "publish")
      return { kind: "exchange", name: address?.["exchange"] ?? this.#layout.exchangeOf(destination) };
    const name =
      route === "send" ? this.#layout.queueOf(destination) : this.#layout.errorQueueOf(destination);
    return { kind: "queue", name: address?.["queue"] ?? name };
  }

  #prepare(target: DelayTarget): Promise<unknown> {
    const own = this.#layout.ownExchange;
    const isOwn = target.kind === "exchange" && target.name === own.name;
    return isOwn ? this.#provide([own]) : verifyEntities(this.#side, [target]);
  }

  async #prepareDelay(target: DelayTarget): Promise<void> {
    const side = this.#side;
    const { kind, name } = target;
    await (kind === "queue" ? requireQueue(side, name) : this.#prepare(target));
    const exchanges = kind === "exchange" ? [name] : [];
    const key = exchanges.join();
    try {
      if (!this.#cascades.has(key))
        this.#cascades.set(
          key,
          this.#creates ? declareDelays(side, exchanges) : verifyEntities(side, delayCascade()),
        );
      await this.#cascades.get(key);
      // The last hop is bound every time, since a destination that was deleted and created again has lost it.
      if (this.#creates)
        await declareEntities(side, kind === "exchange" ? exchangeExit(name) : queueExit(name));
    } catch (error) {
      this.#cascades.delete(key);
      throw error;
    }
    this.#policies.startNow();
    if (kind === "exchange") await this.#policies.requireRoutingKeys();
  }

  #provide(entities: readonly Entity[]): Promise<unknown> {
    return this.#creates ? declareEntities(this.#side, entities) : verifyEntities(this.#side, entities);
  }

  #explainReturn(message: OutgoingMessage): SendFailure {
    const { name } = this.#targetOf(message);
    const isOurs = message.delay > 0 || message.route === "park";
    if (isOurs) {
      this.#cascades.clear();
      this.#preflight.forget();
    }
    let reason = `the queue "${name}" does not exist`;
    if (message.delay > 0) reason = "a delay queue (ackord.delay.*) or its binding is missing";
    else if (message.route === "publish")
      reason = `no queue is bound to "${name}" for "${message.destination}"`;
    // The resend declares the missing delay or error queue again.
    return { outcome: "unroutable", reason, retry: isOurs && this.#creates ? "resend" : "never" };
  }
}
