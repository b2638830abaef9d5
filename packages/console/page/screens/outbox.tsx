import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OutboxRows, OutboxState } from "../../src/api.js";
import { Awaited, Card, Empty, Facts, TypeName } from "../parts/basics.js";
import { Trend } from "../parts/chart.js";
import { Confirm } from "../parts/confirm.js";
import { usePicks } from "../parts/picks.js";
import { useAnswer } from "../server.js";
import { useCanAct, useSession } from "../session.js";
import { counted, figure, span, visible } from "../words.js";

const LIMIT = 200;

export function OutboxFigures({ outbox }: { readonly outbox: OutboxState }): VNode {
  const { depth, oldestAge, setAside, history, problem } = outbox;
  return (
    <div class={problem ? "figures stale" : "figures"}>
      <Facts
        facts={[
          ["Waiting to be sent", <Trend count={depth} points={history} tone="accent" />],
          [
            "Oldest",
            <span class={depth ? "figure" : "figure muted"}>{depth ? span(oldestAge ?? 0) : "–"}</span>,
          ],
          ["Set aside", <span class={setAside ? "figure bad" : "figure muted"}>{figure(setAside)}</span>],
        ]}
      />
    </div>
  );
}

export function Outbox(): VNode {
  const { state, progress } = useSession();
  const { outbox } = state;
  const keys = [progress, outbox?.setAside, outbox?.problem];
  const answer = useAnswer<OutboxRows>({ path: "outbox", params: () => ({ limit: LIMIT }), keys });
  return (
    <>
      <div class="heading">
        <h1>Outbox</h1>
      </div>
      {outbox && (
        <div class="card">
          <OutboxFigures outbox={outbox} />
        </div>
      )}
      {answer.data && !answer.error ? (
        <SetAside {...answer.data} />
      ) : (
        <Awaited subject="the outbox" answer={answer} />
      )}
    </>
  );
}

function SetAside({ rows, hasMore }: OutboxRows): VNode {
  const { state, act, progress } = useSession();
  const canAct = useCanAct(undefined);
  const { picked, box } = usePicks(progress);
  const [doomed, setDoomed] = useState<readonly string[]>();
  if (rows.length === 0)
    return (
      <Empty
        tone="good"
        title="No rows are set aside"
        text="A row is set aside when the broker keeps refusing its message"
      />
    );

  const shown = rows.map(({ row }) => row);
  const [chosen, suffix] =
    picked.length > 0
      ? [picked, `${picked.length} selected`]
      : [shown, `${hasMore ? "these" : "all"} ${rows.length}`];
  const actions = !state.readOnly && (
    <>
      <button disabled={!canAct} onClick={() => void act({ action: "outbox-retry", rows: chosen })}>
        Retry {suffix}
      </button>
      <button class="danger" disabled={!canAct} onClick={() => setDoomed(chosen)}>
        Discard {suffix}
      </button>
    </>
  );
  return (
    <Card
      title="Set aside"
      note={hasMore ? `the oldest ${LIMIT}` : counted(rows.length, "row")}
      actions={actions}
    >
      <table class="rows">
        <thead>
          <tr>
            {!state.readOnly && <td class="pick">{box(shown, "Select all rows")}</td>}
            <th class="time">Row</th>
            <th class="id">Message</th>
            <th>Why it was set aside</th>
            <th class="time">Age</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ row, type, endpoint, sendId, error, refusals, age }) => (
            <tr key={row} class={picked.includes(row) ? "chosen" : ""}>
              {!state.readOnly && <td class="pick">{box([row], `Select row ${row}`)}</td>}
              <th scope="row">{row}</th>
              <td title={sendId && `Send id ${visible(sendId)}`}>
                <TypeName type={type} />
                <small>{endpoint === undefined ? "published" : `sent to ${visible(endpoint)}`}</small>
              </td>
              <td>
                {visible(error ?? "")} <small>{counted(refusals, "refusal")}</small>
              </td>
              <td class="time">{span(age)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {doomed && (
        <Confirm
          title={`Discard ${counted(doomed.length, "row")}?`}
          verb={`Discard ${counted(doomed.length, "row")}`}
          isDangerous
          confirmed={() => void act({ action: "outbox-discard", rows: doomed })}
          closed={() => setDoomed(undefined)}
        >
          <p>
            The transaction behind each has committed, and its message will never be sent. This cannot be
            undone.
          </p>
        </Confirm>
      )}
    </Card>
  );
}
