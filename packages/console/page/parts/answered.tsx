import type { ComponentChildren, VNode } from "preact";
import type { Answer } from "../server.js";
import { exact } from "../words.js";
import { Awaited, Notice } from "./basics.js";

interface AnsweredProps<Data> {
  /** Such as "the outbox". */
  readonly subject: string;
  readonly answer: Answer<Data, unknown>;
  readonly children: (data: Data) => ComponentChildren;
}

/** Shows an answer, and never an old one as if it were fresh. */
export function Answered<Data>({ subject, answer, children }: AnsweredProps<Data>): VNode {
  const { data, error, staleSince } = answer;
  if (data === undefined || error?.status === 404 || error?.status === 400)
    return <Awaited subject={subject} answer={answer} />;
  return (
    <>
      {/* With no contact at all, the page has said so already. */}
      {staleSince !== undefined && error?.status !== 0 && (
        <Notice
          tone="warn"
          title="This view is stale"
          text={`It is from ${exact(staleSince)}. ${error?.message ?? "The next answer is late"}`}
        />
      )}
      <div class={staleSince === undefined ? "stack" : "stack stale"}>{children(data)}</div>
    </>
  );
}
