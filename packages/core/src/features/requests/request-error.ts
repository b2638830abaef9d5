import { AckordError, type PublishOutcome, shareAcrossCopies } from "../../base/errors.js";
import type { RemoteError } from "../../message/format.js";

/**
 * What became of a request that has no reply. `"failed"` means that the responder said so. With `"unknown"` it may
 * have run, and may still. The others are as for a publish, and mean that no responder has it.
 */
export type RequestOutcome = PublishOutcome | "failed";

/** The fields of a {@link RequestError}. */
export interface RequestErrorDetails {
  /** Whether it may have run. */
  readonly outcome: RequestOutcome;
  /** A phrase that names the cause. */
  readonly reason: string;
  /** The request's identity. */
  readonly sendId: string | undefined;
  /** With `"failed"`. */
  readonly remote?: RemoteError;
  /** The error behind it. Default none. */
  readonly cause?: unknown;
}

/** A request has no reply. `outcome` says whether it may have run. */
export class RequestError extends AckordError {
  static {
    shareAcrossCopies(this, "RequestError");
  }

  /** `"RequestError"`. Its `code` is `"request-failed"`. */
  override readonly name: string = "RequestError";
  /** Whether it may have run. */
  readonly outcome: RequestOutcome;
  /** Pass this as `sendId` to ask again after `unknown`, with no second run. */
  readonly sendId: string | undefined;
  /** With `"failed"`: the responder's error, or what was wrong with its reply. */
  readonly remote: RemoteError | undefined;

  constructor({ outcome, reason, sendId, remote, cause }: RequestErrorDetails) {
    super("request-failed", `Request failed (${outcome}): ${reason}`, cause === undefined ? {} : { cause });
    this.outcome = outcome;
    this.sendId = sendId;
    this.remote = remote;
  }
}
