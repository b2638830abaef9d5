import type { VNode } from "preact";
import type { EndpointState } from "../../src/api.js";
import { Badge, Card, Empty, Notice, Time, type Tone } from "../parts/basics.js";
import { Trend } from "../parts/chart.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { counted, figure, sentence } from "../words.js";
import { Diagram } from "./diagram.js";
import { OutboxFigures } from "./outbox.js";
import { TimeCard } from "./time.js";

export function Overview(): VNode {
  const { endpoints, outbox, time, broker, canAddEndpoints } = useSession().state;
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
      {outbox && (
        <Card title="Outbox" actions={<a href={link(["outbox"])}>Open</a>}>
          <OutboxFigures outbox={outbox} />
        </Card>
      )}
      {time && <TimeCard time={time} isStale={outbox?.problem !== undefined} />}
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
  const { problem } = useSession().state.broker;
  const troubled = endpoints.filter((each) => conditionOf(each)[0] !== "good");
  const note =
    troubled.length === 0 ? "all in order" : `${troubled.length} of ${endpoints.length} to look at`;
  return (
    <Card title="Endpoints" note={problem ? "as last counted" : note}>
      <table class={problem ? "endpoints stale" : "endpoints"}>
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
          {[...new Set([...troubled, ...endpoints])].map((endpoint) => (
            <EndpointRow key={endpoint.name} endpoint={endpoint} />
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function EndpointRow({ endpoint }: { readonly endpoint: EndpointState }): VNode {
  const { name, waiting, parked, consumers, problem, history } = endpoint;
  const [tone, condition] = conditionOf(endpoint);
  return (
    <tr>
      <th scope="row">
        <a href={link(["failures", name])}>{name}</a>
        {problem && <small>{sentence(problem)}</small>}
      </th>
      <td>
        <Badge tone={tone}>{condition}</Badge>
      </td>
      <td data-label="Waiting">
        <Trend count={waiting} points={history.waiting} tone="accent" />
      </td>
      <td data-label="Parked">
        <Trend count={parked} points={history.parked} tone="bad" />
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

function conditionOf({ waiting, parked, consumers }: EndpointState): readonly [Tone, string] {
  if (parked === undefined) return ["plain", "Unknown"];
  if (consumers === 0 && waiting) return ["bad", "No consumer"];
  if (parked > 0) return ["bad", counted(parked, "failure")];
  return consumers === 0 ? ["warn", "No consumer"] : ["good", "In order"];
}
