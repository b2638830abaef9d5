import type { VNode } from "preact";
import type { ScheduleRow, TimerRow } from "../../src/api.js";
import { ActionButton } from "../parts/action-button.js";
import { Answered } from "../parts/answered.js";
import { Badge, Card, Destination, Empty, Time } from "../parts/basics.js";
import { type Field, Filters, type ListProps, NoRows, Pager, usePage } from "../parts/paging.js";
import { link } from "../route.js";
import { counted, visible } from "../words.js";

const FIELDS: readonly Field[] = [
  { name: "prefix", label: "Timer name" },
  { name: "view", label: "State", options: { "": "All", overdue: "Overdue" } },
];

export function Timers({ route }: ListProps): VNode {
  const schedules = usePage<ScheduleRow>("schedules", { ...route, query: {} });
  const timers = usePage<TimerRow>("timers", route, {
    prefix: route.query.prefix,
    overdue: route.query.view === "overdue",
  });
  return (
    <>
      <div class="heading">
        <h1>Schedules and timers</h1>
      </div>
      {schedules.data?.rows.length !== 0 && (
        <Answered subject="the schedules" answer={schedules}>
          {({ rows }) => (
            <Card title="Schedules" note={counted(rows.length, "schedule")}>
              <table class="rows">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th class="id">Message</th>
                    <th class="time">Last sent</th>
                    <th class="type">Next</th>
                    <td class="type" />
                  </tr>
                </thead>
                <tbody>
                  {rows.map((row) => (
                    <Schedule key={row.name} row={row} />
                  ))}
                </tbody>
              </table>
            </Card>
          )}
        </Answered>
      )}
      <Filters route={route} fields={FIELDS} />
      <Answered subject="the timers" answer={timers}>
        {(page) =>
          page.rows.length === 0 ? (
            <NoRows route={route}>
              <Empty
                title="No timers are set"
                text="Named timers and saga timeouts wait here until they are due"
              />
            </NoRows>
          ) : (
            <Card title="Timers" note="soonest first">
              <table class="rows">
                <thead>
                  <tr>
                    <th>Name</th>
                    <th class="id">Message</th>
                    <th class="type">Due</th>
                    <td class="type" />
                  </tr>
                </thead>
                <tbody>
                  {page.rows.map((row) => (
                    <Timer key={row.id} row={row} />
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

function Schedule({ row }: { readonly row: ScheduleRow }): VNode {
  const { name, when, type, endpoint, last, next, overdue, requested } = row;
  return (
    <tr>
      <th scope="row">
        {visible(name)} <small>{visible(when)}</small>
      </th>
      <td>
        <Destination type={type} endpoint={endpoint} />
      </td>
      <td class="time" data-prefix="Last sent">
        {last === undefined ? "never" : <Time at={last} />}
      </td>
      <td data-prefix="Next">
        <Time at={next} /> {overdue && <Badge tone="bad">Overdue</Badge>}
        {requested > 0 && <small>{counted(requested, "run")} requested</small>}
      </td>
      <td class="buttons">
        {/* One that a process still runs would only start afresh. */}
        {overdue && (
          <ActionButton
            action={{ action: "schedule-forget", name }}
            question={{
              verb: "Forget the schedule",
              subject: name,
              consequence:
                "This is for one that was removed from the code. If a service still has it, it starts afresh, and its missed times are never sent.",
              isDangerous: true,
            }}
          >
            Forget
          </ActionButton>
        )}
        <ActionButton
          action={{ action: "schedule-run", name }}
          question={{
            verb: "Run it now",
            subject: name,
            consequence:
              "A process that has the schedule sends one more message, due now. Its usual times do not change.",
          }}
        >
          Run now
        </ActionButton>
      </td>
    </tr>
  );
}

function Timer({
  row: { name, id, due, overdue, type, endpoint, owner },
}: {
  readonly row: TimerRow;
}): VNode {
  return (
    <tr>
      <th scope="row">
        {owner ? (
          <>
            <a href={link(["sagas", owner.saga, owner.key])}>{visible(owner.key)}</a>{" "}
            <small>a timeout of {owner.saga}</small>
          </>
        ) : (
          visible(name)
        )}
      </th>
      <td>
        <Destination type={type} endpoint={endpoint} />
      </td>
      <td data-prefix="Due">
        <Time at={due} /> {overdue && <Badge tone="bad">Overdue</Badge>}
      </td>
      <td class="buttons">
        {!owner && (
          <ActionButton
            action={{ action: "timer-cancel", name, id }}
            question={{
              verb: "Cancel the timer",
              subject: name,
              consequence: "Its message will never be sent. This cannot be undone.",
              isDangerous: true,
            }}
          >
            Cancel timer
          </ActionButton>
        )}
      </td>
    </tr>
  );
}
