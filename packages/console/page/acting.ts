import { useEffect, useRef, useState } from "preact/hooks";
import type { Job } from "../src/api.js";
import { returnFocus } from "./input.js";
import { post, type ServerError } from "./server.js";
import { type Intent, isActive } from "./session.js";
import { useStored } from "./stored.js";

/** The last action that was asked for in this tab: its job's id, or why it was refused. */
export type Own = number | Pick<ServerError, "status" | "message">;

/** The one way in which a page starts an action. */
export interface Acting {
  readonly own: Own | undefined;
  /** The intent whose question is open. */
  readonly asking: Intent | undefined;
  readonly isStarting: boolean;
  readonly act: (intent: Intent) => void;
  /** Ends the question, with what is to be done if the answer was yes. */
  readonly answered: (intent?: Intent) => void;
  readonly dismiss: () => void;
}

/** However fast an action ends, the screen gets this long to settle before the next. */
const CALM = 500;

export function useActing(jobs: readonly Job[], reload: () => void): Acting {
  const [own, setOwn] = useStored<Own>("action");
  const [asking, setAsking] = useState<Intent>();
  const [isPosting, setPosting] = useState(false);
  // State would not change until the next drawing, which a second click can come before.
  const isTaken = useRef(false);
  const isUnheardOf = typeof own === "number" && own > (jobs[0]?.id ?? 0);
  const isStarting = isPosting || isUnheardOf;
  const isUnderWay = isStarting || jobs.some((job) => job.id === own && isActive(job));

  useEffect(() => {
    if (!isUnderWay && document.activeElement?.matches("body, #tray, #tray *")) returnFocus();
  }, [isUnderWay]);

  async function start({ action, started }: Intent): Promise<void> {
    if (isTaken.current) return;
    isTaken.current = true;
    setPosting(true);
    setOwn(undefined);
    // From here, Cancel is the next stop of the Tab key.
    document.getElementById("tray")?.focus({ preventScroll: true });
    const calm = new Promise((resolve) => setTimeout(resolve, CALM));
    const outcome = await post<Job>("actions", action).catch((refusal: ServerError) => refusal);
    setOwn(outcome instanceof Error ? { status: outcome.status, message: outcome.message } : outcome.id);
    if (!(outcome instanceof Error)) started?.(outcome);
    reload();
    await calm;
    isTaken.current = false;
    setPosting(false);
  }

  return {
    own,
    asking,
    isStarting,
    act: (intent) => (intent.question ? setAsking(intent) : void start(intent)),
    answered(intent) {
      setAsking(undefined);
      if (intent) void start(intent);
    },
    dismiss: () => setOwn(undefined),
  };
}
