import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Job } from "../../src/api.js";
import type { Own } from "../acting.js";
import { post } from "../server.js";
import { isActive, useSession } from "../session.js";
import { counted, figure } from "../words.js";
import { Icon, Notice, type Tone } from "./basics.js";

/** What an action has come to, in words. */
export interface Result {
  readonly tone: Tone;
  readonly title: string;
  readonly text?: string | undefined;
}

const WORDS: Readonly<Record<Job["action"], readonly [doing: string, done: string, noun: string]>> = {
  replay: ["Replaying", "Replayed", "message"],
  edit: ["Replaying", "Edited and replayed", "message"],
  discard: ["Discarding", "Discarded", "message"],
  "outbox-retry": ["Retrying", "Retried", "row"],
  "outbox-discard": ["Discarding", "Discarded", "row"],
  "held-skip": ["Releasing", "Released", "key"],
  "timer-cancel": ["Cancelling", "Cancelled", "timer"],
  "schedule-run": ["Requesting", "Requested", "run"],
  "schedule-forget": ["Forgetting", "Forgot", "schedule"],
  "saga-fire": ["Firing", "Fired", "timeout"],
  "saga-set": ["Editing", "Edited", "instance"],
  "saga-complete": ["Completing", "Completed", "instance"],
  "saga-delete": ["Deleting", "Deleted", "instance"],
};

export function resultOf(job: Job): Result {
  const { action, state, done, total, error, warning, failedAgain = 0 } = job;
  const [doing, did, noun] = WORDS[action];
  const all = counted(total, noun);
  const kept = noun === "message" ? "parked" : noun === "row" ? "set aside" : undefined;
  const part =
    done >= total
      ? `${did} ${all}`
      : done === 0
        ? `Nothing was ${kept ? did.toLowerCase() : "changed"}`
        : `${did} ${figure(done)} of ${all}`;
  const soFar = kept && `${figure(done)} so far`;
  if (state === "running") return { tone: "plain", title: `${doing} ${all}`, text: soFar };
  if (state === "cancelling") return { tone: "plain", title: "Stopping after this batch", text: soFar };
  if (state === "failed")
    return {
      tone: "bad",
      title: kept ? `${doing} failed, with ${figure(done)} of ${all} confirmed` : `${doing} failed`,
      text: error,
    };
  if (done >= total) return { tone: warning ? "warn" : "good", title: part, text: warning };
  if (!kept) return { tone: "warn", title: part, text: "It had changed or gone since you saw it" };
  if (state === "cancelled")
    return { tone: "warn", title: `Cancelled. ${part}`, text: `The rest are still ${kept}` };
  const gone = total - done - failedAgain;
  const notes = [
    failedAgain > 0 &&
      `${figure(failedAgain)} had failed again since you looked, and ${failedAgain === 1 ? "is" : "are"} still ${kept}`,
    gone > 0 &&
      `${figure(gone)} ${gone === 1 ? "was" : "were"} no longer ${kept}, or in someone else's hands`,
    warning,
  ];
  return { tone: "warn", title: part, text: notes.filter(Boolean).join(". ") };
}

/** Anything but a success stays until it is dismissed. */
const SUCCESS_SHOWN = 10_000;

/** Every action that is under way, and the result of this page's last one. */
export function JobTray({ own }: { readonly own: Own | undefined }): VNode {
  const { state, dismiss } = useSession();
  const { jobs } = state;
  const isRefusal = typeof own === "object";
  const ownJob = jobs.find(({ id }) => id === own);
  const isSuccess = ownJob !== undefined && resultOf(ownJob).tone === "good";
  useEffect(() => {
    const timer = isSuccess ? setTimeout(dismiss, SUCCESS_SHOWN) : undefined;
    return () => clearTimeout(timer);
  }, [isSuccess, own]);
  const close = (
    <button class="quiet" aria-label="Dismiss" onClick={dismiss}>
      <Icon name="close" />
    </button>
  );
  return (
    <aside id="tray" tabIndex={-1} class="tray" aria-label="Progress" aria-live="polite">
      {isRefusal && (
        <Notice
          tone="bad"
          title={own.status === 0 ? "It may or may not have started" : "Nothing was done"}
          text={own.message}
        >
          {close}
        </Notice>
      )}
      {jobs
        .filter((job) => isActive(job) || job === ownJob)
        .map((job) => (
          <Notice key={job.id} {...resultOf(job)}>
            {isActive(job) ? job.endpoint !== undefined && <Progress job={job} /> : close}
          </Notice>
        ))}
    </aside>
  );
}

function Progress({ job: { id, state, done, total } }: { readonly job: Job }): VNode {
  // If this is lost, the page says that it has lost contact, and the button stays.
  const cancel = (): void => void post("cancel", { id }).catch(() => {});
  return (
    <>
      <button disabled={state === "cancelling"} onClick={cancel}>
        Cancel
      </button>
      <progress aria-label="Done so far" max={total} value={done} />
    </>
  );
}
