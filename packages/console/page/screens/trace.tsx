import type { VNode } from "preact";
import type { TraceView } from "../../src/trace/trace-api.js";
import { Answered } from "../parts/answered.js";
import { Empty, Notice } from "../parts/basics.js";
import { link, type Route } from "../route.js";
import { useAnswer } from "../server.js";
import { useSession } from "../session.js";
import { FlowTree } from "./flow-tree.js";

export function TraceScreen({ route }: { readonly route: Route }): VNode {
  const { id = "" } = route.query;
  const search = (event: SubmitEvent): void => {
    event.preventDefault();
    location.assign(
      link(["trace"], { id: new FormData(event.currentTarget as HTMLFormElement).get("id") as string }),
    );
  };
  return (
    <>
      <div class="heading">
        <h1>Trace</h1>
      </div>
      <form class="search flow-search" role="search" onSubmit={search}>
        <input
          key={id}
          name="id"
          type="search"
          aria-label="Id, correlation id or key"
          placeholder="Id, correlation id or key"
          defaultValue={id}
        />
        <button class="solid">Trace</button>
      </form>
      {id === "" ? (
        <Empty
          title="What happened to a message?"
          text="Give its id, correlation id or key, or a saga's key"
        />
      ) : (
        <Flows key={id} id={id} />
      )}
    </>
  );
}

/** Leads from another screen to a flow, if the console has a database. */
export function TraceLink({ id }: { readonly id: string }): VNode | null {
  return useSession().state.database && id !== "" ? (
    <a href={link(["trace"], { id })}>Trace its flow</a>
  ) : null;
}

function Flows({ id }: { readonly id: string }): VNode {
  const answer = useAnswer<TraceView>({
    path: "trace",
    params: () => ({ id }),
    keys: [useSession().progress],
    every: () => 3_000,
  });
  return (
    <Answered subject="the audit" answer={answer}>
      {({ flows, gaps, truncated }) => (
        <>
          {gaps.map((gap) => (
            <Notice key={gap} tone="warn" title="This trace may have a gap" text={gap} />
          ))}
          {truncated && (
            <Notice
              tone="warn"
              title="There is more than a trace shows"
              text="These are the newest records"
            />
          )}
          {flows.length === 0 && (
            <Empty
              title="No record matches"
              text="The match is exact. The message may not have been handled yet, be past the retention, or have gone to a service with no audit here. --audit adds another service's database"
            />
          )}
          {flows.map((flow) => (
            <FlowTree key={`${flow.root.id} ${flow.from}`} flow={flow} sought={id.trim()} />
          ))}
        </>
      )}
    </Answered>
  );
}
