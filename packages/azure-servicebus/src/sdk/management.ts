import { setMaxListeners } from "node:events";
import { answerWithin } from "@ackord/core/internal";
import type { TimeLimit } from "@ackord/core/internal";
import { faultOf } from "../faults.js";
import { retryThrottled } from "../throttling.js";
import { NoAnswerError } from "../time-limit.js";
import type { Disposition } from "./dispositions.js";
import type { ManagementClient, RequestOptions } from "./private-types.js";

/** On whose behalf a request is made. */
export type Requester = Pick<RequestOptions, "associatedLinkName" | "sessionId">;

/** By token there is no way to unlock without counting a delivery. Letting the lock run out would count one too. */
const BY_TOKEN = {
  complete: "complete",
  release: "abandon",
  unlock: "abandon",
  "dead-letter": "deadletter",
} as const;

/** Whether a settlement that failed on its link may pass by token. Any answer ends the delivery on the link. */
export function mayPassByToken(error: unknown): boolean {
  return !(error instanceof NoAnswerError) && ["throttled", "other"].includes(faultOf(error));
}

/** A receiver's requests to its entity's management link. */
export class Management {
  readonly #client: () => ManagementClient;
  readonly #limit: TimeLimit;
  readonly #closed: AbortSignal;
  /** Ends the requests that are under way. */
  #requests: AbortController | undefined;

  constructor(client: () => ManagementClient, limit: TimeLimit, closed: AbortSignal) {
    this.#client = client;
    this.#limit = limit;
    this.#closed = closed;
    setMaxListeners(0, closed);
    closed.addEventListener("abort", () => this.#requests?.abort(closed.reason));
  }

  /** A token names one delivery, so this cannot settle another. Throttling is waited out up to `until`. */
  settle(requester: Requester, token: string, disposition: Disposition, until?: number): Promise<void> {
    const deadLetter = disposition.kind === "dead-letter" ? disposition : undefined;
    return retryThrottled({ clock: this.#limit.clock, signal: this.#closed, until }, () =>
      this.request(requester, (client, options) =>
        client.updateDispositionStatus(token, BY_TOKEN[disposition.kind], {
          ...options,
          deadLetterReason: deadLetter?.reason,
          deadLetterDescription: deadLetter?.description,
        }),
      ),
    );
  }

  /**
   * Requests take turns at opening the management link, so when one goes unanswered, all are given up together.
   * Otherwise each in turn would open a socket, and time out a moment later.
   */
  async request<Result>(
    requester: Requester,
    send: (client: ManagementClient, options: RequestOptions) => Promise<Result>,
  ): Promise<Result> {
    this.#closed.throwIfAborted();
    if (this.#requests === undefined || this.#requests.signal.aborted) {
      this.#requests = new AbortController();
      setMaxListeners(0, this.#requests.signal);
    }
    const requests = this.#requests;
    return answerWithin(
      this.#limit,
      (abortSignal) => {
        abortSignal.addEventListener("abort", () => requests.abort(new NoAnswerError(this.#limit.timeout)));
        return send(this.#client(), { ...requester, abortSignal });
      },
      { signal: requests.signal },
    );
  }
}
