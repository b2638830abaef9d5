import { createHash, randomUUID } from "node:crypto";
import { systemClock } from "@ackord/core/adapter";
import type { ChannelListener } from "../database.js";
import type { Connection } from "./connection.js";

/** NOTIFY takes a lock on the whole server, so it is sent after the commit, and no more often than this. */
const NOTIFY_GAP = 10;
/** For news that names no queue, which makes every listener poll. */
const VAGUE_GAP = 50;
/** The pauses between announcements after a write in the application's own transaction. */
const EXPECTING = [3, 5, 15, 40, 100];
const MAX_NAMED_QUEUES = 500;
const PROBE_EVERY = 10_000;
/** Behind a pooler a listener never hears, so trying again is rarely worth it. */
const RETRY_DEAF_AFTER = 300_000;

/** Tells buses that queues have work. It only saves waiting for the next poll, so its failures are ignored. */
export class WakeUps {
  readonly #connection: Connection;
  readonly #channel: string;
  /** With no queues, any may have work. */
  readonly #wake: (queues?: readonly number[]) => void;
  readonly #self = randomUUID();
  readonly #news = new Set<number>();
  #isVague = false;
  #isAnnouncing = false;
  #pause: NodeJS.Timeout | undefined;
  #expecting: NodeJS.Timeout | undefined;
  #expected = 0;
  #listener: ChannelListener | undefined;
  #unlisten: (() => void) | undefined;
  #state: "off" | "probing" | "hearing" | "closed" = "off";
  #hasHeard = false;
  #checkAt = 0;

  constructor(connection: Connection, wake: (queues?: readonly number[]) => void) {
    this.#connection = connection;
    this.#channel = `ackord_${createHash("sha256").update(connection.schema).digest("hex").slice(0, 16)}`;
    this.#wake = wake;
  }

  /** Whether other processes' news is known to arrive. */
  get isHearing(): boolean {
    return this.#state === "hearing";
  }

  announce(queues?: readonly number[]): void {
    if (queues?.length === 0) return;
    this.#wake(queues);
    this.#isVague ||= !queues;
    for (const queue of queues ?? []) this.#news.add(queue);
    if (!this.#isAnnouncing) this.#flush();
  }

  /** Nothing tells when the application commits, so its write is announced a few times, less and less often. */
  expect(): void {
    if (this.#expecting && this.#expected === 0) return;
    this.#expectFrom(0);
  }

  /** Starts, probes or replaces the listener, when that is due. Call it at each poll. */
  check(): void {
    const now = systemClock.monotonic();
    if (now < this.#checkAt || this.#state === "closed") return;
    this.#checkAt = now + PROBE_EVERY;
    if (this.#state === "hearing") this.#probe();
    else if (this.#state === "probing") this.#hangUp(this.#hasHeard ? 0 : RETRY_DEAF_AFTER);
    else this.#listen();
  }

  close(): void {
    this.#hangUp(Infinity);
    this.#state = "closed";
    clearTimeout(this.#pause);
    clearTimeout(this.#expecting);
  }

  #expectFrom(step: number): void {
    clearTimeout(this.#expecting);
    this.#expecting = undefined;
    this.#expected = step;
    if (step === EXPECTING.length || this.#state === "closed") return;
    this.#expecting = setTimeout(() => {
      this.announce();
      this.#expectFrom(step + 1);
    }, EXPECTING[step]);
  }

  #flush(): void {
    const isVague = this.#isVague || this.#news.size > MAX_NAMED_QUEUES;
    this.#isAnnouncing = this.#state !== "closed" && (isVague || this.#news.size > 0);
    if (!this.#isAnnouncing) return;
    const news = isVague ? "" : [...this.#news].join();
    this.#news.clear();
    this.#isVague = false;
    void this.#notify(news).then(() => {
      if (this.#state !== "closed")
        this.#pause = setTimeout(() => this.#flush(), isVague ? VAGUE_GAP : NOTIFY_GAP);
    });
  }

  async #notify(news: string): Promise<void> {
    if (this.#connection.database?.isEmbedded) return;
    await this.#connection
      .ask(`concat('{}', pg_notify('${this.#channel}', $1::text))`, `${this.#self} ${news}`)
      .catch(() => {});
  }

  #listen(): void {
    const listener: ChannelListener = (this.#listener = {
      ready: () => this.#listener === listener && this.#probe(),
      heard: (payload) => this.#listener === listener && this.#heard(payload),
      ended: () => this.#listener === listener && this.#hangUp(this.#hasHeard ? 1_000 : PROBE_EVERY),
    });
    this.#hasHeard = false;
    this.#unlisten = this.#connection.database?.listen?.(this.#channel, listener);
    if (this.#unlisten) this.#state = "probing";
  }

  /** The probe goes by another connection, as other processes' news does. */
  #probe(): void {
    this.#state = "probing";
    void this.#notify("probe");
  }

  #heard(payload: string): void {
    this.#state = "hearing";
    this.#hasHeard = true;
    const [sender, news] = payload.split(" ");
    if (sender !== this.#self && news !== "probe") this.#wake(news ? news.split(",").map(Number) : undefined);
  }

  #hangUp(retryAfter: number): void {
    const unlisten = this.#unlisten;
    this.#listener = this.#unlisten = undefined;
    this.#state = "off";
    this.#checkAt = systemClock.monotonic() + retryAfter;
    unlisten?.();
  }
}
