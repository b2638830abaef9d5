import type { VNode } from "preact";
import type { HeldRow } from "../../src/api.js";
import { ActionButton } from "../parts/action-button.js";
import { Answered } from "../parts/answered.js";
import { Card, Empty, Time } from "../parts/basics.js";
import { type Field, Filters, type ListProps, NoRows, Pager, usePage } from "../parts/paging.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { counted, figure, visible } from "../words.js";

export function HeldKeys({ route }: ListProps): VNode {
  const { endpoint, view } = route.query;
  const answer = usePage<HeldRow>("held", route, { endpoint, parked: view === "parked" });
  const fields: Field[] = [
    {
      name: "endpoint",
      label: "Endpoint",
      suggestions: useSession().state.endpoints.map(({ name }) => name),
    },
    { name: "view", label: "State", options: { "": "All", parked: "Parked only" } },
  ];
  return (
    <>
      <div class="heading">
        <h1>Held keys</h1>
      </div>
      <Filters route={route} fields={fields} />
      <Answered subject="the held keys" answer={answer}>
        {(page) =>
          page.rows.length === 0 ? (
            <NoRows route={route}>
              <Empty
                tone="good"
                title="No keys are held"
                text="On an ordered endpoint, a parked message holds its key until it is replayed or discarded"
              />
            </NoRows>
          ) : (
            <Card
              title="Keys"
              note={page.next || route.query.after ? undefined : counted(page.rows.length, "key")}
            >
              <table class="rows">
                <thead>
                  <tr>
                    <th class="id">Key</th>
                    <th class="time">Waiting</th>
                    <th>Waits for</th>
                    <th class="time">Since</th>
                    <td class="time" />
                  </tr>
                </thead>
                <tbody>
                  {page.rows.map((row) => (
                    <Key key={`${row.endpoint} ${row.key}`} row={row} />
                  ))}
                </tbody>
              </table>
              <Pager route={route} page={page} />
            </Card>
          )
        }
      </Answered>
    </>
  );
}

const WAITS_FOR: Readonly<Record<HeldRow["state"], string>> = {
  parked: "A parked message",
  "awaiting-start": "The saga's start",
  "rate-limited": "Its turn under a rate limit",
  running: "Nothing: they are running",
};

function Key({ row: { endpoint, key, state, parked, waiting, since } }: { readonly row: HeldRow }): VNode {
  return (
    <tr>
      <th scope="row">
        {visible(key)} <small>{visible(endpoint)}</small>
      </th>
      <td data-prefix="Waiting">{figure(waiting)}</td>
      <td data-prefix="Waits for">
        {parked ? (
          <>
            <a href={link(["failures", endpoint], { text: `"${parked.id}"` })}>{visible(parked.id)}</a>{" "}
            <small class="clamp">{visible(parked.error)}</small>
          </>
        ) : (
          WAITS_FOR[state]
        )}
      </td>
      <td data-prefix="Since" class="time">
        <Time at={since} />
      </td>
      <td class="buttons">
        {parked && (
          <ActionButton
            action={{ action: "held-skip", endpoint, key, id: parked.id }}
            question={{
              verb: "Release the key",
              subject: `${key} of ${endpoint}`,
              consequence: `Its later messages (${figure(waiting)} so far) will run without the one that failed, which stays parked. To keep their order, replay that one instead.`,
              isDangerous: true,
            }}
          >
            Release
          </ActionButton>
        )}
      </td>
    </tr>
  );
}
