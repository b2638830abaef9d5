import type { PublishError } from "../../base/errors.js";
import type { RawMessage } from "../../seam/messages.js";
import { readReply, readWrappedReply } from "./replies.js";
import { RequestError, type RequestErrorDetails } from "./request-error.js";
import type { RequestType } from "./request-type.js";
import { isWrapped } from "../../message/wrapping.js";
import type { Wrappings } from "../bodies/wrappings.js";

/** Why a request stops waiting. */
export type Ending = Pick<RequestErrorDetails, "reason" | "cause">;

/** One call to `request`, which gets one true answer. */
export class PendingRequest {
  readonly endpoint: string;
  readonly answer: Promise<unknown>;
  /** While it is `"sending"`, only the publish can say whether it left. */
  stage: "unsent" | "sending" | "sent" | "settled" = "unsent";

  readonly #type: RequestType;
  readonly #sendId: string;
  readonly #onSettled: () => void;
  #resolve!: (value: unknown) => void;
  #reject!: (error: Error) => void;
  #ending: Ending | undefined;
  /** Made only for a reply that needs a key or a stored body. */
  #settled: AbortController | undefined;

  constructor(endpoint: string, type: RequestType, sendId: string, onSettled: () => void) {
    this.endpoint = endpoint;
    this.#type = type;
    this.#sendId = sendId;
    this.#onSettled = onSettled;
    this.answer = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  /** Follows its publish, which has the same deadline and signal. */
  sending(publish: Promise<unknown>): void {
    this.stage = "sending";
    publish.then(
      () => this.#mayHaveArrived(),
      (error: PublishError) => {
        // A write that went unanswered may be answered all the same.
        if (error.outcome === "unknown") this.#mayHaveArrived();
        else this.#fail({ outcome: error.outcome, reason: error.reason, cause: error });
      },
    );
  }

  async replied(reply: RawMessage, wrappings: Wrappings): Promise<void> {
    if (this.stage === "settled") return;
    this.stage = "sent";
    const answer = await (isWrapped(reply)
      ? readWrappedReply(this.#type, reply, wrappings, (this.#settled ??= new AbortController()).signal)
      : readReply(this.#type, reply));
    if ("value" in answer) return this.#settle(() => this.#resolve(answer.value));
    const remote = answer.error;
    this.#fail({ outcome: "failed", reason: `${remote.name}: ${remote.message}`, remote });
  }

  end(ending: Ending): void {
    if (this.stage === "sending") this.#ending ??= ending;
    else this.#fail({ outcome: this.stage === "sent" ? "unknown" : "not-sent", ...ending });
  }

  #mayHaveArrived(): void {
    if (this.stage === "sending") this.stage = "sent";
    if (this.#ending) this.end(this.#ending);
  }

  #fail(details: Omit<RequestErrorDetails, "sendId">): void {
    this.#settle(() => this.#reject(new RequestError({ ...details, sendId: this.#sendId })));
  }

  #settle(tell: () => void): void {
    if (this.stage === "settled") return;
    this.stage = "settled";
    this.#settled?.abort();
    this.#onSettled();
    tell();
  }
}
