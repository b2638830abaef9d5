import type { VNode } from "preact";
import type { OutboxRow, Page } from "../../src/api.js";
import { isDatabaseStale, outboxDelay } from "../conditions.js";
import { ActionButton } from "../parts/action-button.js";
import { Answered } from "../parts/answered.js";
import { Badge, Card, Count, Destination, Empty, Facts, Notice } from "../parts/basics.js";
import { Trend } from "../parts/chart.js";
import { type Field, Filters, type ListProps, NoRows, Pager, usePage } from "../parts/paging.js";
import { labelsOf, type Pickable, Selection, usePicks } from "../parts/picks.js";
import { type Intent, useSession } from "../session.js";
import { counted, figure, span, visible } from "../words.js";

const FIELDS: readonly Field[] = [
  {
    name: "view",
    label: "State",
    options: { "": "Failed rows", aside: "Set aside", all: "All rows" },
  },
  { name: "order", label: "Order", options: { "": "Oldest first", newest: "Newest first" } },
];

export function OutboxFigures(): VNode {
  const { state } = useSession();
  const { counts, history = [] } = state.database ?? {};
  const delay = counts && outboxDelay(counts);
  return (
    <div class={isDatabaseStale(state) ? "figures stale" : "figures"}>
      <Facts
        facts={[
          ["Waiting to be sent", <Trend count={counts?.depth} points={history} tone="accent" />],
          [
            "Oldest",
            <span class={`figure ${delay?.tone ?? "muted"}`}>
              {counts?.depth ? span(counts.oldestAge) : "–"}
            </span>,
          ],
          ["Set aside", <Count value={counts?.setAside} />],
        ]}
      />
      {delay && <Notice tone={delay.tone} title={delay.label} text={delay.detail} />}
    </div>
  );
}

export function Outbox({ route }: ListProps): VNode {
  const { view, order } = route.query;
  const depth = useSession().state.database?.counts?.depth;
  const answer = usePage<OutboxRow>("outbox", route, {
    failing: view !== "all",
    setAside: view === "aside",
    newestFirst: order === "newest",
  });
  return (
    <>
      <div class="heading">
        <h1>Outbox</h1>
      </div>
      <div class="card">
        <OutboxFigures />
      </div>
      <Filters route={route} fields={FIELDS} />
      <Answered subject="the outbox" answer={answer}>
        {(page) =>
          page.rows.length > 0 ? (
            <Rows route={route} page={page} />
          ) : (
            <NoRows route={route}>
              <Empty
                tone={depth ? "plain" : "good"}
                title="No rows are set aside"
                text="None is failing either. A row is set aside when the broker keeps refusing its message"
              />
            </NoRows>
          )
        }
      </Answered>
    </>
  );
}

function Rows({ route, page }: ListProps & { readonly page: Page<OutboxRow> }): VNode {
  const { readOnly, database } = useSession().state;
  const picks = usePicks("outbox");
  const { picked, box } = picks;
  const shown = page.rows.flatMap(pickable);
  const isAll = page.next === undefined && route.query.after === undefined;
  const total = isAll
    ? counted(page.rows.length, "row")
    : `${figure(database?.counts?.setAside)} set aside in all`;
  const selection = picked.length > 0 && (
    <Selection picks={picks} shown={shown}>
      <Changes rows={picked} suffix={`${figure(picked.length)} selected`} started={picks.clear} />
    </Selection>
  );
  const actions = shown.length > 0 && (
    <Changes
      rows={shown}
      suffix={`${isAll && shown.length === page.rows.length ? "all" : "these"} ${shown.length}`}
      asks
    />
  );
  return (
    <Card title="Rows" note={total} selection={selection} actions={actions}>
      <table class="rows">
        <thead>
          <tr>
            {!readOnly && <td class="pick">{shown.length > 0 && box(shown, "Select all rows")}</td>}
            <th class="short">Row</th>
            <th class="id">Message</th>
            <th class="time">State</th>
            <th>Last error</th>
            <th class="short">Age</th>
          </tr>
        </thead>
        <tbody>
          {page.rows.map((each) => {
            const { row, failure, type, endpoint, sendId, error, refusals, age } = each;
            return (
              <tr key={row} class={picks.has(failure) ? "chosen" : ""}>
                {!readOnly && <td class="pick">{failure && box(pickable(each), `Select row ${row}`)}</td>}
                <th scope="row" data-prefix="Row">
                  {row}
                </th>
                <td title={sendId && `Send id ${visible(sendId)}`}>
                  <Destination type={type} endpoint={endpoint} />
                </td>
                <td>
                  {failure ? (
                    <Badge tone="bad">Set aside</Badge>
                  ) : error ? (
                    <Badge tone="warn">Retrying</Badge>
                  ) : (
                    <Badge>Waiting</Badge>
                  )}
                </td>
                <td>
                  {error && visible(error)}
                  {refusals > 0 && <small>{counted(refusals, "refusal")}</small>}
                </td>
                <td class="time" data-prefix="Age">
                  {span(age)}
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

/** Only a row that is set aside can be retried or discarded. */
function pickable({ row, failure }: OutboxRow): Pickable[] {
  return failure ? [{ name: failure, label: `row ${row}` }] : [];
}

interface ChangesProps extends Pick<Intent, "started"> {
  readonly rows: readonly Pickable[];
  readonly suffix: string;
  /** Whether a retry asks first, as a discard always does. */
  readonly asks?: boolean;
}

function Changes({ rows, suffix, asks, started }: ChangesProps): VNode {
  const [names, subject, count] = [rows.map(({ name }) => name), labelsOf(rows), counted(rows.length, "row")];
  const retry = {
    verb: `Retry ${count}`,
    subject,
    consequence: "A relay will try to send each again, with the same send id.",
  };
  const discard = {
    verb: `Discard ${count}`,
    subject,
    consequence:
      "The transaction behind each has committed, and its message will never be sent. This cannot be undone.",
    isDangerous: true,
  };
  return (
    <>
      <ActionButton
        action={{ action: "outbox-retry", rows: names }}
        question={asks ? retry : undefined}
        started={started}
      >
        Retry {suffix}
      </ActionButton>
      <ActionButton action={{ action: "outbox-discard", rows: names }} question={discard} started={started}>
        Discard {suffix}
      </ActionButton>
    </>
  );
}
