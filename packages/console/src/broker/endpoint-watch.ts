import type { Bus, Endpoint, FailedMessage, FailedMessages, RemovalOptions } from "@ackord/core";
import { refOfFailure } from "@ackord/core/internal";
import { type Outcome, someOf, type Work } from "../actions/work.js";
import type { Choice, EndpointState, Failures, Message, ParkedAction } from "../api.js";
import type { ConsoleSettings } from "../console-options.js";
import { type ListQuery, listView } from "../failures/list-view.js";
import { editedBody, messageView } from "../failures/message-view.js";
import { type Entry, ParkedList } from "../failures/parked-list.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import { EndpointCounts } from "./endpoint-counts.js";

/** A queue this short is read again without being asked: after an action, and when someone comes to look. */
const QUICK_TO_READ = 5_000;

/** One endpoint's counts, and its parked messages as they were last read. */
export class EndpointWatch {
  readonly counts: EndpointCounts = new EndpointCounts();
  readonly #name: string;
  readonly #definition: Endpoint | undefined;
  readonly #settings: ConsoleSettings;
  readonly #bus: () => Bus;
  #list: ParkedList | undefined;
  #reading: { readonly list: ParkedList; readonly done: Promise<void> } | undefined;
  #readProblem: string | undefined;

  constructor(name: string, definition: Endpoint | undefined, settings: ConsoleSettings, bus: () => Bus) {
    this.#name = name;
    this.#definition = definition;
    this.#settings = settings;
    this.#bus = bus;
  }

  get bytes(): number {
    return this.#list?.bytes ?? 0;
  }

  get #isQuickToRead(): boolean {
    return (this.counts.parked ?? this.#list?.size ?? 0) <= QUICK_TO_READ;
  }

  /** The first reading is shown as it comes. */
  get #shown(): ParkedList | undefined {
    return this.#list ?? this.#reading?.list;
  }

  get #drift(): number {
    const expected = this.#list?.expected;
    return expected === undefined || this.#reading ? 0 : (this.counts.parked ?? expected) - expected;
  }

  /** Frees the list, unless it is in use. The next look reads it again. */
  forget(): void {
    if (!this.counts.isInPass && !this.#reading) this.#list = undefined;
  }

  state(): EndpointState {
    return {
      name: this.#name,
      types: this.#definition?.messages.map(({ type }) => type),
      ...this.counts.state(),
    };
  }

  /** Only the first look reads the queue. */
  failures(query: ListQuery): Failures {
    if (!this.#list && this.#readProblem === undefined) void this.read();
    return {
      ...listView(this.#shown ?? new ParkedList(), query),
      reading: this.#reading?.list.size,
      problem: this.#readProblem,
      isQuickToRead: this.#isQuickToRead,
      drift: this.#drift,
    };
  }

  /** With `check`, the queue is read again first if that is quick, or if messages have left it. */
  async message(ref: string, check: boolean): Promise<Message> {
    // A pass of a slow replay would keep the page waiting, and it reports what it removes.
    const isChecked = check && (this.#reading !== undefined || !this.counts.isInPass);
    // A shared address may name a message that was parked after the last reading.
    if (!this.#shown?.get(ref) || (isChecked && (this.#isQuickToRead || this.#drift < 0))) await this.read();
    const list = this.#shown;
    const entry = list?.get(ref);
    if (!list || !entry) throw this.#readProblem === undefined ? gone() : new Refusal(503, this.#readProblem);
    const view = await messageView(await this.#whole(entry), (message) => this.#open(message));
    const types = [...(this.#definition?.messages ?? []), ...this.#settings.messages];
    return { ...view, seen: list.seen, hasSchema: types.some(({ type }) => type === view.type) };
  }

  /** Reads the error queue from start to end, and gives everything back. It does not reject. */
  read(): Promise<void> {
    if (this.#reading) return this.#reading.done;
    const list = new ParkedList(this.#list);
    const done = this.#fill(list).finally(() => (this.#reading = undefined));
    this.#reading = { list, done };
    return done;
  }

  workOf(action: ParkedAction): Work {
    const list = this.#shown;
    if (!list) throw new Refusal(409, "The console no longer has the list that you saw. Look again");
    const chosen = list.chosen(action);
    if (chosen.length > action.count) throw new Refusal(409, "More messages match than you saw. Look again");
    return {
      subject: subjectOf(action, list),
      run: (signal, report) => this.#act(action, chosen, signal, (refs) => report(refs, refs.length)),
    };
  }

  async #act(
    action: ParkedAction,
    chosen: readonly Entry[],
    signal: AbortSignal,
    report: (refs: readonly string[]) => void,
  ): Promise<Outcome> {
    const removed = new Set<string>();
    const onRemoved = (refs: readonly string[]): void => {
      for (const each of new Set([this.#list, this.#reading?.list])) each?.remove(refs);
      for (const ref of refs) removed.add(ref);
      this.counts.removed(refs.length);
      report(refs);
    };
    let isRead = false;
    try {
      if ((await this.#remove(action, chosen, { signal, onRemoved })) >= action.count) return {};
      // A reading that is under way may have begun before the action.
      await this.#reading?.done;
      await this.read();
      isRead = true;
      return {
        failedAgain: this.#list?.failedAgain(action).filter(({ ref }) => !removed.has(ref)).length ?? 0,
      };
    } finally {
      if (!isRead && removed.size > 0 && this.#isQuickToRead) void this.read();
    }
  }

  async #remove(action: ParkedAction, chosen: readonly Entry[], options: RemovalOptions): Promise<number> {
    const [first] = chosen;
    if (!first) return 0;
    const filter = { refs: chosen.map(({ failure }) => failure) };
    if (action.action === "replay")
      return this.#pass((parked) => parked.replay(filter, { ...options, rate: action.rate }));
    if (action.action === "discard") return this.#pass((parked) => parked.discard(filter, options));
    const body = editedBody(await this.#open(await this.#whole(first)), action.body);
    const schemas = [...(this.#definition ? [this.#definition] : []), ...this.#settings.messages];
    return this.#pass((parked) => parked.replay(filter, { ...options, body, schemas }));
  }

  async #fill(list: ParkedList): Promise<void> {
    try {
      const askedAt = performance.now();
      const [status] = await this.#bus().status([this.#name]);
      if (status) this.counts.record(status, askedAt);
      list.expected = this.counts.parked;
      const lostKeys = new Set<string>();
      await this.#pass(async (parked) => {
        for await (const message of parked.browse()) {
          const { keyId, stored } = message.wrapping ?? {};
          // Decrypted errors can be grouped and searched. A stored body is not fetched for that.
          const isOpened = keyId !== undefined && !stored && this.#settings.keys && !lostKeys.has(keyId);
          const { error } = isOpened
            ? await parked.open(message).catch(() => (lostKeys.add(keyId), message))
            : message;
          if (!list.add(message, error)) break;
        }
      });
      list.finish();
      this.#list = list;
      this.#readProblem = undefined;
    } catch (error) {
      this.#readProblem = problemOf(error);
    }
  }

  async #whole({ whole, failure }: Entry): Promise<FailedMessage> {
    const message = whole?.() ?? (await this.#pass((parked) => parked.list({ refs: [failure] })))[0];
    if (!message) throw gone();
    return message;
  }

  /** A message that is kept can be shown while the broker is down. */
  async #open(message: FailedMessage): Promise<FailedMessage> {
    return message.wrapping ? this.#bus().failed(this.#name).open(message) : message;
  }

  async #pass<Result>(work: (parked: FailedMessages) => Promise<Result>): Promise<Result> {
    const parked = this.#bus().failed(this.#name);
    return this.counts.during(() => work(parked));
  }
}

function subjectOf({ refs, count, group, text, since }: Choice, list: ParkedList): string {
  if (refs)
    return someOf(
      refs.flatMap((name) => list.get(refOfFailure(name))?.id ?? []),
      count,
    );
  const cause = list.groups.list().find((each) => each.group === group)?.error;
  const parts = [
    cause && `${cause.name}: ${cause.message}`,
    text && `Search: ${text}`,
    since && `Since ${new Date(since).toISOString()}`,
  ];
  return parts.filter(Boolean).join(" · ") || "Every message in the list";
}

function gone(): Refusal {
  return new Refusal(404, "This message is no longer parked, or another reader is holding it");
}
