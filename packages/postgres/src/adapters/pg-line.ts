/** The part of a pg client that takes statements. */
interface Client {
  query: (...call: unknown[]) => unknown;
}

type Callback = (...answer: unknown[]) => void;

const lines = new WeakMap<object, Line>();

/**
 * Runs `ask`, which gives `client` a statement of the store's. The store cannot wait for the application's statements,
 * nor they for its own, yet all must run in the order of the calls. pg's own queue is deprecated, and warns. So until
 * the store's statement and those that follow it have ended, this one client's `query` has them take turns.
 */
export function inLine<Result>(client: object, ask: () => Result): Result {
  const line = lines.get(client) ?? new Line(client as Client);
  try {
    return ask();
  } finally {
    line.closeIfEmpty();
  }
}

class Line {
  readonly #client: Client;
  readonly #query: Client["query"];
  readonly #wasOwn: boolean;
  readonly #standIn = (...call: unknown[]): unknown =>
    lines.get(this.#client) === this ? this.#join(call) : this.#query.apply(this.#client, call);
  #length = 0;
  #last: Promise<void> | undefined;

  constructor(client: Client) {
    this.#client = client;
    this.#query = client.query;
    this.#wasOwn = Object.hasOwn(client, "query");
    client.query = this.#standIn;
    lines.set(client, this);
  }

  closeIfEmpty(): void {
    const client = this.#client;
    if (this.#length > 0 || lines.get(client) !== this) return;
    lines.delete(client);
    // A wrapper that someone has added meanwhile stays.
    if (client.query !== this.#standIn) return;
    if (this.#wasOwn) client.query = this.#query;
    else Reflect.deleteProperty(client, "query");
  }

  /** Answers as pg does: with a promise, through a callback, or with the cursor that it was given. */
  #join(call: unknown[]): unknown {
    const send = async (): Promise<unknown> => this.#query.apply(this.#client, call);
    const receiver = call.at(-1);
    if (typeof (call[0] as { submit?: unknown } | null | undefined)?.submit === "function") {
      void this.#take(() => send().then(() => {}));
      return call[0];
    }
    if (typeof receiver !== "function") return this.#take(send);
    const answered = (): Promise<unknown[]> =>
      new Promise((resolve) => {
        call[call.length - 1] = (...answer: unknown[]) => resolve(answer);
        send().catch((error: unknown) => resolve([error]));
      });
    void this.#take(answered).then((answer) => (receiver as Callback)(...answer));
    return undefined;
  }

  #take<Answer>(run: () => Promise<Answer>): Promise<Answer> {
    this.#length++;
    const answer = this.#last ? this.#last.then(run) : run();
    const leave = (): void => {
      this.#length--;
      this.closeIfEmpty();
    };
    this.#last = answer.then(leave, leave);
    // A new promise, so that a failure which nobody awaits is still an unhandled rejection.
    return answer.then((value) => value);
  }
}
