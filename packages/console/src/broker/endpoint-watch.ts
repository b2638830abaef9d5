import type {
  Bus,
  Endpoint,
  EndpointStatus,
  FailedFilter,
  FailedMessage,
  FailedMessages,
  MessageType,
  RemovalOptions,
} from "@ackord/core";
import type { Action, Choice, EndpointState, Failures, Message } from "../api.js";
import { editedBody, messageView } from "../failures/message-view.js";
import { type ListQuery, listView } from "../failures/list-view.js";
import { ParkedList } from "../failures/parked-list.js";
import { History } from "../history.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import { binaryView } from "../body-view.js";

/** A queue this short is read again without being asked: after an action, and when someone comes to look. */
const QUICK_TO_READ = 5_000;

/** One endpoint's counts, and its parked messages as they were last read. */
export class EndpointWatch {
  readonly #name: string;
  readonly #definition: Endpoint | undefined;
  readonly #messages: readonly MessageType[];
  readonly #bus: () => Bus;
  readonly #history = { waiting: new History(), parked: new History() };
  #status: EndpointStatus | undefined;
  /** The broker's count. While our own pass hides messages from that, it is kept up from what we remove. */
  #parked: number | undefined;
  #passes = 0;
  #passEndedAt = -Infinity;
  #list: ParkedList | undefined;
  #reading: { readonly list: ParkedList; readonly done: Promise<void> } | undefined;
  #readProblem: string | undefined;

  constructor(endpoint: string | Endpoint, messages: readonly MessageType[], bus: () => Bus) {
    this.#definition = typeof endpoint === "string" ? undefined : endpoint;
    this.#name = typeof endpoint === "string" ? endpoint : endpoint.name;
    this.#messages = messages;
    this.#bus = bus;
  }

  get bytes(): number {
    return this.#list?.bytes ?? 0;
  }

  get #isQuickToRead(): boolean {
    return (this.#parked ?? this.#list?.size ?? 0) <= QUICK_TO_READ;
  }

  /** Frees the list, unless it is in use. The next look reads it again. */
  forget(): void {
    if (this.#passes === 0 && !this.#reading) this.#list = undefined;
  }

  record(status: EndpointStatus, askedAt: number): void {
    this.#status = status;
    if (this.#passes === 0 && askedAt > this.#passEndedAt) this.#parked = status.parked;
    this.#history.waiting.add(status.waiting);
    this.#history.parked.add(this.#parked);
  }

  recordOutage(): void {
    for (const history of Object.values(this.#history)) history.add(undefined);
  }

  state(): EndpointState {
    const { waiting, consumers, problem } = this.#status ?? {};
    return {
      name: this.#name,
      waiting,
      parked: this.#parked,
      consumers,
      problem: problem && problemOf(problem),
      types: this.#definition?.messages.map(({ type }) => type),
      history: { waiting: this.#history.waiting.points, parked: this.#history.parked.points },
    };
  }

  /** Only the first look reads the queue, and it shows the messages as they come. */
  failures(query: ListQuery): Failures {
    if (!this.#list && this.#readProblem === undefined) void this.read();
    const list = this.#list ?? this.#reading?.list ?? new ParkedList();
    const { expected } = list;
    return {
      ...listView(list, query),
      reading: this.#reading?.list.size,
      problem: this.#readProblem,
      isQuickToRead: this.#isQuickToRead,
      drift: expected === undefined || this.#reading ? 0 : (this.#parked ?? expected) - expected,
    };
  }

  async message(ref: string): Promise<Message> {
    const shown = (): ParkedList | undefined => this.#list ?? this.#reading?.list;
    // A shared address may name a message that was parked after the last reading.
    if (!shown()?.has(ref)) await this.read();
    const list = shown();
    if (!list?.has(ref) && this.#readProblem !== undefined) throw new Refusal(503, this.#readProblem);
    if (!list?.has(ref)) throw gone();
    const parked = await this.#whole(list, ref);
    let problem: string | undefined;
    const message = await this.#open(parked).catch((error: unknown) => {
      problem = problemOf(error);
      return parked;
    });
    const types = [...(this.#definition?.messages ?? []), ...this.#messages];
    return {
      ...messageView(message),
      // The page offers no edit of a binary body.
      ...(problem !== undefined && { body: { ...binaryView(message.body), text: problem } }),
      seen: list.seen,
      hasSchema: types.some(({ type }) => type === message.type),
    };
  }

  /** Reads the error queue from start to end, and gives everything back. It does not reject. */
  read(): Promise<void> {
    if (this.#reading) return this.#reading.done;
    const list = new ParkedList(this.#list);
    const done = this.#fill(list).finally(() => (this.#reading = undefined));
    this.#reading = { list, done };
    return done;
  }

  async act(action: Action & Choice, options: RemovalOptions): Promise<void> {
    const list = this.#list ?? this.#reading?.list;
    if (!list) throw new Refusal(409, "The console no longer has the list that you saw. Look again");
    const filter = list.filterFor(action);
    let gone = 0;
    const onRemoved = (refs: readonly string[]): void => {
      for (const each of new Set([this.#list, this.#reading?.list])) each?.remove(refs);
      this.#parked &&= Math.max(0, this.#parked - refs.length);
      gone += refs.length;
      options.onRemoved?.(refs);
    };
    try {
      await this.#remove(action, list, filter, { ...options, onRemoved });
    } finally {
      const isShort = gone < action.count && !options.signal?.aborted && action.action !== "edit";
      if (isShort || (gone > 0 && this.#isQuickToRead)) void this.read();
    }
  }

  async #remove(
    action: Action,
    list: ParkedList,
    filter: FailedFilter,
    options: RemovalOptions,
  ): Promise<number> {
    const [ref] = filter.refs ?? [];
    if (ref === undefined) return 0;
    if (action.action === "replay")
      return this.#pass((parked) => parked.replay(filter, { ...options, rate: action.rate }));
    if (action.action !== "edit") return this.#pass((parked) => parked.discard(filter, options));
    const body = editedBody(await this.#open(await this.#whole(list, ref)), action.body);
    const schemas = [...(this.#definition ? [this.#definition] : []), ...this.#messages];
    return this.#pass((parked) => parked.replay(filter, { ...options, body, schemas }));
  }

  async #fill(list: ParkedList): Promise<void> {
    try {
      const askedAt = performance.now();
      const [status] = await this.#bus().status([this.#name]);
      if (status) this.record(status, askedAt);
      list.expected = this.#parked;
      await this.#pass(async (parked) => {
        for await (const message of parked.browse()) if (!list.add(message)) break;
      });
      list.finish();
      this.#list = list;
      this.#readProblem = undefined;
    } catch (error) {
      this.#readProblem = problemOf(error);
    }
  }

  async #whole(list: ParkedList, ref: string): Promise<FailedMessage> {
    const message = list.kept(ref) ?? (await this.#pass((parked) => parked.list({ refs: [ref] })))[0];
    if (!message) throw gone();
    return message;
  }

  /** A message that is kept can be shown while the broker is down. */
  async #open(message: FailedMessage): Promise<FailedMessage> {
    return message.wrapping ? this.#bus().failed(this.#name).open(message) : message;
  }

  async #pass<Result>(work: (parked: FailedMessages) => Promise<Result>): Promise<Result> {
    const parked = this.#bus().failed(this.#name);
    this.#passes++;
    try {
      return await work(parked);
    } finally {
      this.#passes--;
      this.#passEndedAt = performance.now();
    }
  }
}

function gone(): Refusal {
  return new Refusal(404, "This message is no longer parked, or another reader is holding it");
}
