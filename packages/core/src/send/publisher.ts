import { setMaxListeners } from "node:events";
import { AckordError, type PublishError } from "../base/errors.js";
import { GAVE_UP, within } from "../base/wait.js";
import type { SendEvent } from "../base/events.js";
import type { Reporter } from "../base/reporter.js";
import type { OutgoingMessage } from "../seam/messages.js";
import {
  Composer,
  type ComposerOptions,
  type Composition,
  type Mender,
  type OutgoingStage,
  type SendRequest,
  toPublishError,
} from "./composer.js";
import type { SubmitOptions } from "./confirmation-window-options.js";
import { ConfirmationWindow } from "./confirmation-window.js";
import { OptionRules, type PublishResult } from "./send-options.js";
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

/** What a feature adds to a bus's way out. */
export interface SendExtension {
  /** Stages run one after another, as their extensions are listed. Retry, parked and relayed messages pass them by. */
  readonly stage?: OutgoingStage;
  readonly mend?: Mender;
  /** In place of the rules that give no advice. Only one extension may have them. */
  readonly rules?: OptionRules;
  /** Says of a message that is already composed whether it may count as confirmed without being sent. */
  isNeedless?(message: OutgoingMessage): boolean;
  /** Wraps a message's time in the window. It may add headers to the message. */
  readonly aroundSubmit?: <Result>(
    message: OutgoingMessage,
    submit: () => Promise<Result>,
  ) => Promise<Result>;
  /** Hears of a call from the application that was refused before it became a message. */
  refused?(): void;
}

interface PublisherOptions extends Omit<ComposerOptions, "stages" | "mend" | "rules"> {
  readonly settings: WindowSettings;
  readonly criticalAfter: number;
  readonly reporter: Reporter;
  readonly extensions: readonly SendExtension[];
  /** Messages with the same lane are stored first to last, as they were submitted. */
  readonly laneOf: (message: OutgoingMessage) => string | undefined;
}

type Result = PublishResult<unknown>;

const CLOSED = "the bus is closed";
const NO_BODY = Buffer.alloc(0);

/** A bus's way out: every message is composed, and passed through the one window. */
export class Publisher {
  readonly composer: Composer;
  readonly window: ConfirmationWindow<OutgoingMessage, Result>;
  readonly laneOf: PublisherOptions["laneOf"];
  readonly #options: PublisherOptions;
  readonly #closed = new AbortController();

  constructor(options: PublisherOptions) {
    const { driver, settings, clock, criticalAfter, reporter, extensions, laneOf } = options;
    this.#options = options;
    this.composer = new Composer({
      ...options,
      stages: extensions.flatMap(({ stage }) => stage ?? []),
      rules: extensions.find(({ rules }) => rules)?.rules ?? new OptionRules(),
      mend: (draft) =>
        extensions.reduce<ReturnType<Mender>>((found, { mend }) => found ?? mend?.(draft), undefined),
    });
    this.laneOf = laneOf;
    this.window = new ConfirmationWindow({
      settings,
      clock,
      criticalAfter,
      resend: true,
      observer: reporter.observe(undefined),
      open: (listener, signal) => driver.openSender(listener, signal),
      sizeOf,
      laneOf,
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

  /** Answers everything at once. The promise is the sender's, so bound the wait for it. */
  close(): Promise<void> {
    this.#closed.abort(new AckordError("closed", "The bus is closed"));
    return this.window.close(CLOSED);
  }

  /** A call from the application, which is `not-sent` unless the bus `isOpen`. */
  publish(request: SendRequest, isOpen: boolean): Promise<Result> {
    let composition: Composition;
    try {
      composition = this.composer.compose(request, this.composer.rules.publish);
    } catch (error) {
      for (const extension of this.#options.extensions) extension.refused?.();
      return Promise.reject(error as PublishError);
    }
    const { message, settings, ready, heldBytes } = composition;
    const result = { id: message.id, sendId: message.sendId, context: request.options?.context };
    if (!isOpen) {
      return Promise.reject(toPublishError({ outcome: "not-sent", reason: CLOSED, retry: "never" }, result));
    }
    return this.#submit(message, result, ready ? { ...settings, ready, heldBytes } : settings);
  }

  /** A message that is already composed: a handler's held send, or a copy. */
  send(message: OutgoingMessage, options: SubmitOptions): Promise<Result> {
    const result = { id: message.id, sendId: message.sendId, context: undefined };
    if (this.#options.extensions.some((each) => each.isNeedless?.(message))) return Promise.resolve(result);
    const reason = message.original && this.#options.driver.check(message);
    if (reason === undefined) return this.#submit(message, result, options);
    return Promise.reject(toPublishError({ outcome: "not-sent", reason, retry: "never" }, result));
  }

  /** Sends a stored message. It is checked again, since a process with other limits may have composed it. */
  async relay(message: OutgoingMessage, options: SubmitOptions): Promise<void> {
    const reason = this.#options.driver.check(message);
    if (reason !== undefined) throw new TypeError(reason);
    await this.send(message, options);
  }

  /** Waits for a message's schema and outgoing stages, and throws if the message may not go. */
  async awaitReady({ message, ready }: Composition, shutdown: AbortSignal): Promise<void> {
    const { clock, settings } = this.#options;
    const answer = ready && (await within(clock, settings.timeout, ready, shutdown));
    if (answer === undefined) return;
    const reason = "its schema or an outgoing stage had not answered by the deadline";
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

  #submit(message: OutgoingMessage, result: Result, options: SubmitOptions): Promise<Result> {
    const { extensions, reporter } = this.#options;
    let submit = (): Promise<Result> => this.window.submit(message, result, options);
    for (const { aroundSubmit } of extensions) {
      const next = submit;
      if (aroundSubmit) submit = () => aroundSubmit(message, next);
    }
    const answer = submit();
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
