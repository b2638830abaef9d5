import type { VNode } from "preact";
import { useSession } from "../session.js";
import { Notice } from "./basics.js";

/** The screens that show what a store holds. The overview has no name. */
const OF_THE_STORE: readonly (string | undefined)[] = [undefined, "held", "outbox", "sagas", "timers"];

/** Keeps a quiet screen from being taken for news of the databases that only a trace reads. */
export function OneDatabase({ section }: { readonly section: string | undefined }): VNode | null {
  const unread = useSession().state.database?.unread;
  if (!unread || !OF_THE_STORE.includes(section)) return null;
  return (
    <Notice
      tone="warn"
      title={`Only 1 of ${unread + 1} databases is shown`}
      text="The outbox, held keys, sagas, timers and pauses here are those of the database given with --database, or as startConsole's store. A database given with --audit is read only for traces, and needs a console of its own"
    />
  );
}
