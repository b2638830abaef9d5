import type { VNode } from "preact";
import type { SagaInstance, SagaRow, SagaRows } from "../../src/api.js";
import { Awaited, Badge, Card, Empty, Facts, Notice, Time } from "../parts/basics.js";
import { bodyNote, Code } from "../parts/code.js";
import { link, type Route } from "../route.js";
import { type Params, useAnswer } from "../server.js";
import { counted, exact, visible } from "../words.js";

const VIEWS: ReadonlyMap<string, { readonly label: string; readonly filter: Params }> = new Map([
  ["", { label: "All", filter: {} }],
  ["running", { label: "Running", filter: { completed: false } }],
  ["idle", { label: "Running, and idle for an hour", filter: { completed: false, idleFor: 3_600_000 } }],
  ["complete", { label: "Complete", filter: { completed: true } }],
]);

const [FIRST, MOST] = [50, 1_000];

export function Sagas({ query }: { readonly query: Route["query"] }): VNode {
  const { saga, key, view = "", all } = query;
  const answer = useAnswer<SagaRows>({
    path: "sagas",
    params: () => ({ saga, key, ...VIEWS.get(view)?.filter, limit: all ? MOST : FIRST }),
    keys: [JSON.stringify(query)],
    every: () => (all ? 30_000 : 5_000),
  });
  const { data, error } = answer;
  return (
    <>
      <div class="heading">
        <h1>Sagas</h1>
      </div>
      <form
        key={JSON.stringify(query)}
        class="search"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = [...new FormData(event.currentTarget)].map(([name, value]) => [
            name,
            (value as string).trim(),
          ]);
          location.hash = link(["sagas"], Object.fromEntries(fields));
        }}
      >
        <input
          name="saga"
          aria-label="Saga"
          placeholder="Saga"
          defaultValue={saga}
          list="sagas"
          autocapitalize="off"
        />
        <datalist id="sagas">
          {[...new Set(data?.rows.map((row) => row.saga))].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <input name="key" aria-label="Key" placeholder="Key" defaultValue={key} autocapitalize="off" />
        <select
          name="view"
          aria-label="State"
          onChange={(event) => event.currentTarget.form?.requestSubmit()}
        >
          {[...VIEWS].map(([value, { label }]) => (
            <option key={value} value={value} selected={value === view}>
              {label}
            </option>
          ))}
        </select>
        <button>Find</button>
      </form>
      {!data || error ? (
        <Awaited subject="the sagas" answer={answer} />
      ) : data.rows.length === 0 ? (
        <Empty title={saga || view ? "No instance matches" : "No saga has started"} />
      ) : (
        <Instances {...data} more={all ? undefined : link(["sagas"], { ...query, all: 1 })} />
      )}
    </>
  );
}

function Instances({ rows, hasMore, more }: SagaRows & { readonly more: string | undefined }): VNode {
  return (
    <Card
      title="Instances"
      note={hasMore ? `the first ${rows.length}, by saga and key` : counted(rows.length, "instance")}
    >
      <table class="rows">
        <thead>
          <tr>
            <th>Key</th>
            <th class="type">Saga</th>
            <th class="time">State</th>
            <th>Next timeout</th>
            <th class="time">Last step</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const [next] = row.timeouts.toSorted((a, b) => a.due - b.due);
            return (
              <tr key={`${row.saga} ${row.key}`}>
                <th scope="row" class="line">
                  <a href={link(["sagas", row.saga, row.key])}>{visible(row.key)}</a>
                </th>
                <td class="line">{row.saga}</td>
                <td>
                  <Stage row={row} />
                </td>
                <td class="line">
                  {next && (
                    <>
                      <code>{next.type}</code> <Time at={next.due} />
                    </>
                  )}
                </td>
                <td class="time">
                  <Time at={row.updatedAt} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {hasMore && (
        <footer>
          {more ? (
            <a href={more}>Show more</a>
          ) : (
            <span class="muted">Narrow the search to see the others.</span>
          )}
        </footer>
      )}
    </Card>
  );
}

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
    keys: [],
    every: () => 5_000,
  });
  const { data, error } = answer;
  return (
    <>
      <a class="back" href={link(["sagas"], { saga })}>
        ← Instances of {saga}
      </a>
      {!data ? (
        <Awaited subject="the instance" answer={answer} />
      ) : (
        <>
          <div class="heading">
            <h1>{visible(key)}</h1>
            <Stage row={data} />
          </div>
          {error && <Notice tone="warn" title="This view is stale" text={error.message} />}
          <div class="columns">
            <Card title="State" note={bodyNote(data.state)}>
              <Code body={data.state} />
            </Card>
            <div>
              <Card title="Details">
                <Facts
                  facts={[
                    ["Saga", saga],
                    ["Started", exact(data.startedAt)],
                    ["Last step", exact(data.updatedAt)],
                    ["State version", data.version],
                  ]}
                />
              </Card>
              <Card title="Timeouts" note={data.timeouts.length === 0 && "none"}>
                {data.timeouts.length > 0 && (
                  <Facts facts={data.timeouts.map(({ type, due }) => [type, exact(due)])} />
                )}
              </Card>
            </div>
          </div>
        </>
      )}
    </>
  );
}

function Stage({ row }: { readonly row: SagaRow }): VNode {
  return row.completed ? <Badge tone="good">Complete</Badge> : <Badge>Running</Badge>;
}
