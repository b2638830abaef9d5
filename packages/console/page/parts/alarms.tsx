import type { VNode } from "preact";
import type { ServerError } from "../server.js";
import { useSession } from "../session.js";
import { exact } from "../words.js";
import { Notice } from "./basics.js";

interface AlarmsProps {
  readonly lost: ServerError | undefined;
  /** When the console last answered. */
  readonly heardAt: number;
}

/** Says why what the screen shows may not be true now. */
export function Alarms({ lost, heardAt }: AlarmsProps): VNode | null {
  const { broker, database } = useSession().state;
  if (lost) {
    const advice = lost.status === 0 ? "Is it still running" : lost.message;
    const text = `What you see is stale: it is from ${exact(heardAt)}. ${advice}${lost.status === 0 ? "?" : ""}`;
    return <Notice tone="bad" title="Lost contact with the console" text={text} />;
  }
  const { problem, sendingProblem, countedAt, isLate } = broker;
  const age = ageOf(countedAt);
  return (
    <>
      {problem && (
        <Notice tone="bad" title="The broker is down, or cannot be reached" text={`${age}${problem}`} />
      )}
      {!problem && isLate && <Notice tone="warn" title="The broker is slow to answer" text={age.trim()} />}
      {!problem && sendingProblem && (
        <Notice
          tone="bad"
          title="The broker takes no messages"
          text={`Nothing can be published or replayed: ${sendingProblem}`}
        />
      )}
      {database?.problem && (
        <Notice
          tone="bad"
          title="The database cannot be read"
          text={ageOf(database.countedAt) + database.problem}
        />
      )}
      {!database?.problem && database?.isLate && (
        <Notice tone="bad" title="The database is not answering" text={ageOf(database.countedAt).trim()} />
      )}
    </>
  );
}

function ageOf(countedAt: number | undefined): string {
  return countedAt === undefined ? "" : `The counts are stale: they are from ${exact(countedAt)}. `;
}
