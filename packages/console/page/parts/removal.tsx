import type { VNode } from "preact";
import type { Choice } from "../../src/api.js";
import type { Intent } from "../session.js";
import { counted } from "../words.js";
import { ActionButton } from "./action-button.js";

interface RemovalProps extends Pick<Intent, "started"> {
  readonly choice: Choice;
  /** Says what the messages are. */
  readonly subject: string;
  /** Ends the buttons' labels. */
  readonly suffix?: string;
}

/** The buttons that replay or discard parked messages. */
export function Removal({ choice, subject, suffix = "", started }: RemovalProps): VNode {
  const count = counted(choice.count);
  const replay = {
    verb: `Replay ${count}`,
    subject,
    consequence: `They go back to ${choice.endpoint} with a fresh attempt budget. Any that have failed since you looked stay parked.`,
  };
  const discard = {
    verb: `Discard ${count}`,
    subject,
    consequence: `This deletes from ${choice.endpoint}'s error queue for good, and cannot be undone.`,
    isDangerous: true,
  };
  return (
    <>
      <ActionButton
        action={{ action: "replay", ...choice }}
        question={choice.count > 1 ? replay : undefined}
        started={started}
      >
        Replay {suffix}
      </ActionButton>
      <ActionButton action={{ action: "discard", ...choice }} question={discard} started={started}>
        Discard {suffix}
      </ActionButton>
    </>
  );
}
