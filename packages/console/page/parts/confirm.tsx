import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface ConfirmProps {
  readonly title: string;
  /** The label of the button that goes ahead. */
  readonly verb: string;
  readonly isDangerous?: boolean;
  readonly confirmed: (fields: FormData) => void;
  /** Called however it ends. */
  readonly closed: () => void;
  readonly children: ComponentChildren;
}

/** Asks before an action. For a dangerous one, a stray Enter must not be a yes. */
export function Confirm({
  title,
  verb,
  isDangerous = false,
  confirmed,
  closed,
  children,
}: ConfirmProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="question" onClose={closed}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          confirmed(new FormData(event.currentTarget));
          dialog.current?.close();
        }}
      >
        <h2 id="question">{title}</h2>
        {children}
        <div class="actions">
          <button type="button" autofocus={isDangerous} onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button class={isDangerous ? "danger solid" : "solid"} autofocus={!isDangerous}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}
