import type { Clock } from "../base/clock.js";
import type { LinkObserver } from "../base/reconnector.js";
import type { Sender, SenderListener, SendFailure } from "../seam/sender.js";
import type { WindowSettings } from "./window-options.js";

/** How a `ConfirmationWindow` reaches its broker and reports to its callers. */
export interface ConfirmationWindowOptions<Message, Result> {
  /** What `windowOptions` gave. */
  readonly settings: WindowSettings;
  /** Whether to send again after a lost connection or throttling. Only safe if consumers drop duplicates. */
  readonly resend: boolean;
  /** Opens a sender. The window calls it again whenever one is lost. */
  readonly open: (listener: SenderListener, signal: AbortSignal) => Promise<Sender<Message>>;
  /** The bytes that a message holds while it waits. */
  readonly sizeOf: (message: Message) => number;
  /** A stand-in for a message whose caller has an answer while the broker still owes one. By default it is kept. */
  readonly withoutBody?: (message: Message) => Message;
  /** Messages with the same lane are stored first to last, as they were submitted. By default none has one. */
  readonly laneOf?: (message: Message) => string | undefined;
  /** Builds the rejection. It must not throw, or run user code. */
  readonly toError: (failure: SendFailure, message: Message, result: Result) => Error;
  /** Default `systemClock`. */
  readonly clock?: Clock;
  /** Hears of the link's outages. Default none. */
  readonly observer?: LinkObserver;
  /** Milliseconds of outage before `observer.critical` is called. By default it never is. */
  readonly criticalAfter?: number;
}

/** What one submission may set. */
export interface SubmitOptions {
  /** Milliseconds, in place of the window's `timeout`. */
  readonly timeout?: number | undefined;
  /** Ends the wait: as `not-sent` if nothing was written yet, and otherwise as `unknown`. */
  readonly signal?: AbortSignal | undefined;
  /** Runs just before each write, and may abort `signal` to prevent it. A timer is late in a process that was frozen. */
  readonly beforeWrite?: (() => void) | undefined;
  /** Waits in the line that is kept for the pump's own sends. Default false. */
  readonly reserved?: boolean;
  /** Work on the message that has not ended. The message goes once this resolves with no failure. It must not reject. */
  readonly ready?: Promise<SendFailure | undefined> | undefined;
  /** What that work keeps in memory. All such bytes are bounded by `maxWaitingBytes`. Default 0. */
  readonly heldBytes?: number;
}
