import type { Flow, Receiver, ReceiverListener } from "@ackord/core/adapter";
import { phraseFor } from "../entity.js";
import type { Source } from "../entity.js";
import { toTransportError } from "../faults.js";
import { IncompatibleSdkError } from "../sdk/internals.js";
import { SessionIntake } from "../sessions/session-intake.js";
import { NoAnswerError } from "../time-limit.js";
import { plainIntake } from "./plain-intake.js";
import type { Intake, ReceiverSettings, ReceiverTarget } from "./receiver-settings.js";

/** Opens receivers. */
export class ReceiverFactory<Message> {
  readonly #settings: ReceiverSettings<Message>;
  /** Set once a delivery has shown the SDK to be incompatible. Opening again would look healthy, and lock more messages. */
  #incompatible: Error | undefined;

  constructor(settings: ReceiverSettings<Message>) {
    this.#settings = settings;
  }

  /** Receives from every source. Nothing is delivered unless all of them open. */
  open(
    target: ReceiverTarget,
    flow: Flow,
    listener: ReceiverListener<Message>,
    signal: AbortSignal,
  ): Promise<Receiver> {
    return this.openIntake(target, listener, signal, (lost) =>
      target.sessions
        ? new SessionIntake(this.#settings, target, flow, listener, lost)
        : plainIntake(this.#settings, target, flow, listener, lost),
    );
  }

  /** Closing the receiver ends the lease. If opening fails, that is left to the caller. */
  async openIntake(
    { lease, progress }: Pick<ReceiverTarget, "lease" | "progress">,
    listener: ReceiverListener<Message>,
    signal: AbortSignal,
    create: (lost: (error: Error, source: Source) => void) => Intake,
  ): Promise<Receiver> {
    if (this.#incompatible) throw this.#incompatible;
    let report: ((error: Error) => void) | undefined;
    let lostEarly: Error | undefined;
    const failureOf = (cause: unknown, source: Source): Error => {
      if (cause instanceof NoAnswerError) lease?.retire();
      return toTransportError(cause, "receive", phraseFor(source));
    };
    const intake = create((cause, source) => {
      const error = failureOf(cause, source);
      if (cause instanceof IncompatibleSdkError) this.#incompatible = error;
      lostEarly ??= error;
      report?.(error);
    });
    const onEnded = (): void => void close();
    const close = async (): Promise<void> => {
      lease?.ended.removeEventListener("abort", onEnded);
      intake.end();
      await Promise.all(intake.links.map((link) => link.close(signal.aborted ? signal : lease?.ended)));
    };
    lease?.ended.addEventListener("abort", onEnded);

    try {
      await Promise.all(
        intake.links.map((link) => {
          const attach = (): Promise<void> => link.open(signal);
          return (lease?.connection.inTurn(attach) ?? attach()).then(progress, (error: unknown) => {
            throw failureOf(error, link.source);
          });
        }),
      );
      if (lostEarly) throw lostEarly;
    } catch (error) {
      // Closing may have to wait for a broker that is not answering, and the caller need not.
      void close();
      throw error;
    }

    report = (error) => {
      report = undefined;
      listener.lost(error);
    };
    intake.start();
    return {
      ordered: intake.ordered,
      stop: () => intake.stop(),
      close: () => close().then(() => lease?.release("close")),
    };
  }
}
