import { randomUUID } from "node:crypto";
import { ConfigurationError } from "@ackord/core";
import type { RawMessage, Replies } from "@ackord/core/adapter";
import { HEADER, Reconnector, ReplyLink, type Reporter } from "@ackord/core/internal";
import { copyOf, type Crossing } from "./crossing.js";
import type { Settings } from "./options.js";
import { CannotCrossError, type Side } from "./side.js";

/** The most callers that are remembered. Each takes under a kilobyte, and the oldest is forgotten first. */
const MAX_CALLERS = 50_000;

interface Caller {
  readonly replyTo: string;
  readonly requestId: string | undefined;
  /** Another library's caller would take a reference for its answer. */
  readonly readsReferences: boolean;
  readonly answered: () => void;
}

/** Receives the replies to the requests that this bridge has sent to one broker, and sends them back to the other. */
export class ReplyRelay {
  readonly #responders: Side;
  readonly #askers: Side;
  readonly #settings: Settings;
  readonly #links: Reconnector<ReplyLink>;
  /** By the id that the request has on the responder's broker. Callers' own ids may be equal. */
  readonly #callers = new Map<string, Caller>();
  readonly #watchers = new Map<string, () => void>();
  #listening: Promise<void> | undefined;

  constructor(responders: Side, askers: Side, settings: Settings, reporter: Reporter) {
    const { clock, criticalAfter } = settings;
    const replies = responders.driver.features.replies as Replies;
    const arrived = (reply: RawMessage): void => void this.#arrived(reply);
    this.#responders = responders;
    this.#askers = askers;
    this.#settings = settings;
    this.#links = new Reconnector({
      clock,
      criticalAfter,
      observer: reporter.observe("ackord.replies"),
      create: (lost) => new ReplyLink({ replies, clock, arrived }, lost),
    });
  }

  /** Why replies cannot come back now, if that is so. */
  get outage(): string | undefined {
    const { state, error } = this.#links.status;
    return state === "down"
      ? `Cannot receive replies on ${this.#responders.title}: ${error?.message}`
      : undefined;
  }

  /** Resolves once replies can arrive. After a failure, the next call tries again. */
  async listen(): Promise<void> {
    const responders = this.#responders;
    if (!responders.driver.features.replies)
      throw new ConfigurationError(
        `Requests cannot cross, since ${responders.title} lacks the feature "replies"`,
      );
    this.#listening ??= responders.naming(this.#links.connect(this.#settings.connectTimeout));
    await this.#listening.catch((error: unknown) => {
      this.#listening = undefined;
      throw error;
    });
  }

  /** Gives `crossing` this bridge's reply address. Resolves, if ever, once the caller's broker has the reply. */
  expect(request: RawMessage, crossing: Crossing): Promise<void> {
    if (crossing.replyTo !== undefined) this.#callers.delete(crossing.requestId as string);
    const id = randomUUID();
    crossing.replyTo = this.#responders.driver.features.replies?.address;
    crossing.requestId = id;
    if (this.#callers.size >= MAX_CALLERS) this.#callers.delete(this.#callers.keys().next().value as string);
    return new Promise((answered) => {
      const { replyTo = "", requestId = request.id, sendId } = request;
      this.#callers.set(id, { replyTo, requestId, readsReferences: sendId !== undefined, answered });
    });
  }

  /** Hears of each reply to a request of the bridge's own, which has this id. */
  watch(requestId: string, heard: () => void): void {
    this.#watchers.set(requestId, heard);
  }

  async close(): Promise<void> {
    const link = this.#links.current;
    this.#links.stop();
    await link?.closed;
  }

  async #arrived(reply: RawMessage): Promise<void> {
    const { requestId: id = "" } = reply;
    const caller = this.#callers.get(id);
    this.#links.worked();
    if (!caller) return this.#watchers.get(id)?.();
    this.#callers.delete(id);
    const askers = this.#askers;
    const crossing = copyOf(reply, caller.replyTo, askers.driver.system === this.#responders.driver.system);
    Object.assign(crossing, { isReply: true, mandatory: false, requestId: caller.requestId });
    try {
      const refusal = caller.readsReferences ? undefined : askers.driver.check(crossing);
      if (refusal !== undefined) throw new CannotCrossError(`It cannot go to ${askers.title}: ${refusal}`);
      await askers.send(crossing);
    } catch (error) {
      // In an outage the request loses its lease and is forwarded again, or else its caller's deadline passes.
      if (!(error instanceof CannotCrossError)) return;
      await askers.send(failureIn(crossing, error)).catch(() => {});
    }
    caller.answered();
  }
}

function failureIn(reply: Crossing, { name, message }: Error): Crossing {
  return {
    ...reply,
    type: "ackord.failure",
    contentType: "application/json",
    contentEncoding: undefined,
    body: Buffer.from(
      JSON.stringify({ name, message: `The request was answered, but the reply is lost. ${message}` }),
    ),
    headers: { [HEADER.reply]: "failed" },
  };
}
