import type { ComponentChildren, VNode } from "preact";
import { type Intent, useCanAct, useSession } from "../session.js";

/** Starts an action. It is left out when the console is read-only, and disabled while the action cannot start. */
export function ActionButton({
  children,
  ...intent
}: Intent & { readonly children: ComponentChildren }): VNode | null {
  const { state, act } = useSession();
  const canAct = useCanAct("seen" in intent.action ? intent.action.endpoint : undefined);
  if (state.readOnly) return null;
  return (
    <button
      class={intent.question?.isDangerous ? "danger" : undefined}
      disabled={!canAct}
      onClick={() => act(intent)}
    >
      {children}
    </button>
  );
}
