import type { VNode } from "preact";
import type { HeldRow, HeldRows } from "../../src/api.js";
import { Awaited, Card, Empty, Time } from "../parts/basics.js";
import { link } from "../route.js";
import { useAnswer } from "../server.js";
import { counted, figure, visible } from "../words.js";

const LIMIT = 200;

export function HeldKeys(): VNode {
  const answer = useAnswer<HeldRows>({
    path: "held",
    params: () => ({ limit: LIMIT }),
    keys: [],
    every: () => 2_000,
  });
  return (
    <>
      <div class="heading">
        <h1>Held keys</h1>
      </div>
      {answer.data && !answer.error ? (
        <Keys {...answer.data} />
      ) : (
        <Awaited subject="the held keys" answer={answer} />
      )}
    </>
  );
}

function Keys({ rows, hasMore }: HeldRows): VNode {
  if (rows.length === 0)
    return (
      <Empty
        tone="good"
        title="No keys are held"
        text="On an ordered endpoint, a parked message holds its key until it is replayed or discarded"
      />
    );
  return (
    <Card title="Keys" note={hasMore ? `the first ${LIMIT}` : counted(rows.length, "key")}>
      <table class="rows">
        <thead>
          <tr>
            <th class="id">Key</th>
            <th class="time">Waiting</th>
            <th>Waits for</th>
            <th class="time">Since</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={`${row.endpoint} ${row.key}`}>
              <th scope="row">
                {visible(row.key)} <small>{visible(row.endpoint)}</small>
              </th>
              <td class="time">{figure(row.waiting)}</td>
              <td>
                <Cause endpoint={row.endpoint} state={row.state} parked={row.parked} />
              </td>
              <td class="time">
                <Time at={row.since} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function Cause({ endpoint, state, parked }: Pick<HeldRow, "endpoint" | "state" | "parked">): VNode {
  if (!parked) return <>{state === "running" ? "Nothing: they are running" : "The saga's start"}</>;
  return (
    <>
      <a href={link(["failures", endpoint], { text: parked.id })}>{visible(parked.id)}</a>{" "}
      <small>{visible(parked.error)}</small>
    </>
  );
}
