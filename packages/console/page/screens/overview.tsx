import type { VNode } from "preact";
import type { DatabaseCounts, EndpointState } from "../../src/api.js";
import { type Condition, conditionsOf, isDatabaseStale, summaryOf, worstFirst } from "../conditions.js";
import { Badge, Card, Count, Empty, Facts, Notice, Time } from "../parts/basics.js";
import { Trend } from "../parts/chart.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { figure, sentence, span, visible } from "../words.js";
import { Diagram } from "./diagram.js";
import { OutboxFigures } from "./outbox.js";

const IN_ORDER: Condition = { tone: "good", label: "In order" };

export function Overview(): VNode {
  const { endpoints, database, broker, canAddEndpoints } = useSession().state;
  const isUnlisted = canAddEndpoints && broker.listingProblem !== undefined && broker.problem === undefined;
  return (
    <>
      <div class="heading">
        <h1>Overview</h1>
        <span class="muted">
          {broker.countedAt !== undefined && (
            <>
              Counted <Time at={broker.countedAt} />
            </>
          )}
        </span>
      </div>
      {endpoints.length === 0 ? <NoEndpoints /> : <Endpoints endpoints={endpoints} />}
      {endpoints.length > 0 && isUnlisted && (
        <Notice title="There may be more endpoints" text={broker.listingProblem}>
          <OpenByName />
        </Notice>
      )}
      {database?.counts?.pauses
        .filter(({ endpoint }, at, all) => all.findIndex((each) => each.endpoint === endpoint) === at)
        .filter(({ endpoint }) =>
          endpoints.every(({ name, parked }) => name !== endpoint || parked === undefined),
        )
        .map(({ endpoint, reason }) => (
          <Notice key={endpoint} tone="bad" title={`${endpoint} is paused`} text={reason} />
        ))}
      {database && (
        <div class="halves">
          <Card title="Outbox" actions={<a href={link(["outbox"])}>Open</a>}>
            <OutboxFigures />
          </Card>
          <HeldUp counts={database.counts} />
        </div>
      )}
      {endpoints.some(({ types }) => types?.length) && (
        <Card title="Who handles what" note="from the application's module">
          <Diagram endpoints={endpoints} />
        </Card>
      )}
    </>
  );
}

export function NoEndpoints(): VNode {
  const { broker, canAddEndpoints } = useSession().state;
  if (broker.problem)
    return <Empty title="No endpoints are known yet" text="They will appear when the broker answers" />;
  const text = broker.listingProblem ?? "An endpoint appears here once its application has started";
  return (
    <Empty title={broker.listingProblem ? "The endpoints cannot be listed" : "No endpoints yet"} text={text}>
      {canAddEndpoints && <OpenByName />}
    </Empty>
  );
}

function OpenByName(): VNode {
  return (
    <form
      class="actions"
      onSubmit={(event) => {
        event.preventDefault();
        location.hash = link(["failures", (new FormData(event.currentTarget).get("name") as string).trim()]);
      }}
    >
      <input
        name="name"
        required
        aria-label="An endpoint's name"
        placeholder="An endpoint's name"
        autocapitalize="off"
      />
      <button>Open</button>
    </form>
  );
}

function Endpoints({ endpoints }: { readonly endpoints: readonly EndpointState[] }): VNode {
  const { state } = useSession();
  const isStale = state.broker.problem !== undefined || state.broker.isLate;
  const judged = endpoints.map((endpoint) => {
    const [worst = IN_ORDER, ...others] = conditionsOf(endpoint, state);
    return { endpoint, worst, tone: worst.tone, conditions: [worst, ...others] };
  });
  const note = summaryOf(
    judged.map(({ worst }) => worst),
    state,
  );
  return (
    <Card title="Endpoints" note={isStale ? "as last counted" : note}>
      <table class={isStale ? "endpoints stale" : "endpoints"}>
        <thead>
          <tr>
            <th>Endpoint</th>
            <th>State</th>
            <th>Waiting</th>
            <th>Parked</th>
            <th class="number">Consumers</th>
          </tr>
        </thead>
        <tbody>
          {judged.sort(worstFirst).map(({ endpoint, conditions }) => (
            <EndpointRow key={endpoint.name} endpoint={endpoint} conditions={conditions} />
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function EndpointRow({
  endpoint,
  conditions,
}: {
  readonly endpoint: EndpointState;
  readonly conditions: readonly Condition[];
}): VNode {
  const { name, waiting, parked, isParkedAtLeast, consumers, history } = endpoint;
  return (
    <tr>
      <th scope="row">
        <a href={link(["failures", name])}>{name}</a>
      </th>
      <td>
        <div class="badges">
          {conditions.map(({ tone, label }) => (
            <Badge key={label} tone={tone}>
              {label}
            </Badge>
          ))}
        </div>
        {conditions.map(({ label, detail }) => detail && <small key={label}>{sentence(detail)}</small>)}
      </td>
      <td data-label="Waiting">
        <Trend count={waiting} points={history.waiting} tone="accent" />
      </td>
      <td data-label="Parked">
        <Trend count={parked} points={history.parked} tone="bad" isAtLeast={isParkedAtLeast} />
      </td>
      <td
        data-label="Consumers"
        class="number"
        title={consumers === undefined ? "The broker does not tell" : undefined}
      >
        {figure(consumers)}
      </td>
    </tr>
  );
}

function HeldUp({ counts }: { readonly counts: DatabaseCounts | undefined }): VNode {
  const { heldKeys, hasMoreHeldKeys, overdueTimers, lateness = 0, overdueSchedules: late } = counts ?? {};
  const notes = [
    overdueTimers && `timers are ${span(lateness)} late`,
    late?.length && `not firing: ${late.join(", ")}`,
  ];
  const to = (section: string, count: VNode): VNode => <a href={link([section])}>{count}</a>;
  return (
    <Card title="Held up" note={visible(notes.filter(Boolean).join(" · "))}>
      <div class={isDatabaseStale(useSession().state) ? "figures stale" : "figures"}>
        <Facts
          facts={[
            ["Held keys", to("held", <Count value={heldKeys} suffix={hasMoreHeldKeys ? "+" : ""} />)],
            ["Overdue timers", to("timers", <Count value={overdueTimers} />)],
            ["Overdue schedules", to("timers", <Count value={late?.length} />)],
          ]}
        />
      </div>
    </Card>
  );
}
