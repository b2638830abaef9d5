import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action, Body, Job } from "../../src/api.js";
import { isActive, useCanAct, useSession } from "../session.js";
import { Notice } from "./basics.js";

interface EditorProps {
  readonly body: Body;
  readonly label: string;
  /** The label of the button that sends it. */
  readonly verb: string;
  /** The title above the reason why it failed. */
  readonly failure: string;
  readonly note: string;
  /** The one from when the editor opened is used, until a try has told the user that its subject has changed. */
  readonly actionFor: (text: string) => Action;
  readonly started?: (job: Job) => void;
  readonly closed: () => void;
}

export function Editor({ body, label, verb, failure, note, actionFor, started, closed }: EditorProps): VNode {
  const { state, act, dismiss } = useSession();
  const [text, setText] = useState(body.text);
  const [jobId, setJobId] = useState<number>();
  const field = useRef<HTMLTextAreaElement>(null);
  const job = state.jobs.find((each) => each.id === jobId && !isActive(each));
  const refusal = job?.done === 0 ? job.error : undefined;
  const opened = useRef({ actionFor, text: body.text }).current;
  const hasBeenTold = job?.state === "done" && body.text === opened.text;
  const action = (hasBeenTold ? actionFor : opened.actionFor)(text);
  const canAct = useCanAct("seen" in action ? action.endpoint : undefined);
  useLayoutEffect(() => field.current?.focus(), []);
  useEffect(() => {
    // A refusal is shown here, beside what must be changed.
    if (refusal) dismiss();
    else if (job?.done) closed();
  }, [job?.id]);
  return (
    <form
      class="editor"
      onSubmit={(event) => {
        event.preventDefault();
        act({ action, started: (begun) => (setJobId(begun.id), started?.(begun)) });
      }}
    >
      <textarea
        ref={field}
        aria-label={label}
        rows={Math.min(24, Math.max(6, text.split("\n").length + 1))}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {refusal && <Notice tone="bad" title={failure} text={refusal} />}
      <p class="muted">
        {note}
        {body.hasSecrets && " A hidden value that you leave in place stays as it was."}
      </p>
      <div class="actions">
        <button type="button" onClick={closed}>
          Cancel
        </button>
        <button class="solid" disabled={!canAct}>
          {verb}
        </button>
      </div>
    </form>
  );
}
