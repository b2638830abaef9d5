import { setMaxListeners } from "node:events";
import type { Clock } from "../base/clock.js";
import { AckordError, type PublishError } from "../base/errors.js";
import { GAVE_UP, within } from "../base/wait.js";
import { laneOfUndelayed } from "../message/keys.js";
import type { SendEvent } from "../base/events.js";
import type { Reporter } from "../base/reporter.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import type { OutgoingMessage } from "../seam/messages.js";
import type { Topology } from "../seam/topology.js";
import type { Driver } from "../seam/transport.js";
import {
  completed,
  Composer,
  type Composition,
  type SendRequest,
  toPublishError,
  type Verdict,
} from "./composer.js";
import type { SubmitOptions } from "./confirmation-window-options.js";
import { ConfirmationWindow } from "./confirmation-window.js";
import type { HeaderSources } from "./outgoing-headers.js";
import { publishOptions, type PublishResult } from "./send-options.js";
import type { WindowSettings } from "./window-options.js";

/** The state of a bus's way out. */
export interface PublisherHealth {
  /** True while `state` is `"up"`. */
  readonly ok: boolean;
  /** A broker that has blocked publishing counts as `"down"`. */
  readonly state: "connecting" | "up" | "down" | "stopped";
  /** Why it is down. */
  readonly reason: string | undefined;
  /** When it entered this state. */
  readonly since: Date;
  /** Messages that are written and unconfirmed. */
  readonly outstanding: number;
  /** Messages that wait to be written. */
  readonly waiting: number;
}

interface PublisherOptions {
  readonly driver: Driver;
  readonly topology: Topology;
  readonly settings: WindowSettings;
  readonly headerSources: HeaderSources;
  readonly criticalAfter: number;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly telemetry: Telemetry | undefined;
}

type Result = PublishResult<unknown>;

const CLOSED = "the bus is closed";
const NO_BODY = Buffer.alloc(0);

/** A bus's way out: every message is composed, traced, and passed through the one window. */
export class Publisher {
  readonly composer: Composer;
  readonly window: ConfirmationWindow<OutgoingMessage, Result>;
  readonly #options: PublisherOptions;
  readonly #closed = new AbortController();

  constructor(options: PublisherOptions) {
    const { driver, settings, clock, criticalAfter, reporter } = options;
    this.#options = options;
    this.composer = new Composer(driver, options.topology, options.headerSources, clock);
    this.window = new ConfirmationWindow({
      settings,
      clock,
      criticalAfter,
      resend: true,
      observer: reporter.observe(undefined),
      open: (listener, signal) => driver.openSender(listener, signal),
      sizeOf,
      laneOf: laneOfUndelayed,
      withoutBody: (message) => ({ ...message, body: NO_BODY, original: undefined }),
      toError: (failure, _message, result) => toPublishError(failure, result),
    });
    // Every wait listens, and each removes its listener.
    setMaxListeners(0, this.#closed.signal);
  }

  /** Aborts once nothing more can be sent. */
  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  async connect(timeout: number): Promise<void> {
    await this.window.connect(timeout);
    const unwatch = this.#options.telemetry?.instruments.watchOutstanding(() => this.window.outstanding);
    if (unwatch) this.closed.addEventListener("abort", unwatch);
  }

  /** Answers everything at once. The promise is the sender's, so bound the wait for it. */
  close(): Promise<void> {
    this.#closed.abort(new AckordError("closed", "The bus is closed"));
    return this.window.close(CLOSED);
  }

  /** A call from the application, which is `not-sent` unless the bus `isOpen`. */
  publish(request: SendRequest, isOpen: boolean): Promise<Result> {
    let composition: Composition;
    try {
      composition = this.composer.compose(request, publishOptions);
    } catch (error) {
      this.#options.telemetry?.refused();
      return Promise.reject(error as PublishError);
    }
    const { message, settings, verdict } = composition;
    const result = { id: message.id, sendId: message.sendId, context: request.options?.context };
    if (!isOpen) {
      return Promise.reject(toPublishError({ outcome: "not-sent", reason: CLOSED, retry: "never" }, result));
    }
    return this.#submit(message, result, settings, verdict);
  }

  /** A message that is already composed: a handler's held send, or a copy. A late reply is dropped. */
  send(message: OutgoingMessage, options: SubmitOptions, verdict?: Verdict): Promise<Result> {
    const result = { id: message.id, sendId: message.sendId, context: undefined };
    const { replyBy } = message;
    if (replyBy !== undefined && replyBy <= this.#options.clock.now()) return Promise.resolve(result);
    const reason = message.original && this.#options.driver.check(message);
    if (reason === undefined) return this.#submit(message, result, options, verdict);
    return Promise.reject(toPublishError({ outcome: "not-sent", reason, retry: "never" }, result));
  }

  /** A message from an outbox, which a process with other limits may have written. */
  async relay(message: OutgoingMessage, signal: AbortSignal): Promise<void> {
    const reason = this.#options.driver.check(message);
    if (reason !== undefined) throw new TypeError(reason);
    await this.send(message, { signal });
  }

  /** Waits for a held send's asynchronous schema, and gives the message its body. Throws if it may not go. */
  async awaitVerdict({ message, verdict }: Composition, shutdown: AbortSignal): Promise<void> {
    const { clock, settings } = this.#options;
    const answer = verdict && (await within(clock, settings.timeout, completed(verdict, message), shutdown));
    if (answer === undefined) return;
    const reason = "its schema had not answered by the deadline";
    throw toPublishError(answer === GAVE_UP ? { outcome: "not-sent", reason, retry: "later" } : answer, {
      sendId: message.sendId,
      context: undefined,
    });
  }

  health(): PublisherHealth {
    const { status, outstanding, waiting } = this.window;
    const { state, error, since } = status;
    return {
      ok: state === "up",
      state,
      reason: error?.message,
      since: new Date(since),
      outstanding,
      waiting,
    };
  }

  #submit(
    message: OutgoingMessage,
    result: Result,
    options: SubmitOptions,
    verdict?: Verdict,
  ): Promise<Result> {
    const { telemetry, reporter } = this.#options;
    const submit = (traced: OutgoingMessage): Promise<Result> =>
      this.window.submit(
        traced,
        result,
        verdict ? { ...options, verdict: completed(verdict, message, traced) } : options,
      );
    const answer = telemetry ? telemetry.send(message, submit) : submit(message);
    if (!reporter.hasListener("published") && !reporter.hasListener("publishFailed")) return answer;
    // A new promise, so that a caller who ignores a failure still gets an unhandled rejection.
    return answer.then(
      () => {
        reporter.emit("published", {
          body: message.body,
          contentType: message.contentType,
          ...about(message),
        });
        return result;
      },
      (error: PublishError) => {
        reporter.emit("publishFailed", { ...about(message), error });
        throw error;
      },
    );
  }
}

function sizeOf({ body, headers }: OutgoingMessage): number {
  let bytes = body.length;
  for (const name in headers) {
    const value = headers[name];
    bytes += name.length + (typeof value === "string" ? value.length : 0);
  }
  return bytes;
}

function about({ route, destination, id, sendId, type, delay, original }: OutgoingMessage): SendEvent {
  return { route, destination, id, sendId, type, delay, copy: original !== undefined };
}
