import type { VNode } from "preact";
import type { Page, SagaRow } from "../../src/api.js";
import { Answered } from "../parts/answered.js";
import { Badge, Card, Empty, Time } from "../parts/basics.js";
import { type Field, Filters, type ListProps, NoRows, Pager, usePage } from "../parts/paging.js";
import { link } from "../route.js";
import type { Params } from "../server.js";
import { counted, visible } from "../words.js";

const VIEWS: ReadonlyMap<string, { readonly label: string; readonly filter: Params }> = new Map([
  ["", { label: "All", filter: {} }],
  ["running", { label: "Running", filter: { completed: false } }],
  ["idle", { label: "Idle for an hour", filter: { completed: false, idleFor: 3_600_000 } }],
  ["overdue", { label: "Timeout overdue", filter: { overdue: true } }],
  ["complete", { label: "Complete", filter: { completed: true } }],
]);

export function Sagas({ route }: ListProps): VNode {
  const { saga, key, view = "", order } = route.query;
  const answer = usePage<SagaRow>("sagas", route, { saga, key, order, ...VIEWS.get(view)?.filter });
  const fields: Field[] = [
    { name: "key", label: "Key" },
    { name: "saga", label: "Saga", suggestions: [...new Set(answer.data?.rows.map((row) => row.saga))] },
    {
      name: "view",
      label: "State",
      options: Object.fromEntries([...VIEWS].map(([value, { label }]) => [value, label])),
    },
    {
      name: "order",
      label: "Order",
      options: { "": "By name", newest: "Latest step", oldest: "Longest idle" },
    },
  ];
  return (
    <>
      <div class="heading">
        <h1>Sagas</h1>
      </div>
      <Filters route={route} fields={fields} />
      <Answered subject="the sagas" answer={answer}>
        {(page) =>
          page.rows.length > 0 ? (
            <Instances route={route} page={page} />
          ) : (
            <NoRows route={route}>
              <Empty title="No saga has started" />
            </NoRows>
          )
        }
      </Answered>
    </>
  );
}

function Instances({ route, page }: ListProps & { readonly page: Page<SagaRow> }): VNode {
  const { rows, next: more } = page;
  return (
    <Card title="Instances" note={more || route.query.after ? undefined : counted(rows.length, "instance")}>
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
                <td class="time" data-prefix="Last step">
                  <Time at={row.updatedAt} />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Pager route={route} page={page} />
    </Card>
  );
}

export function Stage({ row }: { readonly row: SagaRow }): VNode {
  return row.completed ? <Badge tone="good">Complete</Badge> : <Badge>Running</Badge>;
}
