import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ErrorTree, Job, Message } from "../../src/api.js";
import { Awaited, Badge, Card, ErrorText, Facts, Notice, TypeName } from "../parts/basics.js";
import { bodyNote, Code } from "../parts/code.js";
import { Editor } from "../parts/editor.js";
import { Removal } from "../parts/removal.js";
import { link, type Route } from "../route.js";
import { type ServerError, useAnswer } from "../server.js";
import { isActive, useSession } from "../session.js";
import { exact, visible } from "../words.js";
import { TraceLink } from "./trace.js";

interface MessageProps {
  readonly endpoint: string;
  readonly messageRef: string;
  /** The list's, for the way back. */
  readonly query: Route["query"];
}

export function MessageScreen({ endpoint, messageRef: ref, query }: MessageProps): VNode {
  const { jobs, endpoints } = useSession().state;
  // What the console has kept is shown at once. The buttons wait until it has looked at the broker.
  const kept = useAnswer<Message>({ path: "message", params: () => ({ endpoint, ref }), keys: [] });
  const checked = useAnswer<Message>({
    path: "message",
    params: () => ({ endpoint, ref, check: true }),
    keys: [
      jobs.find((job) => job.endpoint === endpoint && !isActive(job))?.id,
      endpoints.find(({ name }) => name === endpoint)?.parked,
    ],
  });
  const message = checked.data ?? kept.data;
  const back = link(["failures", endpoint], query);
  return (
    <>
      <a class="back" href={back}>
        ← Failures of {endpoint}
      </a>
      {message ? (
        <Details
          endpoint={endpoint}
          message={message}
          isChecked={checked.data !== undefined}
          problem={checked.error}
          back={back}
        />
      ) : (
        <Awaited subject="the message" answer={checked} />
      )}
    </>
  );
}

interface DetailsProps {
  readonly endpoint: string;
  readonly message: Message;
  readonly isChecked: boolean;
  /** Why the last look at the broker did not find it. */
  readonly problem: ServerError | undefined;
  readonly back: string;
}

function Details({ endpoint, message, isChecked, problem, back }: DetailsProps): VNode {
  const { jobs, readOnly } = useSession().state;
  const { ref, failure, id, seen, body, bodyProblem, headers, failedAt, editedAt } = message;
  const [isEditing, setEditing] = useState(false);
  const [started, setStarted] = useState<Job>();
  const firstSeen = useRef(failure);
  const isGone = problem?.status === 404;
  const job = jobs.find((each) => each.id === started?.id);
  const hasGone = job !== undefined && !isActive(job) && job.done > 0;
  const choice = { endpoint, seen, refs: [failure], count: 1 };
  const canEdit = !readOnly && !bodyProblem && body.format !== "binary" && !body.isCut;

  useEffect(() => {
    if (hasGone) location.replace(back);
  }, [hasGone]);

  return (
    <>
      <div class="heading">
        <h1>{visible(id) || ref}</h1>
        <span>{editedAt !== undefined && <Badge tone="warn">Edited</Badge>}</span>
        <TraceLink id={id} />
        {!isEditing && !isGone && (
          <fieldset class="actions" disabled={!isChecked}>
            {canEdit && <button onClick={() => setEditing(true)}>Edit and replay</button>}
            <Removal choice={choice} subject={id} started={setStarted} />
          </fieldset>
        )}
      </div>
      {problem && !hasGone && (
        <Notice tone="warn" title={isGone ? "It has gone" : "This view is stale"} text={problem.message} />
      )}
      {!problem && !hasGone && failure !== firstSeen.current && (
        <Notice tone="warn" title="It was replayed, and has failed again" text="This is its latest failure" />
      )}
      <div class={isGone ? "columns stale" : "columns"}>
        <div>
          <Card title="Error">
            <Trace error={message.error} isOpen={!isEditing} />
          </Card>
          <Card title="Body" note={!bodyProblem && bodyNote(body)}>
            {bodyProblem ? (
              <Notice title="It cannot be shown" text={bodyProblem} />
            ) : isEditing && !isGone ? (
              <Editor
                body={body}
                label="New body"
                verb="Replay with this body"
                failure="The replay failed"
                note={`${message.hasSchema ? "The type's schema checks the new body first." : "The console does not know this type's schema."} The message keeps its idempotency key, and is marked as edited.`}
                actionFor={(text) => ({ action: "edit", ...choice, body: text })}
                started={setStarted}
                closed={() => setEditing(false)}
              />
            ) : (
              <Code body={body} />
            )}
          </Card>
        </div>
        <div>
          <Card title="Details">
            <Facts
              facts={[
                ["Type", <TypeName type={message.type} />],
                ["Failed", failedAt && exact(failedAt)],
                ["Edited", editedAt && exact(editedAt)],
                ["Attempts", message.attempts || undefined],
                ["Correlation id", message.correlationId],
                ["Body", message.wrapping],
                ["Content type", message.contentType],
                ["Encoding", message.contentEncoding],
                ["Ref", <code>{ref}</code>],
              ]}
            />
          </Card>
          <Card title="Headers" note={headers.length === 0 && "none"}>
            {headers.length > 0 && <Facts facts={headers} />}
          </Card>
        </div>
      </div>
    </>
  );
}

function Trace({
  error,
  label,
  isOpen = false,
}: {
  readonly error: ErrorTree;
  readonly label?: string;
  readonly isOpen?: boolean;
}): VNode {
  const { name, message, stack = "", cause, errors = [] } = error;
  // A stack starts with the name and message, unless the error was changed after it was made.
  const heading = `${name}: ${message}`;
  const frames = (stack.startsWith(heading) ? stack.slice(heading.length) : stack).replace(/^\s+/gm, "");
  return (
    <>
      <div class="trace">
        <p>
          {label && <span class="muted">{label} </span>}
          <ErrorText error={error} />
        </p>
        {frames && (
          <details open={isOpen}>
            <summary>Stack</summary>
            <pre tabIndex={0}>{visible(frames)}</pre>
          </details>
        )}
        {errors.map((member, index) => (
          <Trace key={index} error={member} />
        ))}
      </div>
      {cause && <Trace error={cause} label="Caused by" />}
    </>
  );
}
