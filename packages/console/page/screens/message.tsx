import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Choice, ErrorTree, Job, Message } from "../../src/api.js";
import { Awaited, Badge, Card, ErrorText, Facts, Notice, TypeName } from "../parts/basics.js";
import { bodyNote, Code } from "../parts/code.js";
import { useRemoval } from "../parts/removal.js";
import { link, type Route } from "../route.js";
import { useAnswer } from "../server.js";
import { isActive, useCanAct, useSession } from "../session.js";
import { exact, visible } from "../words.js";

interface MessageProps {
  readonly endpoint: string;
  readonly messageRef: string;
  /** The list's, for the way back. */
  readonly query: Route["query"];
}

export function MessageScreen({ endpoint, messageRef: ref, query }: MessageProps): VNode {
  const answer = useAnswer<Message>({ path: "message", params: () => ({ endpoint, ref }), keys: [] });
  const back = link(["failures", endpoint], query);
  return (
    <>
      <a class="back" href={back}>
        ← Failures of {endpoint}
      </a>
      {answer.data ? (
        <Details endpoint={endpoint} message={answer.data} back={back} />
      ) : (
        <Awaited subject="the message" answer={answer} />
      )}
    </>
  );
}

interface DetailsProps {
  readonly endpoint: string;
  readonly message: Message;
  readonly back: string;
}

function Details({ endpoint, message, back }: DetailsProps): VNode {
  const { jobs, readOnly } = useSession().state;
  const { ref, id, seen, body, headers, failedAt, editedAt } = message;
  const [isEditing, setEditing] = useState(false);
  const [started, setStarted] = useState<Job>();
  const { buttons, question } = useRemoval(endpoint, setStarted);
  const job = jobs.find((each) => each.id === started?.id);
  const hasGone = job !== undefined && !isActive(job) && job.done > 0;
  const choice = { endpoint, seen, refs: [ref], count: 1 };
  const canEdit = !readOnly && body.format !== "binary" && !body.isCut;

  useEffect(() => {
    if (hasGone) location.replace(back);
  }, [hasGone]);

  return (
    <>
      <div class="heading">
        <h1>{visible(id) || ref}</h1>
        <span>{editedAt !== undefined && <Badge tone="warn">Edited</Badge>}</span>
        {!isEditing && (
          <div class="actions">
            {canEdit && <button onClick={() => setEditing(true)}>Edit and replay</button>}
            {buttons(choice, id)}
          </div>
        )}
      </div>
      <div class="columns">
        <div>
          <Card title="Error">
            <Trace error={message.error} isOpen={!isEditing} />
          </Card>
          <Card title="Body" note={bodyNote(body)}>
            {isEditing ? (
              <Editor
                message={message}
                choice={choice}
                job={job}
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
      {question}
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

interface EditorProps {
  readonly message: Message;
  readonly choice: Choice;
  readonly job: Job | undefined;
  readonly started: (job: Job | undefined) => void;
  readonly closed: () => void;
}

function Editor({ message: { body, hasSchema }, choice, job, started, closed }: EditorProps): VNode {
  const { act, dismiss } = useSession();
  const canAct = useCanAct(choice.endpoint);
  const [text, setText] = useState(body.text);
  const refusal = job?.action === "edit" && job.done === 0 ? job.error : undefined;
  // It is shown here, beside what must be changed.
  useEffect(() => (refusal ? dismiss() : undefined), [refusal, job?.id]);
  const check = hasSchema
    ? "The type's schema checks the new body first."
    : "The console does not know this type's schema.";
  return (
    <form
      class="editor"
      onSubmit={(event) => {
        event.preventDefault();
        void act({ action: "edit", ...choice, body: text }).then(started);
      }}
    >
      <textarea
        ref={focus}
        aria-label="New body"
        rows={Math.min(24, Math.max(6, text.split("\n").length + 1))}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {refusal && <Notice tone="bad" title="The replay failed" text={refusal} />}
      <p class="muted">
        {check} The message keeps its idempotency key, and is marked as edited.
        {body.hasSecrets && " A hidden value that you leave in place is sent as it was."}
      </p>
      <div class="actions">
        <button type="button" onClick={closed}>
          Cancel
        </button>
        <button class="solid" disabled={!canAct}>
          Replay with this body
        </button>
      </div>
    </form>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
