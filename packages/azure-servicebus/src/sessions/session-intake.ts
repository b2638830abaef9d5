import { randomUUID } from "node:crypto";
import { TransportError } from "@ackord/core";
import type { Delivery, Flow, OrderedReceiver, ReceiverListener } from "@ackord/core/adapter";
import { createReceiver, pathOf, phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { faultOf } from "../faults.js";
import { LockKeeper } from "../receive/lock-keeper.js";
import { receiverOptions } from "../receive/receiver-settings.js";
import type { Intake, ReceiverSettings, ReceiverTarget } from "../receive/receiver-settings.js";
import type { SessionLink, SessionListener } from "../sdk/session-link.js";
import { SessionSource } from "../sdk/session-source.js";
import { isThrottled } from "../throttling.js";
import { acceptSession } from "./accept-session.js";
import { HeldSession } from "./held-session.js";
import type { SessionHolder } from "./held-session.js";
import { SessionBudget } from "./session-budget.js";
import type { SessionDelivery } from "./session-delivery.js";
import { SessionSeeker } from "./session-seeker.js";

/** Holds many sessions at once, from sources that require them. */
export class SessionIntake<Message> implements Intake, OrderedReceiver {
  readonly ordered: OrderedReceiver = this;
  readonly links: Intake["links"];
  readonly #budget: SessionBudget;
  readonly #seekers: SessionSeeker[] = [];
  readonly #keeper: LockKeeper;
  readonly #listener: ReceiverListener<Message>;
  readonly #held = new Set<HeldSession<Message>>();
  /** Sessions that wait for the prefetch to allow their first message. */
  readonly #unstarted: HeldSession<Message>[] = [];

  constructor(
    settings: ReceiverSettings<Message>,
    { client, sources, sessions }: ReceiverTarget,
    flow: Flow,
    listener: ReceiverListener<Message>,
    lost: (error: Error, source: Source) => void,
  ) {
    const { limit, convert, receiveMode } = settings;
    const { clock } = limit;
    this.#listener = listener;
    const budget = (this.#budget = new SessionBudget(flow, sessions?.readsAhead === true));
    // A key that waits for a retry must keep its place, however long that takes.
    const keeper = (this.#keeper = new LockKeeper(clock, Infinity));
    this.links = sources.map((source) => {
      const fail = (error: Error): void => lost(error, source);
      const entity = new SessionSource(
        createReceiver(client, source, receiverOptions(settings)),
        limit,
        fail,
      );
      const holder: SessionHolder<Message> = {
        path: pathOf(source).toLowerCase(),
        locksMessages: receiveMode === "receive-only",
        clock,
        keeper,
        budget,
        listener,
        convert,
        eased: (session) => {
          if (session.isGone) this.#held.delete(session);
          this.#fill();
        },
      };
      const seeker = new SessionSeeker(entity, budget, clock, {
        found: (link) => this.#hold(link, holder, seeker),
        lost: fail,
      });
      this.#seekers.push(seeker);
      const open = async (signal: AbortSignal): Promise<void> => {
        // A wait for the next session is answered only when there is one. An empty session can be had at once.
        const probe = await acceptSession(entity, `ackord-${randomUUID()}`, limit, signal).catch(
          (error: Error) => {
            throw faultOf(error) === "refused" ? cannotKeepOrder(source, error, sessions?.remedy) : error;
          },
        );
        probe.close();
      };
      return { source, open, close: (force) => entity.close(force) };
    });
  }

  get prefetch(): number {
    return this.#budget.prefetch ?? Infinity;
  }

  start(): void {
    this.#fill();
  }

  setWaiting(delivery: SessionDelivery<Message>, isWaiting: boolean): void {
    delivery.setWaiting(isWaiting);
  }

  /** Core runs the sessions that several sources have for one key as one, so they go back together. */
  makeRoom(waiting: readonly Delivery<unknown>[]): void {
    const { keys } = this.#listener;
    if (!keys || !this.#budget.isFull) return;
    const offered = new Set(waiting);
    const held = [...this.#held];
    const ids = new Set(
      held.filter(({ deliveries }) => [...deliveries].some((each) => offered.has(each))).map(({ id }) => id),
    );
    const leaving = held.filter(({ id }) => ids.has(id));
    for (const session of leaving) void session.stop();
    const recalled = new Set(leaving.flatMap(({ deliveries }) => [...deliveries]));
    void keys.recall((delivery) => recalled.has(delivery));
  }

  markRun(delivery: SessionDelivery<Message>, identity: string): Promise<boolean> {
    return delivery.markRun(identity);
  }

  endRun(delivery: SessionDelivery<Message>): Promise<void> {
    return delivery.endRun();
  }

  setConcurrency(concurrency: number): void {
    this.#budget.setConcurrency(concurrency);
    this.#fill();
  }

  async stop(): Promise<void> {
    for (const seeker of this.#seekers) seeker.stop();
    this.#unstarted.length = 0;
    await Promise.all([...this.#held].map(async (session) => session.stop()));
  }

  end(): void {
    for (const seeker of this.#seekers) seeker.stop();
    this.#unstarted.length = 0;
    for (const session of this.#held) session.close();
    this.#keeper.close();
  }

  #hold(link: SessionLink, holder: SessionHolder<Message>, seeker: SessionSeeker): SessionListener {
    const session = new HeldSession(link, holder);
    this.#held.add(session);
    this.#unstarted.push(session);
    this.#fill();
    return {
      message: (message) => session.arrive(message),
      ended: (error) => {
        if (isThrottled(error)) seeker.pause();
        session.lose(error);
      },
    };
  }

  #fill(): void {
    while (this.#unstarted.length > 0 && this.#budget.credit > 0) this.#unstarted.shift()?.start();
    for (const seeker of this.#seekers) seeker.seek();
  }
}

function cannotKeepOrder(source: Source, cause: Error, remedy = ""): TransportError {
  return new TransportError(
    `${phraseFor(source)} cannot keep order, since it was not created with sessions. ${remedy}The broker says: ${cause.message}`,
    { permanent: true },
  );
}
