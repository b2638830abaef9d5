import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SagaInstance } from "../../src/api.js";
import { ActionButton } from "../parts/action-button.js";
import { Answered } from "../parts/answered.js";
import { Card, Facts, Time } from "../parts/basics.js";
import { bodyNote, Code } from "../parts/code.js";
import { Editor } from "../parts/editor.js";
import { link } from "../route.js";
import { useAnswer } from "../server.js";
import { useSession } from "../session.js";
import { exact, visible } from "../words.js";
import { Stage } from "./sagas.js";
import { TraceLink } from "./trace.js";

export function SagaScreen({
  saga,
  sagaKey: key,
}: {
  readonly saga: string;
  readonly sagaKey: string;
}): VNode {
  const answer = useAnswer<SagaInstance>({
    path: "saga",
    params: () => ({ saga, key }),
    keys: [useSession().progress],
    every: () => 2_000,
  });
  return (
    <>
      <a class="back" href={link(["sagas"], { saga })}>
        ← Instances of {saga}
      </a>
      <Answered subject="the instance" answer={answer}>
        {(instance) => <Instance instance={instance} />}
      </Answered>
    </>
  );
}

function Instance({ instance }: { readonly instance: SagaInstance }): VNode {
  const { saga, key, stamp, state, completed, timeouts, hasSchema } = instance;
  const { readOnly } = useSession().state;
  const [isEditing, setEditing] = useState(false);
  const [seen, subject] = [{ saga, key, stamp }, `${key} of ${saga}`];
  return (
    <>
      <div class="heading">
        <h1>{visible(key)}</h1>
        <Stage row={instance} />
        <TraceLink id={key} />
        {!isEditing && (
          <div class="actions">
            {!readOnly && !state.isCut && <button onClick={() => setEditing(true)}>Edit state</button>}
            {!completed && (
              <ActionButton
                action={{ action: "saga-complete", ...seen }}
                question={{
                  verb: "Complete the instance",
                  subject,
                  consequence:
                    "It takes no more steps, and its timeouts are cancelled. This cannot be undone.",
                  isDangerous: true,
                }}
              >
                Complete
              </ActionButton>
            )}
            <ActionButton
              action={{ action: "saga-delete", ...seen }}
              question={{
                verb: "Delete the instance",
                subject,
                consequence:
                  "Its state and timeouts are deleted for good. A starting message would begin it anew.",
                isDangerous: true,
              }}
            >
              Delete
            </ActionButton>
          </div>
        )}
      </div>
      <div class="columns">
        <Card title="State" note={bodyNote(state)}>
          {isEditing ? (
            <Editor
              body={state}
              label="New state"
              verb="Save this state"
              failure="Saving failed"
              note={`${hasSchema ? "The saga's schema checks the new state first." : "The console does not know this saga's schema, so nothing checks the new state."} No handler runs.`}
              actionFor={(text) => ({ action: "saga-set", ...seen, state: text })}
              closed={() => setEditing(false)}
            />
          ) : (
            <Code body={state} />
          )}
        </Card>
        <div>
          <Card title="Timeouts" note={timeouts.length === 0 && "none"}>
            <ul class="timeouts">
              {timeouts.map(({ type, due }) => (
                <li key={type}>
                  <p>
                    <code>{visible(type)}</code>
                    <small>
                      due <Time at={due} />
                    </small>
                  </p>
                  <ActionButton
                    action={{ action: "saga-fire", ...seen, type }}
                    question={{
                      verb: "Fire the timeout",
                      subject: `${type} for ${subject}`,
                      consequence: "Its handler runs now, and not again when it would have been due.",
                    }}
                  >
                    Fire now
                  </ActionButton>
                </li>
              ))}
            </ul>
          </Card>
          <Card title="Details">
            <Facts
              facts={[
                ["Saga", saga],
                ["Started", exact(instance.startedAt)],
                ["Last step", exact(instance.updatedAt)],
                ["State version", instance.version],
              ]}
            />
          </Card>
        </div>
      </div>
    </>
  );
}
