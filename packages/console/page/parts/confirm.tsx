import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Intent, Question } from "../session.js";
import { visible } from "../words.js";

interface ConfirmProps {
  readonly intent: Intent;
  readonly question: Question;
  readonly answered: (intent?: Intent) => void;
}

/** Asks before an action. For a dangerous one, a stray Enter must not be a yes. */
export function Confirm({ intent, question, answered }: ConfirmProps): VNode {
  const { action } = intent;
  const { verb, subject, consequence, isDangerous = false } = question;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (answer?: Intent): void => {
    dialog.current?.close();
    answered(answer);
  };
  return (
    <dialog
      ref={dialog}
      aria-labelledby="question"
      onClose={({ target }) => target === dialog.current && answered()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const rate = Number(new FormData(event.currentTarget).get("rate")) || undefined;
          close({ ...intent, action: action.action === "replay" ? { ...action, rate } : action });
        }}
      >
        <h2 id="question">{verb}?</h2>
        <blockquote>{visible(subject)}</blockquote>
        <p>{consequence}</p>
        {action.action === "replay" && (
          <label>
            Messages a second <input name="rate" type="number" min="0.1" step="any" placeholder="No limit" />
          </label>
        )}
        <div class="actions">
          <button type="button" autofocus={isDangerous} onClick={() => close()}>
            {verb.startsWith("Cancel") ? "Keep it" : "Cancel"}
          </button>
          <button class={isDangerous ? "danger solid" : "solid"} autofocus={!isDangerous}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
