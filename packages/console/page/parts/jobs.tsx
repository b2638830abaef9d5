import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Job } from "../../src/api.js";
import { post, type ServerError } from "../server.js";
import { isActive, useSession } from "../session.js";
import { counted, figure } from "../words.js";
import { Icon, Notice, type Tone } from "./basics.js";

/** What an action has come to, in words. */
export interface Result {
  readonly tone: Tone;
  readonly title: string;
  readonly text?: string | undefined;
}

const VERBS: Readonly<Record<Job["action"], readonly [doing: string, done: string]>> = {
  replay: ["Replaying", "Replayed"],
  edit: ["Replaying", "Edited and replayed"],
  discard: ["Discarding", "Discarded"],
  "outbox-retry": ["Retrying", "Retried"],
  "outbox-discard": ["Discarding", "Discarded"],
};

export function resultOf({ action, endpoint, state, done, total, error }: Job): Result {
  const [doing, did] = VERBS[action];
  const all = counted(total, endpoint === undefined ? "row" : "message");
  const kept = endpoint === undefined ? "set aside" : "parked";
  const part = done === 0 ? `Nothing was ${did.toLowerCase()}` : `${did} ${figure(done)} of ${all}`;
  if (state === "running") return { tone: "plain", title: `${doing} ${all}`, text: `${figure(done)} so far` };
  if (state === "cancelling")
    return { tone: "plain", title: "Stopping after this batch", text: `${figure(done)} so far` };
  if (state === "failed")
    return { tone: "bad", title: `${doing} failed, with ${figure(done)} of ${all} confirmed`, text: error };
  if (done >= total) return { tone: "good", title: `${did} ${all}` };
  if (state === "cancelled")
    return { tone: "warn", title: `Cancelled. ${part}`, text: `The rest are still ${kept}` };
  const text = `${figure(total - done)} ${total - done === 1 ? "was" : "were"} no longer ${kept}, or in someone else's hands`;
  return { tone: "warn", title: part, text };
}

/** Anything but a success stays until it is dismissed. */
const SUCCESS_SHOWN = 10_000;

/** Every action that is under way, and the result of this page's last one. */
export function JobTray({ own }: { readonly own: Job | ServerError | undefined }): VNode {
  const { state, dismiss } = useSession();
  const { jobs } = state;
  const isRefusal = own instanceof Error;
  const ownJob = jobs.find(({ id }) => !isRefusal && id === own?.id);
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
    <aside class="tray" aria-label="Progress" aria-live="polite">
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
            {isActive(job) ? <Progress job={job} /> : close}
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
