import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Action, Choice, Job } from "../../src/api.js";
import { useCanAct, useSession } from "../session.js";
import { counted, visible } from "../words.js";
import { Confirm } from "./confirm.js";

/** What was on the screen when a button was pressed. It does not follow the screen afterwards. */
interface Intent {
  readonly action: "replay" | "discard";
  readonly choice: Choice;
  readonly subject: string;
}

/** Buttons that replay or discard, and the question that they ask first. */
export interface Removal {
  /** `subject` says what the messages are. `suffix` ends the buttons' labels. */
  readonly buttons: (choice: Choice, subject: string, suffix?: string) => VNode | null;
  readonly question: VNode | undefined;
}

export function useRemoval(endpoint: string, started: (job: Job) => void): Removal {
  const { act, state } = useSession();
  const canAct = useCanAct(endpoint);
  const [intent, setIntent] = useState<Intent>();
  const start = (action: Action): void => void act(action).then((job) => job && started(job));

  const buttons: Removal["buttons"] = (choice, subject, suffix = "") => {
    if (state.readOnly) return null;
    const replay = (): void =>
      choice.count === 1
        ? start({ action: "replay", ...choice })
        : setIntent({ action: "replay", choice, subject });
    return (
      <>
        <button disabled={!canAct} onClick={replay}>
          Replay{suffix}
        </button>
        <button
          class="danger"
          disabled={!canAct}
          onClick={() => setIntent({ action: "discard", choice, subject })}
        >
          Discard{suffix}
        </button>
      </>
    );
  };
  return {
    buttons,
    question: intent && <Question intent={intent} start={start} closed={() => setIntent(undefined)} />,
  };
}

interface QuestionProps {
  readonly intent: Intent;
  readonly start: (action: Action) => void;
  readonly closed: () => void;
}

function Question({ intent: { action, choice, subject }, start, closed }: QuestionProps): VNode {
  const count = counted(choice.count);
  const quote = <blockquote>{visible(subject)}</blockquote>;
  if (action === "discard") {
    return (
      <Confirm
        title={`Discard ${count}?`}
        verb={`Discard ${count}`}
        isDangerous
        confirmed={() => start({ action, ...choice })}
        closed={closed}
      >
        {quote}
        <p>This deletes from {choice.endpoint}'s error queue for good, and cannot be undone.</p>
      </Confirm>
    );
  }
  const replay = (fields: FormData): void =>
    start({ action, ...choice, rate: Number(fields.get("rate")) || undefined });
  return (
    <Confirm title={`Replay ${count}?`} verb={`Replay ${count}`} confirmed={replay} closed={closed}>
      {quote}
      <p>
        They go back to {choice.endpoint} with a fresh attempt budget. Any that have failed since you looked
        stay parked.
      </p>
      <label>
        Messages a second <input name="rate" type="number" min="0.1" step="any" placeholder="No limit" />
      </label>
    </Confirm>
  );
}
